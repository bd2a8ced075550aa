"""What a player can roll, look up or track: a file for each rule of the book."""
