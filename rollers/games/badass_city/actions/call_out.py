"""Calling someone out over their Boast, Bargain or Threat, or a Rumor that they spread."""

from rollers.fields import Option, Pick, Switch, Values, read_values
from rollers.games.badass_city.rules import audience, ledger, tally
from rollers.games.badass_city.rules.challenges import CHALLENGED, CHALLENGER, two_sides
from rollers.games.badass_city.rules.exchange import Exchange, on_sheet, whom
from rollers.games.badass_city.rules.ledger import Entry
from rollers.games.badass_city.sheet import boxes, entry_words
from rollers.model import Action, Adaptation, Outcome
from rollers.questions import Choice, Question
from rollers.scripts import Own, Part, Play, script
from rollers.sheets import Table
from rollers.sides import Side
from rollers.words import signed

GROUNDS = Pick("entry", "Over")
SHOWDOWN = Pick(
    "result",
    "What happens",
    [
        Option("won", "The challenger wins"),
        Option("lost", "The challenger loses"),
        Option("no-show", "The other does not show"),
        Option("called", "It is still to be played"),
    ],
)
MADE_GOOD = Switch("made-good", "The entry was fulfilled too", place="later")

_VERDICT = Question("showdown", "How the call-out ends", SHOWDOWN)
_WORTH = Question("worth", "The number on it", boxes.WORTH, words="It was for {}".format)
_ALSO = Question("made-good", "Did the challenge prove it?", MADE_GOOD, words=lambda _: "")


@script
def _call_out(play: Play, given: Values) -> None:
    moves = Exchange(play, "called")
    caller, called = two_sides(moves, given)
    play.begins(f"{caller.name}’s call-out")
    play.cite("BC-3")
    play.aside([caller, called], lambda: _showdown(moves, caller, called))


def _showdown(moves: Exchange, caller: Part, called: Part) -> None:
    play, showdown = moves.play, moves.play.inputs[SHOWDOWN]
    keeper = moves.part(play.every_phone.knows(lambda me: _keeper(me, caller, called).key))
    if showdown == "called":
        moves.news(f"{caller.name} calls {whom(called)} out")
        moves.address(called, "I call you out!")
        showdown = play.every_phone.picks(_VERDICT, own=lambda me: _verdicts(me, caller, called))
    moves.outcome = showdown
    if showdown == "no-show":
        moves.news(f"{called.name} does not show, and loses 1 Score")
        keeper.does(_try_again_tomorrow)
        on_sheet(called, tally.add, boxes.SCORE, -1, f"{called.name} does not show")
        return moves.address(called, "you ducked my call-out")
    news = f"{caller.name} {'wins' if showdown == 'won' else 'loses'} the call-out"
    moves.news(news)
    worth = keeper.says(_WORTH, _discard) if keeper is called or keeper.here else 0
    points = worth if showdown == "won" else -worth
    moves.news(f"{news}: {signed(points)} Score" if worth else news)
    on_sheet(caller, tally.add, boxes.SCORE, points, news)
    return play.aside([keeper], lambda: _pay_on_top(play, keeper))


def _pay_on_top(play: Play, keeper: Part) -> None:
    """The challenge may also have made good what it was about (BC-15)."""

    def entry(me: Own) -> Entry:
        return Entry(me.side, read_values(boxes.LEDGER.columns, me.notes["entry"]))

    def paying(me: Own) -> list[Choice]:
        pays = me.notes and entry(me).kind != "bargain" and audience.supports(me.account, me.side)
        if not pays or "dead" in me.get(boxes.CONDITIONS):
            return []
        return [Choice(f"{me.name} also {entry(me).made_good} it", True, f"+{entry(me).worth}")]

    def pay(me: Own) -> None:
        me.account = ledger.pay_out(me.account, entry(me)).cite("BC-15")
        me.shows(f"{me.name} also {entry(me).made_good} {entry(me).name}")

    if play.inputs[MADE_GOOD] or keeper.may(_ALSO, own=paying):
        keeper.does(pay)


def grounds(caller: Side, called: Side) -> dict[str, Entry]:
    """What the called badass did (BC-3). A Rumor that they spread is on the caller's sheet."""
    said = {key: each for key, each in ledger.entries(called).items() if each.kind != "rumor"}
    return said | {key: e for key, e in ledger.entries(caller).items() if e.kind == "rumor"}


def _keeper(me: Own, caller: Part, called: Part) -> Part:
    """Whose sheet it is on. If this phone was not told of it, the other phone has it."""
    entries = grounds(caller.side, called.side)
    if entry := entries.get(me.inputs[GROUNDS]):
        return caller if entry.kind == "rumor" else called
    if not (caller.here and called.here):
        return called if caller.here else caller
    if entries:
        raise GROUNDS.error("choose the entry that this is about.")
    raise CHALLENGED.error(
        "a call-out needs an open Boast, Threat or Bargain of theirs, or a Rumor about you."
    )


def _verdicts(me: Own, caller: Part, called: Part) -> list[Choice]:
    entry = grounds(caller.side, called.side).get(me.inputs[GROUNDS])
    if me.inputs[GROUNDS] and not entry:
        return []
    fought = [Choice(f"{caller.name} wins", "won"), Choice(f"{caller.name} loses", "lost")]
    ducked = entry and _ducked_today(entry, me.table)
    return [*fought, *[Choice(f"{called.name} does not show", "no-show")] * (not ducked)]


def _ducked_today(entry: Entry, table: Table) -> bool:
    return entry.row[boxes.DUCKED_ON] == table.shared.get(boxes.DAY)


def _try_again_tomorrow(me: Own) -> None:
    entry = ledger.entries(me.side)[me.inputs[GROUNDS]]
    if _ducked_today(entry, me.table):
        raise SHOWDOWN.error("this call-out has been ducked today. Try again the next day.")
    ducked = entry.row.changed({boxes.DUCKED_ON: me.table.shared.get(boxes.DAY)})
    me.account = ledger.rewrite(me.account, entry, ducked)
    me.tell(f"{entry.name} stays open, and can be called again tomorrow.")


def _discard(me: Own) -> int:
    entry = ledger.entries(me.side)[me.inputs[GROUNDS]]
    me.account = ledger.discard(me.account, entry)
    me.notes["entry"] = entry.row.written(boxes.LEDGER.columns)
    return entry.worth


def _adapt(given: Values, table: Table) -> Adaptation:
    entries = grounds(CHALLENGER.side(given, table), CHALLENGED.side(given, table))
    options = [
        Option(key, f"{entry.owner.name}: {entry_words(entry.row, table)}")
        for key, entry in entries.items()
    ]
    return Adaptation(options={GROUNDS: [ledger.NO_ENTRY, *options] if options else []})


CALL_OUT = Action(
    "call-out",
    "Call someone out",
    _call_out,
    [CHALLENGER, CHALLENGED, GROUNDS, SHOWDOWN, MADE_GOOD],
    [
        Outcome("won", "The challenger wins", "good"),
        Outcome("lost", "The challenger loses", "bad"),
        Outcome("no-show", "No show"),
        Outcome("called", "Called out"),
    ],
    "challenges#call-out",
    button="Apply",
    adapt=_adapt,
    throws=False,
    tracker=True,
)
