"""Makes an author's own text playable: its tables, moves and terms, and the sheet it declares."""
