"""The settings that make a book playable: its moves' dice, its terms and its sheet."""

from collections.abc import Mapping

from build_tools.project import Line, Play, Sheet
from build_tools.publishing.settings_file import SettingsFile
from rollers.words import quoted, slug, unknown

PLAY = ("move-dice", "terms", "sheet")
_SECTIONS = ("stats", "tracks", "text", "lists")
_MOST_BOXES = 100


def take_play(file: SettingsFile, given: dict[str, object]) -> dict[str, Play]:
    """Each game's, and under "" those for every game. They are taken out of `given`."""
    games = {"": {name: given.pop(name) for name in PLAY if name in given}}
    for name, value in list(given.items()):
        if isinstance(value, dict) and value and {*map(slug, value)} <= {*PLAY}:
            games[name] = games[""] | {slug(key): each for key, each in value.items()}
            del given[name]
    return {game: _play(file, own) for game, own in games.items() if own}


def _play(file: SettingsFile, given: Mapping[str, object]) -> Play:
    from rollers.prose.dice import is_one_roll

    dice = str(given.get("move-dice", "")).strip()
    if "move-dice" in given and not (is_one_roll(dice) and "d" in dice.lower() and "{" not in dice):
        raise file.fault(
            "move-dice", f'move-dice takes dice, such as "2d6", and not {quoted(dice)}.'
        )
    terms: dict[str, bool | str] = {}
    for word, choice in _section(file, "terms", given.get("terms", {})).items():
        if not (isinstance(choice, bool | str) and slug(word) and choice != ""):
            raise file.fault(
                word, f'{word} takes true, false, or a definition in "straight quotes".'
            )
        terms[word.strip()] = choice
    sheet = _sheet(file, _section(file, "sheet", given["sheet"])) if "sheet" in given else None
    return Play(dice, terms, sheet)


def _sheet(file: SettingsFile, given: Mapping[str, object]) -> Sheet:
    label, buttons, lines = "Character", list[Line](), list[Line]()
    for key, value in given.items():
        if slug(key) == "label" and isinstance(value, str):
            label = value.strip() or label
        elif slug(key) == "buttons":
            listed = value if isinstance(value, list) else [value]
            buttons = [Line("buttons", key, each, file.line_of(key)) for each in listed]
        elif slug(key) in _SECTIONS:
            for name, fill in _section(file, f"sheet.{key}", value).items():
                if not isinstance(fill, str | int | list) or isinstance(fill, bool):
                    raise file.fault(
                        name, f'{name} takes a whole number, or text in "straight quotes".'
                    )
                lines.append(Line(slug(key), name.strip(), fill, file.line_of(name)))
        else:
            raise file.fault(
                key, str(unknown("part of a sheet", key, ("label", "buttons", *_SECTIONS)))
            )
    if len(lines) > _MOST_BOXES:
        raise file.fault("sheet", f"a sheet takes up to {_MOST_BOXES} lines.")
    return Sheet(label, sorted(lines, key=lambda line: _SECTIONS.index(line.section)), buttons)


def _section(file: SettingsFile, name: str, given: object) -> Mapping[str, object]:
    if not isinstance(given, dict):
        key = name.rpartition(".")[2]
        raise file.fault(key, f"write [{name}] as a heading, with a line for each below it.")
    return given
