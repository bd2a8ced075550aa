"""The modules that a page will import, named up front so that they arrive in one round trip."""

import re
from collections.abc import Iterable
from pathlib import Path

_IMPORT = re.compile(r'^import [^;]*?"\./([\w-]+\.js)";', re.MULTILINE)


def modules_for(html: str, *, in_game: bool, folder: Path) -> list[str]:
    """A miss costs only time: main.js imports whatever else the page turns out to need."""
    parts = {
        "main.js": True,
        "roller.js": 'class="roller"' in html,
        "pins.js": in_game,
        "sheets.js": "data-sheets" in html,
        "tables.js": "data-table-tools" in html,
    }
    return imported_by((name for name, needed in parts.items() if needed), folder)


def imported_by(names: Iterable[str], folder: Path) -> list[str]:
    """These modules, and all that they import statically, at any depth."""
    found = list(names)
    for name in found:
        imports = _IMPORT.findall((folder / name).read_text(encoding="utf-8"))
        found += [each for each in imports if each not in found]
    return found
