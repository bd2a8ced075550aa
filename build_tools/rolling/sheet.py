"""Reads the [sheet] of the settings into the boxes and buttons that `rollers.book` plays."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager

from build_tools.errors import BuildError
from build_tools.project import SETTINGS, Line, Sheet
from build_tools.rolling.finding import Rolls
from build_tools.rolling.numbers import NUMBERS, Sums
from build_tools.rolling.sources import REFERENCE, Sources
from build_tools.shelf.page import Page
from rollers.book.sheet import Box, fields_of
from rollers.book.tables import Cell, RandomTable, Tables, tables_in
from rollers.fields import Json
from rollers.prose.dice import dice_in
from rollers.prose.inline import flat
from rollers.sheets import NAME
from rollers.words import InputError, slug

_SHORT_TEXT = 60
_MOST_ITEMS = 200


def declared(sheet: Sheet, rolls: Rolls) -> tuple[dict[str, Json], list[RandomTable]]:
    """The sheet for `Book`, and the tables that it needs. Raises BuildError."""
    sources = Sources(rolls)
    texts = {slug(line.label): line for line in sheet.lines if line.section == "text"}
    sums = Sums(sheet.lines)
    boxes: list[Box] = []
    for line in sheet.lines:
        with _blaming(line):
            is_number = line.section in NUMBERS
            boxes += sums.boxes(line) if is_number else [_words(line, texts, sources)]
            _check_names(boxes)
    if NAME.name not in texts:
        with _blaming(Line("text", NAME.label, "", 1)):
            _check_names(boxes := [Box("text", [NAME.label], cells={"": []}), *boxes])
    # A box comes after the one that it follows, and the name as early as it can.
    leaders = {box.follows for box in boxes}
    boxes.sort(key=lambda box: (slug(box.label) not in leaders, slug(box.label) != NAME.name))
    buttons = _buttons(sheet, rolls)
    tables = Tables([*sources.tables.values(), *buttons])
    cells = (cell for box in boxes for each in box.cells.values() for cell in each)
    needed = tables.needed_for([*(each.id for each in buttons), *tables_in(cells)])
    return {"label": sheet.label, "boxes": boxes, "buttons": [e.id for e in buttons]}, needed


@contextmanager
def _blaming(line: Line) -> Iterator[None]:
    try:
        yield
    except InputError as error:
        raise BuildError(f"{SETTINGS}:{line.number}: {line.label}: {error}") from None


def _words(line: Line, texts: Mapping[str, Line], sources: Sources) -> Box:
    written = [*map(str, line.value)] if isinstance(line.value, list) else [str(line.value)]
    if line.section == "text" and len(written) != 1:
        raise InputError('a text takes one value in "straight quotes".')
    names = (name.partition(">") for each in written for name in REFERENCE.findall(each))
    leaders = {slug(outer) for outer, mark, _ in names if mark} & texts.keys() - {slug(line.label)}
    if len(leaders) > 1:
        raise InputError("can follow only one other box.")
    if any(mark in REFERENCE.sub("", each) for each in written for mark in ("[[", "]]")):
        raise InputError("has [[ with no ]], or the other way round.")
    leader = min(leaders, default="")
    pages: Mapping[str, Page | None] = {"": None}
    if leader:
        with _blaming(texts[leader]):
            pages = sources.pages_of(str(texts[leader].value).strip())
    cells: dict[str, list[Cell]] = {}
    for text, page in pages.items():
        if line.section == "lists":
            cells[text] = [e for each in written if each for e in sources.items(each, leader, page)]
        else:
            cells[text] = [sources.cell(written[0], leader, page)]
    if max(map(len, cells.values())) > _MOST_ITEMS:
        raise InputError(f"has more than {_MOST_ITEMS} items, which is the limit.")
    if line.section == "lists":
        return Box("list", [line.label], cells=cells, follows=leader)
    longest = max(_longest(each[0], sources.tables) for each in cells.values())
    long = slug(line.label) != NAME.name and not 0 < longest <= _SHORT_TEXT
    return Box("long text" if long else "text", [line.label], cells=cells, follows=leader)


def _longest(cell: Cell, tables: Tables) -> int:
    drawn = (tables[key] for key in tables_in([cell]))
    rolled = sum(max(len(tables.text_of(each, row)) for row in each.rows) for each in drawn)
    return rolled + sum(len(part) for part in cell)


def _check_names(boxes: Sequence[Box]) -> None:
    names = Counter(field.name for box in boxes for field in fields_of(box))
    for name, count in names.items():
        if count > 1 or name in ("", "who"):
            raise InputError("each box needs a name of its own, in letters, and not “Who”.")


def _buttons(sheet: Sheet, rolls: Rolls) -> list[RandomTable]:
    """Those that the settings list, and then the moves. The first is the main button."""
    buttons = []
    for line in sheet.buttons:
        with _blaming(line):
            buttons.append(_button(str(line.value), rolls))
    buttons += [table for table in rolls.tables.values() if table.move]
    return [
        *{each.id: each for each in buttons or [_button(_commonest_dice(rolls), rolls)]}.values()
    ]


def _button(written: str, rolls: Rolls) -> RandomTable:
    name = written.strip().removeprefix("[[").removesuffix("]]").strip()
    dice = next(dice_in(name, rolls.habits, label=True), None)
    if dice and dice.end == len(name):
        title = name if dice.start else f"Roll {name}"
        return RandomTable(slug(title), title, dice.formula, stats=dice.stats)
    return rolls.tables.find(name)


def _commonest_dice(rolls: Rolls) -> str:
    lines = (
        flat(each) for page in rolls.pages for each in page.body.iter() if each.tag in ("p", "li")
    )
    dice = Counter(
        e.formula.format(*e.stats) for line in lines for e in dice_in(line, rolls.habits)
    )
    if not dice:
        raise BuildError(f'{SETTINGS}: the book names no dice, so give [sheet] buttons = ["d6"].')
    return dice.most_common(1)[0][0]
