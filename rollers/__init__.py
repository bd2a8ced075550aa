"""Rules, rollers and exact odds for Tableside's games, in pure Python."""
