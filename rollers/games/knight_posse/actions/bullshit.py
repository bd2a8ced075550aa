"""Calling Bullshit: on a deed, a crit or a Rez."""

from collections.abc import Mapping
from typing import Any

from rollers.dice import Dice
from rollers.fields import Field, Number, Option, Pick, Rows, Switch, Values, Who
from rollers.games.knight_posse.data import CRIT_DAMAGE, HIT_DAMAGE
from rollers.games.knight_posse.rules import roll_off as rolls
from rollers.games.knight_posse.rules.costs import (
    FOE,
    WHO,
    dice_left,
    name_of,
    need_alive,
    need_die,
    storyteller_line,
)
from rollers.games.knight_posse.rules.edges import ANY_CREATURE, ANY_KNIGHT, edges_of
from rollers.games.knight_posse.rules.roll_off import EDGES, FOE_EDGES, LOSE, TIE, WIN, Party, Side
from rollers.games.knight_posse.sheet import (
    CALLED_REZ,
    HEALTH,
    KNIGHT_KIND,
    LOOT,
    ZOMBIE,
    is_knight,
)
from rollers.model import Action, Adaptation, Offer, Outcome, Result, applying
from rollers.sheets import TABLE, Sheet, Table

DEED, CRIT, REZ = "deed", "crit", "rez"

CALLER = Who(WHO.name, "Who calls it", kinds=WHO.kinds, nobody="The storyteller, or no sheet")
CALLED = Who(FOE.name, "On whom", kinds=FOE.kinds, nobody=FOE.nobody)
ON = Pick(
    "on",
    "On what",
    [Option(DEED, "A deed"), Option(CRIT, "A crit"), Option(REZ, "A Rez")],
    place="more",
)
REROLLS = Number("rerolls", "Ties rolled again", low=0, high=50, place="later")
# A crit or a Rez is already on the sheets when it is called. These say how to take it back.
SUBJECT = Who("subject", "Who was hit or Rezzed", kinds=FOE.kinds, place="later")
LOST_LOOT = Rows(
    "lost-loot", "Loot lost", LOOT.columns, noun=LOOT.noun, most=LOOT.most, place="later"
)
WAS_ZOMBIE = Switch("was-zombie", "Already a Zombie", place="later")

_VERDICTS = {
    (DEED, WIN): "{caller} says what really happens.",
    (DEED, LOSE): "{called} says what happens.",
    (CRIT, WIN): f"The crit is only a hit: {HIT_DAMAGE} damage, not {CRIT_DAMAGE}.",
    (CRIT, LOSE): "The crit stands.",
    (REZ, WIN): "The Rez fails. Its die and its action stay spent.",
    (REZ, LOSE): "The Rez stands.",
}


def call_offer(
    on: str,
    doer: Sheet | None,
    table: Table,
    subject: Sheet | None = None,
    undo: Mapping[Field[Any], Any] | None = None,
) -> list[Offer]:
    """The offer to call Bullshit on what `doer` just did, if anybody still can."""
    caller = _likely_caller(on, doer, subject, table) if doer or subject else ""
    if caller is None:
        return []
    sets: dict[Field[Any], Any] = {
        CALLER: caller,
        CALLED: doer.id if doer and doer.id != TABLE else "",
        ON: on,
        SUBJECT: subject.id if subject else "",
        **(undo or {}),
    }
    what = {DEED: "it", CRIT: "the crit", REZ: "the Rez"}[on]
    return [Offer(f"Call Bullshit on {what}", sets, (CALLER, EDGES, FOE_EDGES), BULLSHIT.id)]


def _likely_caller(on: str, doer: Sheet | None, subject: Sheet | None, table: Table) -> str | None:
    """Who the call starts out with: a crit's victim, the storyteller (""), or another knight."""

    def able(sheet: Sheet) -> bool:
        return dice_left(sheet, table) != 0 and not (on == REZ and sheet.get(CALLED_REZ))

    if on == CRIT and subject and is_knight(subject) and able(subject):
        return subject.id
    if (doer is None or is_knight(doer)) and able(table.shared):
        return ""
    others = (each for each in table.each(KNIGHT_KIND) if not doer or each.id != doer.id)
    return next((each.id for each in others if each.get(HEALTH) and able(each)), None)


def _parties(inputs: Values, table: Table) -> tuple[Party, Party]:
    caller, called = table.maybe(inputs[CALLER]), table.maybe(inputs[CALLED])
    # Opposite a knight's sheet, the storyteller's dice are counted. Only knights do deeds and
    # Rezzes, so the storyteller can be called on a crit alone.
    if caller is None and is_knight(called):
        caller = table.shared
    elif called is None and caller and inputs[ON] == CRIT:
        called = table.shared

    def party(sheet: Sheet | None, unnamed: str) -> Party:
        edges = edges_of(sheet, ANY_CREATURE if sheet else ANY_KNIGHT)
        return Party(name_of(sheet, unnamed), sheet, edges)

    return party(caller, "The caller"), party(called, "The other side")


def _sides(inputs: Values, table: Table) -> tuple[Side, Side]:
    caller, called = _parties(inputs, table)
    rolls.need_two(caller, called)
    if not _own_crit(inputs):
        need_alive(caller.sheet)
    need_alive(called.sheet)
    need_die(caller.sheet, table)
    if inputs[ON] == REZ and caller.sheet and caller.sheet.get(CALLED_REZ):
        raise CALLER.error(f"{caller.name} has already called Bullshit on a Rez this game.")
    return rolls.line_up(caller, called, inputs, table)


def _own_crit(inputs: Values) -> bool:
    """Whether the caller took this crit, and so may call it even though it killed (KP-16)."""
    return inputs[ON] == CRIT and inputs[CALLER] == inputs[SUBJECT] != ""


def call_bullshit(inputs: Values, dice: Dice, table: Table) -> Result:
    caller, called = sides = _sides(inputs, table)
    on, rounds = inputs[ON], [rolls.roll_off(sides, dice)]
    while rounds[-1].outcome == TIE and len(rounds) <= inputs[REROLLS]:
        rounds.append(rolls.roll_off(sides, dice))
    last = rounds[-1]

    after = rolls.pay(sides, table)
    if on == REZ and caller.sheet:
        after = after.change(caller.sheet, {CALLED_REZ: True})
    if last.outcome == WIN:
        after = _take_back(inputs, after)

    verdict = _VERDICTS.get((on, last.outcome), "Roll again. It costs no more dice.")
    again = Offer("Roll again for free", {REROLLS: REROLLS.within(len(rounds))}, throws=True)
    decided = {
        "KP-1": rounds[0].outcome == TIE,
        "KP-10": on == CRIT and last.outcome == WIN,
        "KP-12": on == REZ,
        "KP-16": _own_crit(inputs) and not table.sheet(inputs[SUBJECT]).get(HEALTH),
    }
    return Result(
        last.outcome,
        f"{caller.name} calls Bullshit on {ON.show(on).replace('A ', 'a ')}",
        steps=[
            *(f"Tied at {each.tally}, and rolled again." for each in rounds[:-1]),
            *(score.words for score in last),
            verdict.format(caller=caller.name, called=called.name),
            *storyteller_line(after, table),
        ],
        fields={"total": last.ours.total, "foe_total": last.theirs.total},
        marks=[mark for each in rounds for mark in each.marks()],
        offers=[again] if last.outcome == TIE else [],
        table=after,
        rulings=[*applying(decided), *rolls.rulings_on(sides)],
    )


def _take_back(inputs: Values, table: Table) -> Table:
    subject = table.maybe(inputs[SUBJECT])
    if subject and inputs[ON] == CRIT:
        health = subject.get(HEALTH) + CRIT_DAMAGE - HIT_DAMAGE  # KP-10
        return table.change(subject, {HEALTH: HEALTH.within(health)})
    if subject and inputs[ON] == REZ:
        loot, zombie = inputs[LOST_LOOT], inputs[WAS_ZOMBIE]
        return table.change(subject, {HEALTH: 0, ZOMBIE: zombie, LOOT: loot})
    return table


def _adapt(inputs: Values, table: Table) -> Adaptation:
    return rolls.offer_edges(*_parties(inputs, table))


BULLSHIT = Action(
    "bullshit",
    "Call Bullshit",
    call_bullshit,
    (
        *(CALLER, EDGES, CALLED, FOE_EDGES, ON, rolls.BONUS, rolls.FOE_BONUS),
        *(REROLLS, SUBJECT, LOST_LOOT, WAS_ZOMBIE),
    ),
    (
        Outcome(WIN, "The call wins", "good"),
        Outcome(TIE, "Tie"),
        Outcome(LOSE, "The call fails", "bad"),
    ),
    at="dice#calling-bullshit",
    button="Call it",
    adapt=_adapt,
    odds=lambda inputs, table: rolls.roll_off_odds(_sides(inputs, table)),
)
