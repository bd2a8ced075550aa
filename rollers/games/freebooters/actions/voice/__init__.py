"""A conflict across phones. Each keeps its own character's part, and the rest is said aloud."""
