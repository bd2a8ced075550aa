"""The screen of whoever has the seat, with only what is legal now left on it."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from functools import partial
from typing import TYPE_CHECKING

from rollers import engine
from rollers.chances import before_the_throw, chance_of
from rollers.fields import Number, Values
from rollers.frame import stopped, telling
from rollers.frame.moments import Moment, answered, objection
from rollers.model import Action, Game, Offer
from rollers.pieces import (
    Add,
    Make,
    Menu,
    Piece,
    Row,
    Screen,
    Seat,
    SeatKind,
    Select,
    Show,
    Start,
    Tap,
)
from rollers.sheets import TABLE, Sheet, Table
from rollers.sides import actor_of
from rollers.words import InputError, number

if TYPE_CHECKING:
    from rollers.frame import messages

_PLAIN_CHIPS = 6


def seats_of(game: Game) -> Sequence[SeatKind]:
    """A game that describes no seat gets a plain one, from its first kind of sheet."""
    kind = next((each for each in game.sheets if each.id != TABLE), None)
    label, key = (kind.label, kind.id) if kind else ("Player", TABLE)
    plain = [SeatKind("player", label, key, partial(_plain, game))] if game.actions else []
    return game.seats or plain


def form_of(action: Action, who: str = "") -> Start:
    """An action's whole form, with `who` as the one who acts."""
    actor = actor_of(action.fields) if who else None
    asks = [each for each in action.fields if each.place != "later" and each is not actor]
    return Start(action.title, action.id, {actor: who} if actor else {}, asks)


def describe(moment: Moment, selected: messages.Inputs) -> messages.Screen | None:
    """The screen of the seat that was last taken, if any is."""
    game, table = moment.game, moment.table()
    kinds = {each.kind: each for each in seats_of(game)}
    taken = (key for key in table.sitting.seat if key == TABLE or table.holds(key))
    sheet = next((each for each in map(table.sheet, taken) if each.kind in kinds), None)
    if sheet is None:
        return None
    table = table.at(table.sitting._replace(screen=sheet.id))
    screen = kinds[sheet.kind].screen(Seat(sheet, table, selected, partial(stopped.asked, moment)))
    go, more = offer_of(game, screen.go), (offer_of(game, each) for each in screen.more)
    blocked = _obstacle(game, go, table)
    go["throws"] = go["throws"] and (bool(blocked or go["asks"]) or _throws(game, go, table))
    if blocked and _answers_a_script(moment._replace(screen=sheet.id), go):
        blocked = ""
    return {
        "seat": sheet.id,
        "name": _name(sheet, kinds),
        "line": screen.line,
        "seats": [{"id": each.id, "name": _name(each, kinds)} for each in _here(table, kinds)],
        "meters": pieces_of(game, screen.meters, table),
        "rows": [
            {"heading": row.heading, "columns": row.columns, "pieces": pieces}
            for row in screen.rows
            if (pieces := pieces_of(game, row.pieces, table))
        ],
        "go": go,
        "chance": "" if blocked else _chance(game, go, screen.wins, table),
        "blocked": blocked,
        "more": [*more],
        "next": pieces_of(game, screen.next, table),
    }


def allowed(moment: Moment, offers: Sequence[messages.Offer]) -> list[messages.Offer]:
    """Those that are legal now. A list that is one tap away is tried only once it is opened."""
    table = moment.table()
    return [each for each in offers if not objection(moment.game, each, table)]


def board(moment: Moment) -> list[messages.Card]:
    """What everybody may see of each seat on this device."""
    game, table = moment.game, moment.table()
    kinds = {each.kind: each for each in seats_of(game)}

    def public(pieces: Sequence[Piece]) -> list[messages.Piece]:
        still = [each._replace(tap=None, on=None) for each in pieces if not each.secret]
        return pieces_of(game, still, table)

    def card(sheet: Sheet) -> messages.Card:
        own = table.at(table.sitting._replace(screen=sheet.id))
        screen = kinds[sheet.kind].screen(Seat(sheet, own, {}, partial(stopped.asked, moment)))
        return {
            "seat": sheet.id,
            "name": _name(sheet, kinds),
            "line": screen.line,
            "meters": public(screen.meters),
            "pieces": public(screen.board),
        }

    return [*map(card, _here(table, kinds))]


def _here(table: Table, kinds: Mapping[str, SeatKind]) -> list[Sheet]:
    gm = [table.shared] * (TABLE in kinds and TABLE in table.sitting.seat)
    return [*table.each(*kinds.keys() - {TABLE}), *gm]


def _name(sheet: Sheet, kinds: Mapping[str, SeatKind]) -> str:
    return kinds[TABLE].label if sheet.id == TABLE else sheet.name


def _throws(game: Game, go: messages.Offer, table: Table) -> bool:
    """A script may first ask, or only listen."""
    action = engine.find_action(game, go["action"])
    if not action.scripted:
        return True
    inputs, _ = engine.read_inputs(action, go["sets"], table)
    table = answered(table, go.get("answers", {}))
    return before_the_throw(lambda dice: action.rule(inputs, dice, table))


def offer_of(game: Game, start: Start) -> messages.Offer:
    label, action, sets, asks, answers = start
    return telling.offer(game, Offer(label, sets, asks, action, answers=answers))


def _obstacle(game: Game, go: messages.Offer, table: Table) -> str:
    """A screen has no field for who acts, so a refusal does not name one."""
    actor = actor_of(engine.find_action(game, go["action"]).fields)
    return objection(game, go, table).removeprefix(f"{actor.label}: " if actor else "")


def _answers_a_script(moment: Moment, go: messages.Offer) -> bool:
    """Such a start takes a choice of the script, so its own rule has no say."""
    action = engine.find_action(moment.game, go["action"])
    try:
        inputs, _ = engine.read_inputs(action, go["sets"], moment.table())
    except InputError:
        return False
    return stopped.in_place_of(moment, action, inputs.written(action.fields)) is not None


def _chance(game: Game, go: messages.Offer, wins: Sequence[str], table: Table) -> str:
    if not wins or go["asks"]:
        return ""
    action = engine.find_action(game, go["action"])
    try:
        inputs, _ = engine.read_inputs(action, go["sets"], table)
        return chance_of(engine.odds(action, inputs, answered(table, go.get("answers", {}))), *wins)
    except InputError:
        return ""


def pieces_of(game: Game, pieces: Sequence[Piece], table: Table) -> list[messages.Piece]:
    drawn: list[messages.Piece] = []
    for piece in pieces:
        tap = _tap(game, piece.tap)
        refused = "start" in tap and bool(objection(game, tap["start"], table))
        if refused and piece.kind == "chip":
            continue
        drawn.append(
            {
                "kind": piece.kind,
                "label": piece.label,
                "tap": {} if refused else tap,
                "value": piece.value,
                "note": piece.note,
                "on": piece.on,
                "pips": list(piece.pips or ()),
                "sides": piece.sides,
                "dim": piece.dim or (refused and piece.kind != "meter"),
                "secret": piece.secret,
            }
        )
    return drawn


def _tap(game: Game, tap: Tap | None) -> messages.Tap:
    match tap:
        case Select(values, shared):
            written = {field.name: field.write(value) for field, value in values.items()}
            keeps = [field.name for field in values if field.keeps]
            return {"select": written, "keeps": keeps, "shared": shared}
        case Start():
            return {"start": offer_of(game, tap)}
        case Add(kind, values):
            fields = next(each.fields for each in game.sheets if each.id == kind)
            return {"add": {"kind": kind, "values": values.written(fields)}}
        case Show(sheet):
            return {"show": sheet}
        case Menu(sheet, starts):
            return {"show": sheet, "menu": [offer_of(game, each) for each in starts]}
        case Make(idea):
            return {"make": idea}
    return {}


def _plain(game: Game, seat: Seat) -> Screen:
    """Its counters, its first action on the main button, and the others as chips."""
    sheet, table = seat.sheet, seat.table
    who, kind = "" if sheet.id == TABLE else sheet.id, table.kinds[sheet.kind]

    def start(action: Action) -> Start:
        actor = actor_of(action.fields)
        return form_of(action, who if actor and sheet.kind in actor.kinds else "")

    first, *others = map(start, game.actions)
    defaults = Values()
    at_once = first._replace(sets={**{f: defaults[f] for f in first.asks}, **first.sets}, asks=())
    meters = [
        Piece("meter", each.label, Show(sheet.id), number(sheet.get(each)), secret=each.secret)
        for each in kind.fields
        if isinstance(each, Number) and each.place == "main"
    ]
    options = [Piece("chip", f"{first.label} with options", first)] if first.asks else []
    chips = [Piece("chip", each.label, each) for each in others[:_PLAIN_CHIPS]]
    lines = [Piece("line", each, secret=True) for each in kind.describe(sheet, table)]
    wins = [each.id for each in game.actions[0].outcomes if each.tone == "good"]
    rows = [Row(lines, columns=1), Row([*options, *chips], columns=2)]
    return Screen(kind.label, meters, rows, at_once, wins, others[_PLAIN_CHIPS:])
