"""The game that a book's pages and settings make with no Python, and that Python can add to."""

from collections.abc import Sequence
from typing import Any

from rollers.book import actions, sheet
from rollers.book.actions import AMOUNT, WAY, WHICH, WHO
from rollers.book.sheet import KIND, Box, Track
from rollers.book.tables import read_tables
from rollers.fields import Field, Json, Number
from rollers.making import Maker
from rollers.model import Action, Game
from rollers.pieces import Menu, Piece, Row, Screen, Seat, SeatKind, Show, Start
from rollers.sheets import NAME, Sheet, SheetKind
from rollers.words import number, signed, slug, unknown

_MOST_METERS = 4
_PIPS_ACROSS = 20
_MOST_CHIPS = 8
_MOST_NEXT = 4


class Book:
    """What the build found in a game's pages and settings. It is `BOOK`, in the module `pages`.

    tables: its random tables and moves. `tables.roll(name, dice)` gives a `total` and a `text`.
    who: the input that names a declared sheet.
    maker: makes one of those sheets, or is None if no sheet is declared.
    """

    who = WHO

    def __init__(self, written: Json) -> None:
        self.tables = read_tables(written["tables"])
        self._id, self._title, self._label = written["id"], written["title"], written["label"]
        self._boxes = [Box(*each) for each in written["boxes"]]
        self._buttons = [self.tables[key] for key in written["buttons"]]
        self._fields = [field for box in self._boxes for field in sheet.fields_of(box)]
        self._numbers = {each.name: each for each in self._fields if isinstance(each, Number)}
        self._tracks = [sheet.track_of(box) for box in self._boxes if box.kind == "track"]
        lines = sheet.lines_of(self._boxes, self.tables)
        self.maker = Maker(KIND, self._label, KIND, lines) if lines else None

    def number(self, label: str) -> Number:
        """The field of a declared stat or track."""
        if slug(label) not in self._numbers:
            raise unknown("stat or track", label, (each.label for each in self._numbers.values()))
        return self._numbers[slug(label)]

    def game(self, *own: Action) -> Game:
        """The declared sheet, its play screen and its moves. Your `own` actions come first."""
        if self.maker is None:
            raise ValueError("BOOK.game needs a [sheet] in tableside.toml")
        taken = {action.id for action in own}
        moves = (each for each in self._buttons if each.id not in taken)
        rolls = [*own, *(actions.rolling(each, self.tables, self._numbers) for each in moves)]
        changes = [actions.changing(self._tracks)] if self._tracks else []
        name_first = sorted(self._fields, key=lambda field: field.name != NAME.name)
        seat = SeatKind("player", self._label, KIND, lambda seat: self._screen(seat, rolls))
        kind = SheetKind(KIND, self._label, name_first)
        return Game(self._id, self._title, [*rolls, *changes], sheets=[kind], seats=[seat])

    def _screen(self, seat: Seat, rolls: Sequence[Action]) -> Screen:
        me = seat.sheet
        first, *others = starts = [self._start(action, me) for action in rolls]
        chips = [self._chip(*pair, me) for pair in zip(rolls[1:], others, strict=True)]
        longest = max((me.get(track.most) for track in self._tracks), default=0)
        roomy = longest * min(len(self._tracks), _MOST_METERS) <= _PIPS_ACROSS
        meters = [_meter(track, me, pips=roomy) for track in self._tracks]
        stats = self._stats(me)
        rows = [
            Row(meters[_MOST_METERS:], columns=_MOST_METERS),
            Row(stats, columns=len(stats) if len(stats) <= _MOST_METERS else 3),
            Row(chips[:_MOST_CHIPS], columns=2),
            Row(self._cards(me), columns=1),
        ]
        more, then = starts[1 + _MOST_CHIPS :], chips[:_MOST_NEXT]
        return Screen(self._label, meters[:_MOST_METERS], rows, first, more=more, next=then)

    def _start(self, action: Action, me: Sheet) -> Start:
        """It asks for whatever the sheet does not hold."""
        own = [each for each in action.fields if each.name == WHO.name]
        known = {WHO.name, *self._numbers}
        asks = [e for e in action.fields if e.name not in known and e.place == "main"]
        return Start(action.title, action.id, dict.fromkeys(own, me.id), asks)

    def _chip(self, action: Action, start: Start, me: Sheet) -> Piece:
        added = [self._numbers[each.name] for each in action.fields if each.name in self._numbers]
        return Piece("chip", start.label, start, note=" ".join(signed(me.get(e)) for e in added))

    def _stats(self, me: Sheet) -> list[Piece]:
        added = {slug(stat) for move in self._buttons for stat in move.stats}
        labels = (label for box in self._boxes if box.kind == "stat" for label in box.labels)
        return [
            Piece("tile", e.label, Show(me.id), (signed if e.name in added else number)(me.get(e)))
            for e in map(self.number, labels)
        ]

    def _cards(self, me: Sheet) -> list[Piece]:
        cards = []
        for box in self._boxes:
            if box.kind == "list":
                words = sheet.items_in_words(me.get(sheet.list_field(box)))
            elif box.kind in ("stat", "track") or slug(box.label) == NAME.name:
                continue
            else:
                words = me.get(sheet.text_field(box))
            cards.append(Piece("card", box.label, Show(me.id), note=words))
        return cards


def _meter(track: Track, me: Sheet, *, pips: bool) -> Piece:
    def change(label: str, way: str, amount: int, *asks: Field[Any]) -> Start:
        sets: dict[Field[Any], Any] = {WHO: me.id, WHICH: track.now.name, WAY: way, AMOUNT: amount}
        return Start(label, actions.CHANGE_A_TRACK, sets, asks)

    now, most = me.get(track.now), me.get(track.most)
    starts = [change("Down 1", "down", 1)]
    starts += [change("Down by more", "down", 2, AMOUNT)] * (now > 1)
    starts += [change("Up 1", "up", 1)]
    starts += [change("Up by more", "up", 2, AMOUNT), change("Up to full", "up", most)] * (
        most - now > 1
    )
    meter = Piece("meter", track.now.label, Menu(me.id, starts))
    return meter._replace(pips=(now, most)) if pips else meter._replace(value=f"{now} of {most}")
