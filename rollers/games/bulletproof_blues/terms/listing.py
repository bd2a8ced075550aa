"""A compact way to write long lists of words."""


def listing(text: str) -> list[str]:
    """The phrases between commas."""
    return text.split(", ")
