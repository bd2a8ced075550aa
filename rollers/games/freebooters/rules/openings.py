"""The openings of a whole conflict: choosing Forms, rolling them, and finding whose roll stands."""

from collections.abc import Sequence

from rollers.games.freebooters.rules import calls
from rollers.games.freebooters.rules.calls import ENTRANT, FIGHTERS, Openings, TieBreak
from rollers.games.freebooters.rules.fight import Entrant, Fight, forms_by_row
from rollers.games.freebooters.rules.rolls import challenge_words, standing, throw, tie_break_words
from rollers.model import WAITING, Mark
from rollers.questions import Choice
from rollers.scripts import Own
from rollers.words import listed


def ask_for_forms(fight: Fight) -> bool:
    """One tap on each phone that rolls. False if somebody concedes instead."""
    play, rolling = fight.play, fight.yet_to_roll
    everyone, here = rolling == fight.left, [each for each in rolling if each.part.here]
    rolls = "opening" + "s" * (len(here) > 1)
    roll = Choice(
        f"Roll {rolls} for round {fight.round}" if everyone else "Roll off the tie",
        Openings(fighters=calls.rows_of((each.part.id, each.forms) for each in here)),
        asks=[FIGHTERS],
        same_as=(calls.WHOLE_CONFLICT, {}),
        main=True,
    )

    def ask() -> None:
        what = "tap a name to change Forms" if len(here) > 1 else "choose two Forms"
        question = calls.forms_to_open(f"Round {fight.round}: {what}")
        concede = Choice("Concede", Openings(conceding=True))
        conceding, rows = play.every_phone.picks(question, [roll, *[concede] * everyone])
        chosen = dict(zip((row[ENTRANT] for row in rows), forms_by_row(rows), strict=True))
        for each in here:
            each.forms = chosen.get(each.part.id, each.forms)
        if conceding:
            fight.somebody_concedes()

    play.aside([each.part for each in rolling], ask)
    return rolling == fight.yet_to_roll


def roll_openings(fight: Fight) -> None:
    play, rolling = fight.play, {each.part.key: each for each in fight.yet_to_roll}
    play.begins(f"Round {fight.round}: opening rolls")
    play.cite({"FB-4": fight.round > 1})
    own: list[str] = []

    def roll(me: Own) -> int:
        here = [each.name for each in rolling.values() if each.part.here]
        high = open_with(me, rolling[me.part.key], _caption(me.name, here))
        own.append(f"{me.name} opens with {high}")
        me.shows(listed(own))
        return high

    first = not fight.news
    momentum = min((each.momentum for each in rolling.values() if not each.part.here), default=0)
    parts = [each.part for each in rolling.values()]
    highs = play.each_says(parts, calls.opening(momentum, first=first), roll)
    for each, high in zip(rolling.values(), highs, strict=True):
        each.high = high
    if leaving := [each for each in rolling.values() if not each.high]:
        fight.concede(leaving)
    else:
        fight.news = None


def _caption(name: str, here: Sequence[str]) -> str:
    """Whose dice they are, if several roll here. A crowd has room for only a word each."""
    # Cutting a right-to-left name would lose the marks that isolate it.
    words = {each: each.split()[0] for each in here if each.isascii()}
    return words[name] if len({*words.values()}) == len(here) > 2 else name * (len(here) > 1)


def open_with(me: Own, entrant: Entrant, whose: str = "") -> int:
    """The lower die and the die sizes are said only if they come to matter."""
    if entrant.deleted:
        return 0
    rolled = throw(entrant.fighter(me), me.dice, whose)
    me.tell(rolled.words())
    me.mark(*rolled.marks())
    me.cite(*rolled.rulings)
    me.notes |= {"low": rolled.score[1], "sizes": sum(rolled.fighter.dice)}
    me.notes |= {"marks": rolled.marks(tied=True), "boost": rolled.boost}
    me.notes["dice"] = " + ".join(f"d{sides}" for sides in rolled.fighter.dice)
    return rolled.total


def best_stands(fight: Fight) -> None:
    play, highest_stands = fight.play, fight.play.table.reads_other("FB-1")
    top = max(each.high for each in fight.yet_to_act)
    level = [each for each in fight.yet_to_act if each.high == top]
    if tied := len(level) > 1:
        _break_the_tie(fight, level, top)
    best = top, max(each.low for each in level)
    leader, *equals = leaders = [each for each in level if each.low == best[1]]
    if equals:
        _announce(fight, f"{listed(each.name for each in leaders)} tie on both dice")
        play.report(challenger=None, challenge=None)
        play.cite("FB-2")
        for each in leaders:
            each.high = each.low = 0
        return
    number = standing(best, tied, highest_stands)
    if tied:
        play.tell(tie_break_words(best, highest_stands))
    play.report(challenger=leader.part.id, challenge=number)
    play.cite({"FB-1": tied, "FB-12": len(fight.left) > 2})
    _announce(fight, challenge_words(leader.name, best, tied, highest_stands), leader)
    fight.stands(leader, number)


def _break_the_tie(fight: Fight, level: Sequence[Entrant], top: int) -> None:
    """The lower dice are said. If two are level, other phones hear only who wins, and with what."""
    play, unsaid = fight.play, [each for each in level if not each.low]
    parts = [each.part for each in unsaid]

    def lower(me: Own) -> int:
        low, boost = int(me.notes["low"]), me.notes.get("boost", 0)
        me.mark(*(Mark(*each) for each in me.notes.get("marks", ())))
        if not fight.news:
            added = f", + {boost} Momentum = {low}" if boost else ""
            me.shows(f"Tied on {top}: {me.name}’s lower die is {low - boost}{added}")
        return low

    def compare() -> TieBreak:
        lows = play.each_says(parts, calls.lower_die(top), lower)
        for each, low in zip(unsaid, lows, strict=True):
            each.low = low
        best = max(level, key=lambda each: each.low)
        return TieBreak(best.part.key, best.low) if len({*lows}) > 1 else TieBreak()

    if not fight.news:
        play.shows(WAITING.id, f"Tied on {top}: who wins it?")
    if len(unsaid) == len(level) == 2:
        winner, low = play.between(parts, calls.tie_winner(parts, top), compare)
        for each in (each for each in level if each.part.key == winner):
            each.low = low
    else:
        compare()


def _announce(fight: Fight, news: str, leader: Entrant | None = None) -> None:
    """After a response, the next challenge does not take that one's headline."""
    if fight.news:
        fight.play.tell(f"{news}.")
    elif leader:
        fight.leads(leader, news)
    else:
        fight.shows("tie", news)
