"""Dice notation, one module per stage: parse, then roll or weigh, then word."""
