"""Reading an author's settings file: the site's name, icon and colours, and what it publishes."""

import re
from collections.abc import Mapping
from pathlib import Path
from xml.etree import ElementTree

from build_tools.assets.contrast import contrast
from build_tools.project import PNG, SETTINGS, Colours, Project
from build_tools.publishing.play_settings import PLAY, take_play
from build_tools.publishing.settings_file import SettingsFile
from build_tools.shelf.language import tag_in
from rollers.words import quoted

_WORDS = ("name", "description", "small-print", "icon", "language")
_LISTS = ("leave-out", "also-publish")
_COLOURS = [name.replace("_", "-") for name in Colours._fields]
# WCAG's floor for large text. Below it, no size of text reads.
_LEAST_CONTRAST = 3


def read_settings(folder: Path) -> Project:
    file = SettingsFile(folder / SETTINGS)
    given = file.read()
    shades = given.pop("colours", None) or given.pop("colors", {})
    if not isinstance(shades, dict):
        raise file.fault("colours", "write [colours] as a heading, with a line for each below it.")
    play = take_play(file, given)
    leave_out, also = (file.patterns(name, given.pop(name, [])) for name in _LISTS)
    words, colours = file.texts(given, (*_WORDS, *_LISTS, *PLAY)), file.texts(shades, _COLOURS)
    if words.get("language") and not tag_in(words["language"]):
        raise file.fault("language", 'write the language as its code, such as "fr" or "pt-BR".')
    return Project(
        folder,
        words.get("name", ""),
        words.get("description", ""),
        words.get("small-print", ""),
        _icon(file, words["icon"]) if words.get("icon") else None,
        _colours(file, colours),
        language=words.get("language", ""),
        leave_out=leave_out,
        also_publish=also,
        play=play,
    )


def _colours(file: SettingsFile, given: Mapping[str, str]) -> Colours:
    for key, colour in given.items():
        if not re.fullmatch(r"#([0-9a-fA-F]{3}){1,2}", colour):
            raise file.fault(key, f"write the colour {quoted(colour)} as #rrggbb.")
    colours = Colours(**{key.replace("-", "_"): colour for key, colour in given.items()})
    pairs = [
        ("cover", "white text on the cover", "#fff", colours.cover),
        ("title" if "title" in given else "cover", "a title on the cover", *colours[:2]),
        ("accent", "a link on a light page", colours.accent, "#fff"),
        ("accent-on-dark", "a link on a dark page", colours.accent_on_dark, "#111"),
    ]
    for key, what, one, other in pairs:
        if (ratio := contrast(one, other)) < _LEAST_CONTRAST:
            advice = f"It needs {_LEAST_CONTRAST}, and 4.5 is better."
            raise file.fault(key, f"{what} would not read: its contrast is {ratio:.1f}. {advice}")
    return colours


def _icon(file: SettingsFile, name: str) -> Path:
    icon = file.path.parent / name
    if not icon.is_file():
        raise file.fault("icon", f"there is no file {quoted(name)} for the icon.")
    try:
        if not icon.read_bytes().startswith(PNG):
            ElementTree.parse(icon)
    except ElementTree.ParseError:
        raise file.fault("icon", f"the icon must be SVG or PNG, and {name} is neither.") from None
    return icon
