"""The one error that a build reports to whoever runs it."""


class BuildError(Exception):
    """A build cannot go on. The message names the cause; anything else raised is a bug."""
