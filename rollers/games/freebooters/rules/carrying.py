"""Taking up a conflict that was left half way when the sheets, and no script, kept its place."""

from collections.abc import Sequence

from rollers.fields import Field, Json, Number, Picks, Rows, Switch, Text
from rollers.games.freebooters.rules import calls
from rollers.games.freebooters.rules.fight import Entrant, Fight
from rollers.games.freebooters.rules.openings import open_with
from rollers.games.freebooters.sheet import ROUND, STANDING, fighter, sheet_of
from rollers.model import Former, Offer
from rollers.questions import Question
from rollers.scripts import Own
from rollers.sheets import Table
from rollers.sides import Side

_NUMBERS = [
    Number(name, name.title(), low=0, high=99)
    for name in ("high", "low", "sizes", "standing", "facing")
]
_WHO, _OUT, _ACTED = Text("who", "Character"), Switch("out", "Out"), Switch("acted", "Has acted")
_SEAT: Sequence[Field[Json]] = (
    _WHO,
    calls.FIRST_FORM,
    calls.SECOND_FORM,
    *_NUMBERS[:2],
    _ACTED,
    _OUT,
)
_SEATS = Rows("fighters", "Fighters", _SEAT, noun="fighter", place="later")
CROWD = Switch("crowd", "Three or more are fighting")

STORED = (
    _SEATS,
    Text("challenger", "Challenger", place="later"),
    Picks("targets", "Yet to respond", place="later"),
    Switch("rewarded", "The challenge has earned Momentum", place="later"),
)
"""On the table's sheet: a conflict with everybody on this phone."""

PLACE = Rows(
    "place", "Place in a conflict", (ROUND, CROWD, *_NUMBERS, _ACTED), noun="place", place="later"
)
"""On a character's sheet: their own part in a conflict across phones."""

_HAS_ACTED = Question(
    "acted",
    "Has {name} acted in this round?",
    _ACTED,
    words=lambda acted: "I have acted" if acted else "I have yet to act",
)


def carry_over(former: Former, table: Table) -> Sequence[Offer] | None:
    """The sheets say where a conflict had got to, so its open roll needs no script of its own."""
    return [] if former.action == calls.WHOLE_CONFLICT and not former.offers else None


def left_half_way(table: Table, sides: Sequence[Side]) -> bool:
    return bool(table.shared.get(_SEATS)) or any(e.sheet and e.sheet.get(PLACE) for e in sides)


def carry_on(fight: Fight) -> bool:
    """Move a stored conflict into `fight`, if there is one, and take it off the sheets."""

    def take(me: Own) -> Json:
        shared = me.table.shared.values.written((ROUND, STANDING, *STORED))
        me.change({each: each.default for each in STORED})
        seats = [e for e in shared["fighters"] if not e["out"] and sheet_of(e["who"], me.table)]
        if len(seats) > 1:
            for each in seats:
                forms = each["first"], each["second"]
                each["sizes"] = sum(fighter(each["who"], forms, me.table).dice)
            return shared | {"fighters": seats}, {}
        places: Json = {}
        for sheet in filter(None, (each.part.side.sheet for each in fight.left)):
            for row in PLACE.write(sheet.get(PLACE)):
                places[sheet.id] = row
                me.account = me.account.change(sheet, {PLACE: ()})
        return None, places

    shared, places = fight.play.every_phone.knows(take)
    if shared:
        _on_one_phone(fight, shared)
    elif places:
        _across_phones(fight, places)
    else:
        return False
    if challenge := fight.challenge:
        fight.leads(challenge.maker, f"{challenge.maker.name} challenges with {challenge.number}")
    return True


def _recall(entrant: Entrant, stored: Json) -> None:
    entrant.part.does(lambda me: me.notes.update(low=stored["low"], sizes=stored["sizes"]))


def _on_one_phone(fight: Fight, shared: Json) -> None:
    seats = shared["fighters"]
    left = {e["who"]: Entrant(fight.play, e["who"], (e["first"], e["second"])) for e in seats}
    fight.everyone = fight.left = [*left.values()]
    fight.pick_up(shared["round"])
    for each, seat in zip(fight.left, seats, strict=True):
        each.high, each.acted = seat["high"], seat["acted"]
        _recall(each, seat)
    if shared["challenger"] in left and shared["standing"]:
        challenge = fight.stands(left[shared["challenger"]], shared["standing"])
        challenge.targets = [left[who] for who in shared["targets"] if who in left]
        challenge.rewarded = shared["rewarded"]
        # A d20 that this challenge has just earned does not count for it (FB-8).
        challenge.momentum *= not challenge.rewarded


def _across_phones(fight: Fight, places: Json) -> None:
    """Each phone knew only its own fighter, so the rest is said again."""
    play, left = fight.play, {each.part.key: each for each in fight.left}
    key, place = next(iter(places.items()))
    if place["round"] > 1 or len(left) > 2:
        fight.pick_up(place["round"])
    else:
        fight.begin(1)
        play.begins("Picking up in round 1")
    for who, stored in places.items():
        _recall(left[who], stored)
    if not place["high"]:
        return
    if len(left) == 2 and (number := place["standing"] or place["facing"]):
        rival = next(each for each in fight.left if each is not left[key])
        fight.stands(left[key] if place["standing"] else rival, number)
        return

    def acted(me: Own) -> bool:
        return bool(places.get(me.part.key, {}).get("acted"))

    def opening(me: Own) -> int:
        return int(places.get(me.part.key, {}).get("high") or open_with(me, left[me.part.key]))

    if len(left) > 2:
        said = play.each_says([each.part for each in fight.left], _HAS_ACTED, acted)
        for each, has in zip(fight.left, said, strict=True):
            each.acted = has
    waiting, question = fight.yet_to_act, calls.opening(0, first=True)
    highs = play.each_says([each.part for each in waiting], question, opening)
    for each, high in zip(waiting, highs, strict=True):
        each.high = high
