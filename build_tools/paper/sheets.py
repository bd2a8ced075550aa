"""A game's blank sheet, laid out from its kinds of sheet. A filled one is a copy of it."""

from collections.abc import Iterator, Sequence
from importlib.resources import files
from itertools import groupby
from math import ceil
from typing import Any, NamedTuple
from xml.etree.ElementTree import Element

from build_tools.assets.faces import emblem
from build_tools.catalog import Book
from build_tools.dialect.tree import classes, element, replace, tree_of, with_parents
from build_tools.errors import BuildError, blaming
from build_tools.pages.markup import html
from build_tools.paper import boxes
from build_tools.paper.plain import make_plain, ruling_of
from rollers.fields import Field, Pick, Picks
from rollers.frame.controls import Node
from rollers.reference import Box
from rollers.saves.invites import player_kinds
from rollers.sheets import NAME, TABLE, SheetKind

_MOST_TILES = 5


class Block(NamedTuple):
    """narrow: it may share the page's width with another. lines: its share of any spare room."""

    node: Node
    narrow: bool = False
    lines: int = 0


def own_kinds(book: Book) -> list[SheetKind]:
    """Those that get a whole side: the players', or else the first."""
    kinds = [kind for kind in book.game.sheets if kind.id != TABLE]
    return [kind for kind in kinds if kind.id in player_kinds(book.game)] or kinds[:1]


def draw_sheets(book: Book, body: Element) -> None:
    """`body` holds the reminders and the credit, which move to the foot of a player's sheet."""
    foot, whole = Element("footer"), [kind.id for kind in own_kinds(book)]
    after = [classes(part) for part in body].index({"tool"}) + 1
    foot[:], body[after:] = body[after:], []
    if book.reference.about.content_note:
        # It ends the credit, and is for whoever chooses the game.
        del foot[-1][-1]
    marks = [pair for pair in with_parents(foot) if pair[1].tag == "a" and ruling_of(pair[1])]
    for parent, mark in marks:
        replace(parent, mark, element("sup", "†"))
    make_plain(foot)
    if marks:
        foot[0].append(element("p", "† The words before this sign are our ruling."))
    for kind in book.game.sheets:
        with blaming(book.where(kind.id, "sheetkind")):
            [sheet] = tree_of(html(_sheet(book, kind, own=kind.id in whole)))
        sheet[0].extend(tree_of(emblem(book)))
        _draw_marks(book, sheet)
        if kind.id in whole:
            sheet.set("data-whole-side", "")
            sheet.append(foot)
            body.append(sheet)
        else:
            body.append(element("template"))
            body[-1].append(sheet)


def _sheet(book: Book, kind: SheetKind, *, own: bool) -> Node:
    # A creature may share a field with a player, but not its marks or its hint.
    paper = {field: box for field, box in book.reference.paper.boxes.items() if own or box.left_out}
    fields = boxes.drawn(kind.fields, paper)
    names = [each for each in fields if each.name == NAME.name]
    counters = [e for e in fields if e.place == "main" and boxes.shape_of(e) == "tile"]
    rest = [each for each in fields if each not in (*names, *counters)]
    title = ["div", {}, ["h2", {"dir": "auto"}, book.game.title], ["b", {}, kind.label]]
    return [
        "article",
        {"class": "paper sheet", "data-kind": kind.id},
        ["header", {}, title],
        *(["div", {"class": "line name"}, boxes.line(e, paper.get(e, Box()))] for e in names),
        *_bands([*_blocks(counters, paper), *_blocks(rest, paper)]),
    ]


def _blocks(fields: Sequence[Field[Any]], paper: boxes.Boxes) -> Iterator[Block]:
    for shape, group in groupby(fields, boxes.shape_of):
        run = [(field, paper.get(field, Box())) for field in group]
        if shape == "tile":
            # Rows of one length, such as three of three.
            lengths = [n for n in range(3, _MOST_TILES + 1) if len(run) % n == 0]
            across = max(lengths, default=ceil(len(run) / ceil(len(run) / _MOST_TILES)))
            own = {"class": "tiles", "style": f"--across:{across}"}
            yield Block(["div", own, *(boxes.tile(*each) for each in run)], narrow=len(run) < 3)
        elif shape == "tick":
            ticks = ["div", {"class": "ticks"}, *(boxes.tick(*each) for each in run)]
            yield Block(ticks, narrow=len(run) < 3)
        elif shape == "line":
            lines = ["div", {"class": "line"}, *(boxes.line(*each) for each in run)]
            yield Block(lines, narrow=len(run) > 1)
        else:
            yield from (_block(field, box, paper) for field, box in run)


def _block(field: Field[Any], box: Box, paper: boxes.Boxes) -> Block:
    if isinstance(field, Pick | Picks):
        return Block(boxes.choices(field, box))
    narrow = len(boxes.columns_of(field, paper)) < 3
    return Block(boxes.ruled_list(field, paper), narrow, boxes.lines_of(field, paper))


def _bands(blocks: Sequence[Block]) -> Iterator[Node]:
    """Two narrow blocks in a row stand side by side."""
    bands: list[list[Block]] = []
    for block in blocks:
        if bands and block.narrow and [each.narrow for each in bands[-1]] == [True]:
            bands[-1].append(block)
        else:
            bands.append([block])
    for band in bands:
        grows = min(each.lines for each in band)
        yield ["div", {"class": "band", "style": f"flex-grow:{grows}"}, *(e.node for e in band)]


def _draw_marks(book: Book, sheet: Element) -> None:
    for mark in sheet.iterfind(".//i[@data-mark]"):
        if name := mark.attrib["data-mark"]:
            icon = files("material") / f"templates/.icons/material/{name}.svg"
            if not icon.is_file():
                raise BuildError(f"{book.where(name)}: Material has no icon called “{name}”")
            [drawing] = tree_of(icon.read_text(encoding="utf-8"))
            drawing.attrib = {"viewBox": drawing.attrib["viewbox"], "aria-hidden": "true"}
            mark.append(drawing)
