"""Open Boasts, Bargains, Threats and Rumors, and what can become of each."""

from collections.abc import Callable, Sequence
from functools import partial

from rollers.account import Account
from rollers.fields import Text
from rollers.games.badass_city.actions.call_out import GROUNDS, SHOWDOWN
from rollers.games.badass_city.actions.ledger import OTHER
from rollers.games.badass_city.actions.settle import TAUNTER
from rollers.games.badass_city.rules import audience, ledger, roles
from rollers.games.badass_city.rules.challenges import CHALLENGED
from rollers.games.badass_city.rules.inputs import AGAINST, WHO, Settings
from rollers.games.badass_city.rules.ledger import ENDING, ENTRY, Entry
from rollers.games.badass_city.screens.parts import chip, done_to_me, opener, start
from rollers.games.badass_city.sheet import boxes, entry_words
from rollers.pieces import Piece, Row, Seat, Select, Start, Tap
from rollers.sheets import VOICE
from rollers.sides import side

CARD = Text("card", "The chosen entry")

_MOST_IN_ONE_COLUMN = 4
_LONGEST_NOTE = 40
_NEW = {"boast": "Boast", "threat": "Threat", "bargain": "Bargain", "rumor": "Rumor on me"}
_MADE_GOOD = {"bargain": "I keep it", "rumor": "I disprove it"}
_ELSEWHERE = "Someone on another phone"


def _own(seat: Seat, but: str = "") -> list[Entry]:
    entries = ledger.entries(side(seat.sheet.id, seat.table, "")).values()
    return [each for each in entries if each.kind != but]


def _others(seat: Seat, but: str) -> list[Entry]:
    rivals = [each for each in roles.living(seat.table) if each.id != seat.sheet.id]
    return [each for each in ledger.entries(*rivals).values() if each.kind != but]


def _card(seat: Seat, entry: Entry, tap: Tap | None = None, *, on: bool | None = None) -> Piece:
    note = entry_words(entry.row, seat.table).removeprefix(entry.name).strip(": ")
    if len(note) > _LONGEST_NOTE and not on:
        note = f"{note[:_LONGEST_NOTE]}…"
    whose = f"{entry.owner.name}’s " * (entry.owner.id != seat.sheet.id)
    return Piece("card", whose + entry.name, tap, note=note, on=on)


def _cards(cards: Sequence[Piece], heading: str = "") -> Row:
    return Row(cards, heading, 1 if len(cards) <= _MOST_IN_ONE_COLUMN else 2)


def on_the_board(seat: Seat) -> list[Piece]:
    return [_card(seat, each) for each in _own(seat)]


def _taunted(seat: Seat, entry: Entry, label: str = "I’m taunted") -> Start:
    """A taunter on this device answers from their own sheet, so it asks who that is."""
    rivals = (each for each in roles.living(seat.table) if each.id != seat.sheet.id)
    taunter = TAUNTER if any(audience.supports(Account(seat.table), e) for e in rivals) else None
    return start(seat, label, "settle", {ENTRY: entry.id, ENDING: "taunted"}, at=taunter)


def _taunt(seat: Seat, entry: Entry | None = None) -> Start:
    about: Settings = {WHO: entry.owner.id, ENTRY: entry.id} if entry else {WHO: VOICE}
    return Start("Taunt", "settle", {**about, ENDING: "taunted", AGAINST: seat.sheet.id})


def _call_out(seat: Seat, entry: Entry | None = None) -> Start:
    over: Settings = {CHALLENGED: entry.owner.id, GROUNDS: entry.id} if entry else {}
    return start(seat, "Call out", "call-out", {CHALLENGED: VOICE, **over, SHOWDOWN: "called"})


def taunts(seat: Seat) -> list[Piece]:
    """To hear a taunt, and to make one. Each asks what about only if this phone has a choice."""
    own, found = _own(seat, but="bargain"), []
    if own and audience.is_present(Account(seat.table)):
        heard = _taunted(seat, own[0])
        found.append(chip(heard) if len(own) == 1 else opener(heard.label, "taunted"))
    if audience.supports(Account(seat.table), side(seat.sheet.id, seat.table, "")):
        found.append(opener("Taunt", "taunt") if _others(seat, "bargain") else chip(_taunt(seat)))
    return found


def calling_out(seat: Seat) -> Piece:
    return opener("Call out", "call-out") if _others(seat, "rumor") else chip(_call_out(seat))


def taunted_about(seat: Seat) -> list[Row]:
    cards = [_card(seat, each, _taunted(seat, each)) for each in _own(seat, but="bargain")]
    return [_cards(cards, "I’m taunted about")]


def _at_a_rival(
    heading: str, but: str, deed: Callable[[Seat, Entry | None], Start], seat: Seat
) -> list[Row]:
    cards = [_card(seat, each, deed(seat, each)) for each in _others(seat, but)]
    return [_cards([*cards, Piece("card", _ELSEWHERE, deed(seat, None))], heading)]


taunt_about = partial(_at_a_rival, "Taunt about", "bargain", _taunt)
call_out_over = partial(_at_a_rival, "Call out over", "rumor", _call_out)


def _fates(seat: Seat, entry: Entry) -> list[Start]:
    def ending(label: str, name: str) -> Start:
        return start(seat, label, "settle", {ENTRY: entry.id, ENDING: name})

    over: Settings = {GROUNDS: entry.id, SHOWDOWN: "called"}
    return [
        ending(_MADE_GOOD.get(entry.kind, "I fulfill it"), "fulfilled"),
        ending("It is written off", "written-off")
        if entry.kind == "bargain"
        else _taunted(seat, entry, "Taunted about it"),
        start(seat, "I call them out", "call-out", over, at=CHALLENGED)
        if entry.kind == "rumor"
        else done_to_me(seat, "I’m called out", "call-out", over),
    ]


def _new(seat: Seat, kind: str) -> Start:
    other, asks = OTHER if kind in ("bargain", "rumor") else None, (boxes.WORTH, boxes.ABOUT)
    return start(seat, _NEW[kind], "ledger", {boxes.KIND: kind}, asks, at=other)


def rows(seat: Seat) -> list[Row]:
    for entry in (each for each in _own(seat) if each.id == seat.chose(CARD)):
        card = _card(seat, entry, Select({CARD: ""}), on=True)
        made_good, *others = map(chip, _fates(seat, entry))
        made_good = made_good._replace(note=ledger.price(Account(seat.table), entry))
        return [_cards([card]), Row([made_good], columns=1), Row(others, columns=2)]
    cards = [_card(seat, each, Select({CARD: each.id}), on=False) for each in _own(seat)]
    return [
        _cards(cards or [Piece("line", "Nothing is open. Brag, threaten or promise.")]),
        Row([chip(_new(seat, kind)) for kind in _NEW], "Write down", columns=4),
    ]
