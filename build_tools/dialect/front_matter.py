"""The settings at the top of a page, which are never shown."""

import re
import tomllib
from collections.abc import Mapping
from typing import NamedTuple

import yaml

Settings = Mapping[str, list[str]]
"""Each name in lower case, with its value or the items of its list as text."""

# Every value stays text, so a title of 1984 or No is no number or switch.
LOADER: type[yaml.BaseLoader] = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_BLOCK = re.compile(
    r"\A\s*(---|\+\+\+)[ \t]*\n(.*?)^(?:\1|\.\.\.)[ \t]*$", re.DOTALL | re.MULTILINE
)
_NEVER_CLOSED = re.compile(r"\A\s*---[ \t]*\n(?:[a-z][\w-]*:.*\n(?:[ \t-].*\n)*)+")
_SETTING = re.compile(r"^[ \t]*([\w-]+)[ \t]*[:=][ \t]*(.*?)[ \t]*(?: #.*)?$", re.MULTILINE)
_STARTS_AS_SETTINGS = re.compile(r"""(?:\s*#.*\n)*\s*(?:["']?\w[\w -]*["']? *[:=]|\Z)""")
_MOST_BRACKETS = 2000


class FrontMatter(NamedTuple):
    """rest: the page with blank lines in its place. sound: if not, it was read line by line."""

    settings: Settings
    rest: str
    sound: bool = True


def split(text: str) -> FrontMatter:
    found = _BLOCK.match(text)
    # A page may also start with a rule, and have another further down.
    if found and _STARTS_AS_SETTINGS.match(found[2]):
        settings = read_settings(found[2], toml=found[1] == "+++")
    elif found := _NEVER_CLOSED.match(text):
        settings = None
    else:
        return FrontMatter({}, text)
    rest = "\n" * found[0].count("\n") + text[found.end() :]
    if settings is not None:
        return FrontMatter(settings, rest)
    # A slip in one line must not publish a page that another line keeps private.
    lines = _SETTING.findall(found[0])
    return FrontMatter({name.lower(): [value.strip("\"'")] for name, value in lines}, rest, False)


def read_settings(text: str, *, toml: bool = False) -> Settings | None:
    """None if the text is no list of names with values. A group's value is the names in it."""
    try:
        # The loader's recursion has no limit of its own.
        if text.count("[") + text.count("{") > _MOST_BRACKETS:
            return None
        given = tomllib.loads(text) if toml else yaml.load(text, LOADER) or {}
    except (tomllib.TOMLDecodeError, yaml.YAMLError, RecursionError):
        return None
    if not isinstance(given, dict):
        return None
    return {str(name).lower(): _texts(value) for name, value in given.items()}


def first(settings: Settings, *names: str) -> str:
    """The value of the first of these that is set, or ""."""
    return next((value for name in names for value in settings.get(name, ())), "")


def _texts(value: object) -> list[str]:
    items = value if isinstance(value, list | dict) else [value]
    texts = (str(each).strip() for each in items if not isinstance(each, list | dict))
    return [each for each in texts if each not in ("", "~", "null")]
