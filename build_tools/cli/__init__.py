"""The `tableside` command and its verbs."""
