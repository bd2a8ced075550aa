"""The pages that are made for printing: a game's sheets and its booklet."""
