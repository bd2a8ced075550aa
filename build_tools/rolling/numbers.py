"""Reads the stats and tracks of a [sheet]: a number, dice, or a sum of other stats and tracks."""

import re
from collections.abc import Sequence

from build_tools.pages.uses import any_of
from build_tools.project import Line
from build_tools.rolling.sources import is_dice
from rollers.book.sheet import LARGEST, Box, track_of
from rollers.book.tables import weights_of
from rollers.prose.dice import is_one_roll
from rollers.words import InputError, integer, quoted, slug

NUMBERS = ("stats", "tracks")

_STARTS_AT = re.compile(r"(\d+) *(?:of|/) *(.+)")


class Sums:
    """Knows every stat and track, so that a sum may name one on any line."""

    def __init__(self, lines: Sequence[Line]) -> None:
        numbers = [line for line in lines if line.section in NUMBERS]
        self._lines = {label.lower(): line for line in numbers for label in _labels(line)}
        self._names = re.compile(rf"(?<!\w){any_of(self._lines.keys() - {''})}(?!\w)")

    def boxes(self, line: Line) -> list[Box]:
        """Raises InputError."""
        if line.section == "stats" and isinstance(line.value, list):
            return [_shared_out(_labels(line), line.value)]
        box = self._box(line.section, str(line.value).strip())
        self._refuse_a_loop(line)
        return [box._replace(labels=[label]) for label in _labels(line)]

    def _box(self, section: str, written: str) -> Box:
        starts = _STARTS_AT.fullmatch(written) if section == "tracks" else None
        most = (starts[2] if starts else written).removeprefix("[[").removesuffix("]]").strip()
        box = Box("track" if section == "tracks" else "stat", [], most)
        box = box._replace(numbers=[int(starts[1])] if starts else [])
        if names := self._names.findall(most.lower()):
            return self._sum(box, names)
        _check_totals(box, written)
        return box

    def _sum(self, box: Box, names: Sequence[str]) -> Box:
        written, places = box.dice.lower(), iter(range(len(names)))
        if re.search("[{}]", written) or not is_one_roll(self._names.sub("(1)", written)):
            raise _unreadable(box.dice)
        formula = self._names.sub(lambda _: f"{{{next(places)}}}", written)
        return box._replace(dice=formula, uses=[*map(self._field, names)])

    def _field(self, name: str) -> str:
        is_track = self._lines[name].section == "tracks"
        return track_of(Box("track", [name])).most.name if is_track else slug(name)

    def _refuse_a_loop(self, line: Line) -> None:
        reached = [line]
        for each in reached:
            for name in self._names.findall(str(each.value).lower()):
                if self._lines[name] is line:
                    through = f", by way of {each.label}" * (each is not line)
                    raise InputError(f"is worked out from itself{through}.")
                reached += [self._lines[name]] * (self._lines[name] not in reached)


def _labels(line: Line) -> list[str]:
    return [each.strip() for each in line.label.split(",")]


def _shared_out(labels: Sequence[str], given: Sequence[object]) -> Box:
    numbers = [each for each in map(integer, given) if each is not None and abs(each) <= LARGEST]
    if not len(numbers) == len(given) == len(labels):
        raise InputError(f"takes one whole number for each of its {len(labels)} stats.")
    return Box("stat", labels, numbers=numbers)


def _check_totals(box: Box, written: str) -> None:
    if integer(box.dice) is None and not is_dice(box.dice):
        raise _unreadable(box.dice)
    totals, lowest = weights_of(box.dice).ways, 0 if box.kind == "track" else -LARGEST
    if min(totals) < lowest or max(totals) > LARGEST:
        raise InputError(
            f"{quoted(box.dice)} must always come to between {lowest:,} and {LARGEST:,}."
        )
    if max(box.numbers, default=lowest) > max(totals):
        raise InputError(f"{quoted(written)} starts at more than the track holds.")


def _unreadable(written: str) -> InputError:
    return InputError(
        'takes a number or dice, such as "3d6", or a sum of the sheet\'s own stats, '
        f'such as "6 + Might". It cannot be {quoted(written)}.'
    )
