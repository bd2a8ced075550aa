"""Titles from the names of files, and addresses from titles."""

import posixpath
import re
import unicodedata
from collections.abc import Iterable

from build_tools.project import MARKDOWN, NOT_GAMES
from rollers.notation.parse import parse
from rollers.words import InputError, slug

_NUMBER = re.compile(r"(\d+(?:\.\d+)*)(?:[.)]?[ _]+(?:[-–—] )?|[-.](?=\D))(?=\S)")
# Windows has no file or folder by these names.
_DEVICES = re.compile(r"con|prn|aux|nul|(com|lpt)\d")
_LONGEST_PART = 60


def stem(path: str) -> str:
    """Without a Markdown file's ending."""
    return path.rpartition(".")[0] if path.lower().endswith(MARKDOWN) else path


def numbered(paths: Iterable[str]) -> set[str]:
    """The files and folders whose number gives their order. That of "100 Trinkets" does not."""
    folders: dict[str, dict[str, str]] = {}
    for path in paths:
        while path:
            folder, name = posixpath.split(path)
            if found := _NUMBER.match(stem(name)):
                folders.setdefault(folder, {})[path] = found[1]
            path = folder
    return {
        path
        for numbers in folders.values()
        if any(re.match(r"0|1(?!\d)", number) for number in numbers.values())
        for path in numbers
    }


def without_number(name: str) -> str:
    found = _NUMBER.match(name)
    return name[found.end() :] if found else name


def title_from(name: str) -> str:
    name = unicodedata.normalize("NFC", name).strip("_ ") or name
    spaced = name if " " in name else re.sub(r"[-_]+", " ", name)
    return spaced[:1].upper() + spaced[1:] if spaced.islower() else spaced


def in_order(name: str) -> list[tuple[int, str]]:
    """A key that puts chapter 2 before chapter 10."""
    parts = re.findall(r"[0-9]+|[^0-9]+", name.casefold())
    return [(int(each), "") if "0" <= each[0] <= "9" else (1 << 62, each) for each in parts]


def word_of(text: str) -> str:
    """Its letters, digits and marks, in lower case and with hyphens between, in any script."""
    text = unicodedata.normalize("NFC", text).lower().replace("'", "").replace("’", "")
    kept = (each if unicodedata.category(each)[0] in "LMN" else " " for each in text)
    return "-".join("".join(kept).split())


def address_part(name: str) -> str:
    part = word_of(name)[:_LONGEST_PART].strip("-") or "page"
    return f"{part}-page" if _DEVICES.fullmatch(part) else part


def game_id(name: str) -> str:
    """An id that is also a Python name, and cannot be taken for dice."""
    game = slug(unicodedata.normalize("NFKD", name).encode("ascii", "ignore").decode())
    if not game[:1].isalpha() or game in NOT_GAMES or _DEVICES.fullmatch(game) or is_dice(game):
        return slug(f"game {game}")
    return game


def is_dice(name: str) -> bool:
    try:
        parse(name)
    except InputError:
        return False
    return True
