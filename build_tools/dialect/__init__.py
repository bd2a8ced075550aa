"""Markdown as authors write it, read into a tree. Nothing here knows a file, a game or a site."""
