"""The Python that a phone downloads."""
