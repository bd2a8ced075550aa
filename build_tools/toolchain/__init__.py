"""The outside programs that a build uses, and its cache."""
