"""Reading an exported file: all of it is checked before any of it is used.

Bytes become JSON, an older format becomes today's, and each record is checked.
"""

from rollers.saves.contents import Save, read_contents
from rollers.saves.migrations import upgraded
from rollers.saves.parsing import LARGEST_FILE, parse

__all__ = ["LARGEST_FILE", "Save", "read_save"]


def read_save(data: bytes) -> Save:
    """Check a whole file. Raises InputError naming the first field that is wrong."""
    return read_contents(upgraded(parse(data)))
