"""The site builder and the `tableside` command."""
