"""Listing a folder."""

import os
from pathlib import Path


def files_in(folder: Path) -> list[str]:
    """Every file and link below it, by its path there."""
    names = []
    for inner, folders, files in os.walk(folder):
        start = Path(inner).relative_to(folder).as_posix()
        links = (name for name in folders if os.path.islink(os.path.join(inner, name)))
        names += [name if start == "." else f"{start}/{name}" for name in (*files, *links)]
    return sorted(names)
