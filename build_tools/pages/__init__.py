"""From Markdown and the games' data to linked, searchable pages."""
