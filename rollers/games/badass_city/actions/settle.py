"""The ways that big talk ends: made good, taunted or written off."""

from rollers.fields import Option, Values
from rollers.games.badass_city.rules import audience, face, ledger, roles, tally
from rollers.games.badass_city.rules.exchange import Exchange, whom
from rollers.games.badass_city.rules.face import GIVES_IN, MADE_GOOD, SAVED
from rollers.games.badass_city.rules.inputs import Settings
from rollers.games.badass_city.rules.ledger import ENDING, ENTRY, OWNER, Entry
from rollers.games.badass_city.rules.moving import play_out
from rollers.games.badass_city.sheet import boxes, due_day, entry_words, is_due
from rollers.model import Action, Adaptation, Outcome
from rollers.questions import Choice
from rollers.scripts import Own, Part, Play, script
from rollers.sheets import Table
from rollers.words import NotNow, listed, number

TAUNTER = roles.anyone("against", "Taunted by", roles.other_than(OWNER))

_WITHOUT_A_TAUNT = ("", "fulfilled", "written-off")
_TYPED_ANSWERS = {"answered": MADE_GOOD, "fooled": GIVES_IN}


@script
def _settle(play: Play, given: Values) -> None:
    ending = given[ENDING]
    moves = Exchange(play, ending, in_scene=ending != "written-off")
    owner = moves.cast(OWNER, given)
    moves.news("", f"{owner.name}’s big talk")
    owner.does(_check)
    if ending in _WITHOUT_A_TAUNT:
        owner.does(_forfeit if ending == "written-off" else _fulfill)
    else:
        _taunt(moves, moves.cast(TAUNTER, given), owner)


def _taunt(moves: Exchange, taunter: Part, owner: Part) -> None:
    """They must at once Save Face or make good, or else look a fool and lose its number."""

    def lands() -> None:
        moves.outcome = "fooled"
        moves.news(f"{owner.name} looks a fool", tone="bad" if owner.here else "good")
        owner.does(_forfeit)
        audience.make_fool(moves, owner, taunter)

    if not moves.watched:
        raise ENDING.error("a taunt needs audience support, and this scene has no audience.")
    taunter.does(_need_support)
    moves.news(f"{taunter.name} taunts {whom(owner)}", f"{taunter.name}’s taunt")
    moves.address(owner, "I taunt you. Answer it!")
    owner.does(_name_it)
    typed = _TYPED_ANSWERS.get(moves.play.inputs[ENDING])
    heard = [Choice("They made good", MADE_GOOD)]
    answer = face.answer(moves, owner, lands, _other_answers, heard, typed)
    moves.play.cite({"BC-14": answer not in (GIVES_IN, MADE_GOOD)})
    if answer == SAVED:
        moves.play.tell("What was said stays open.")
    elif answer == MADE_GOOD:
        moves.outcome = "answered"
        moves.news(f"{owner.name} makes good")
        owner.does(_fulfill)
        owner.does(lambda me: me.cite({"BC-15": audience.supports(me.account, me.side)}))
        face.make_fool(moves, taunter, owner)
    play_out(moves)


def _entry(me: Own) -> Entry | None:
    """It may have gone since the taunt."""
    return ledger.entries(me.side).get(me.inputs[ENTRY])


def _check(me: Own) -> None:
    entry = _entry(me)
    if not (me.sheet or me.side.id):
        raise OWNER.error("choose a sheet. If the list has none, add one on the Table tab.")
    if me.sheet and not ledger.entries(me.side):
        raise NotNow(f"{me.name} has no open Boast, Bargain, Threat or Rumor.", OWNER.name)
    if me.sheet and not entry:
        raise ENTRY.error("choose the one that this is about.")
    if entry and me.inputs[ENDING] not in (endings := [e.id for e in _endings(entry.kind)]):
        raise ENDING.error(f"{entry.name} takes {listed(endings, 'or')}.")


def _need_support(me: Own) -> None:
    if me.sheet and not audience.supports(me.account, me.side):
        support = number(me.get(boxes.SUPPORT))
        raise TAUNTER.error(f"a taunt needs support of 1 or more, and {me.name} has {support}.")


def _name_it(me: Own) -> None:
    if entry := _entry(me):
        me.shows(f"{me.name} is taunted about {entry.name}")


def _other_answers(me: Own) -> list[Choice]:
    entry = _entry(me)
    if me.sheet and not entry:
        return []
    gain, loss = (ledger.price(me.account, entry), f"−{entry.worth} Score") if entry else ("", "")
    return [Choice("Make good", MADE_GOOD, gain), Choice("Look a fool", GIVES_IN, loss)]


def _fulfill(me: Own) -> None:
    if entry := _entry(me):
        price = ledger.price(me.account, entry)
        me.shows(f"{me.name} {entry.made_good} {entry.name}{': ' * bool(price)}{price}")
        me.account = ledger.discard(ledger.pay_out(me.account, entry), entry)


def _forfeit(me: Own) -> None:
    entry, why = _entry(me), f"The taunt lands on {me.name}"
    if not entry:
        return
    if entry.kind == "bargain":
        why = f"Word spreads that {me.name} breaks Bargains"
        if not is_due(entry.row, me.table):
            day = due_day(entry.row)
            raise ENDING.error(f"this Bargain cannot be written off until day {day}.")
    me.shows(f"{me.name} loses {entry.worth} Score")
    lost = tally.add(me.account, me.side, boxes.SCORE, -entry.worth, why)
    me.account = ledger.discard(lost, entry)


def _endings(kind: str) -> list[Option]:
    if kind == "bargain":
        return [Option("fulfilled", "It is kept"), Option("written-off", "It is written off")]
    done = "disproved" if kind == "rumor" else "fulfilled"
    return [
        Option("fulfilled", f"It is {done}"),
        Option("taunted", "Someone taunts about it"),
        Option("answered", f"Taunted, and it is {done}"),
        Option("fooled", "Taunted, and looks a fool"),
    ]


def _adapt(given: Values, table: Table) -> Adaptation:
    owner = OWNER.side(given, table)
    entries = ledger.entries(owner)
    about = [entries[given[ENTRY]]] if given[ENTRY] in entries else entries.values()
    kinds = [entry.kind for entry in about] or ["bargain", "boast"]
    endings = {each.id: each for kind in kinds for each in _endings(kind)}
    fills: Settings = {TAUNTER: ""} if given[ENDING] in _WITHOUT_A_TAUNT else {}
    options = [Option(key, entry_words(each.row, table)) for key, each in entries.items()]
    return Adaptation(
        fills, {ENTRY: options and [ledger.NO_ENTRY, *options], ENDING: [*endings.values()]}
    )


SETTLE = Action(
    "settle",
    "Fulfill, taunt or write off",
    _settle,
    [OWNER, ENTRY, ENDING, TAUNTER],
    [
        Outcome("fulfilled", "Made good", "good"),
        Outcome("taunted", "Taunted"),
        Outcome("answered", "The taunt backfires", "good"),
        Outcome("fooled", "Looks a fool", "bad"),
        Outcome("written-off", "Written off", "bad"),
    ],
    "reputation#ledger",
    button="Apply",
    adapt=_adapt,
    throws=False,
    tracker=True,
)
