"""What a book's own pages make playable: its random tables, its moves and its declared sheet."""
