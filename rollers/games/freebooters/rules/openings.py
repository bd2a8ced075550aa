"""The openings of a whole conflict: choosing Forms, rolling them, and finding whose roll stands."""

from collections.abc import Sequence

from rollers.games.freebooters.rules import calls
from rollers.games.freebooters.rules.calls import ENTRANT, FIGHTERS, Openings
from rollers.games.freebooters.rules.fight import Entrant, Fight, forms_by_row
from rollers.games.freebooters.rules.rolls import lead, throw, tie_break_words
from rollers.model import Mark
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
        question = calls.forms_to_open(f"Round {fight.round}: choose two Forms")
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
        among = sum(each.part.here for each in rolling.values())
        high = open_with(me, rolling[me.part.key], among)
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


def open_with(me: Own, entrant: Entrant, among: int = 1) -> int:
    """The lower die and the die sizes are said only if they come to matter."""
    if entrant.deleted:
        return 0
    rolled = throw(entrant.fighter(me), me.dice, among=among)
    me.tell(rolled.words())
    me.mark(*rolled.marks())
    me.cite(*rolled.rulings)
    me.notes |= {"low": rolled.score[1], "sizes": sum(rolled.fighter.dice)}
    me.notes["marks"] = rolled.marks(tied=True)
    return rolled.total


def best_stands(fight: Fight) -> None:
    play, waiting = fight.play, fight.yet_to_act
    highest_stands = play.table.reads_other("FB-1")
    top = max(each.high for each in waiting)
    if len(level := [each for each in waiting if each.high == top]) > 1:
        _consult_the_lower_dice(fight, [each for each in level if not each.low], top)
    leaders, number, tied = lead([(each.high, each.low) for each in waiting], highest_stands)
    best = [waiting[place] for place in leaders]
    play.report(challenger=best[0].part.id if number else None, challenge=number)
    if number is None:
        _announce(fight, f"{listed(each.name for each in best)} tie on both dice")
        play.cite("FB-2")
        for each in best:
            each.high = each.low = 0
        return
    if tied:
        play.tell(tie_break_words((top, best[0].low), highest_stands))
    play.cite({"FB-1": tied, "FB-12": len(fight.left) > 2})
    _announce(fight, f"{best[0].name} challenges with {number}", best[0])
    fight.stands(best[0], number)


def _consult_the_lower_dice(fight: Fight, level: Sequence[Entrant], top: int) -> None:
    def lower(me: Own) -> int:
        me.mark(*(Mark(*each) for each in me.notes.get("marks", ())))
        return int(me.notes["low"])

    lows = fight.play.each_says([each.part for each in level], calls.lower_die(top), lower)
    for each, low in zip(level, lows, strict=True):
        each.low = low


def _announce(fight: Fight, news: str, leader: Entrant | None = None) -> None:
    """After a response, the next challenge does not take that one's headline."""
    if fight.news:
        fight.play.tell(f"{news}.")
    elif leader:
        fight.leads(leader, news)
    else:
        fight.shows("tie", news)
