"""The Loot vote, die-offs and the final standings."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from rollers.dice import Dice
from rollers.fields import Field, Number, Option, Picks, Text, Values
from rollers.games.knight_posse import data
from rollers.games.knight_posse.sheet import ACT, KNIGHT_KIND, LOOT, LOOT_USE, loot_name
from rollers.model import Action, Adaptation, Grid, Mark, Offer, Outcome, Result
from rollers.sheets import NAME, Sheet, Table
from rollers.words import InputError, counted, listed

_PLACES = ("first", "second", "third")

LEADERS = Picks("leaders", "Most votes", hint="On a tie, tick everybody in it")
PRIZE = Text("name", "Name of the Loot", place="more")
PRIZE_USE = Text("use", LOOT_USE.label, hint=LOOT_USE.hint, place="more")
PLACED = Picks("placed", "Already placed in this vote", place="later")
TIED = Picks("tied", "Who is tied")
HOW_MANY = Number("players", "Players tied", 2, low=2, high=20)


class DieOff(NamedTuple):
    """`winner` is a place in the list of names."""

    winner: int
    steps: list[str]
    marks: list[Mark]


def die_off(names: Sequence[str], dice: Dice) -> DieOff:
    """The highest die wins, and those who share it roll again. It costs no dice (KP-15)."""
    running: Sequence[int] = range(len(names))
    steps: list[str] = []
    marks = []
    while len(running) > 1:
        faces = {place: dice.throw(data.SIDES, names[place]) for place in running}
        best = max(faces.values())
        running = [place for place in faces if faces[place] == best]
        top = Mark("wins", "good") if len(running) == 1 else Mark("tie")
        marks += [top if face == best else Mark() for face in faces.values()]
        throws = ", ".join(f"{names[place]} {face}" for place, face in faces.items())
        steps.append(f"{'Tied again, so' if steps else 'Die-off'}: {throws}.")
    return DieOff(running[0], steps, marks)


def posse(table: Table) -> list[Sheet]:
    knights = table.party(KNIGHT_KIND)
    if not knights:
        raise InputError("There are no knights yet. Add them under Sheets and trackers.")
    return knights


def _choices(knights: Sequence[Sheet]) -> list[Option]:
    return [Option(knight.id, knight.name) for knight in knights]


def vote(inputs: Values, dice: Dice, table: Table) -> Result:
    knights = posse(table)
    leaders = [table.sheet(each) for each in inputs[LEADERS]]
    if not leaders:
        raise LEADERS.error("tick the knight with the most votes, or all who tie for it.")
    if len(inputs[PLACED]) >= len(_PLACES):
        raise PLACED.error(f"only {len(_PLACES)} places win Loot.")
    tie = die_off([leader.name for leader in leaders], dice)
    winner, act = leaders[tie.winner], table.shared.get(ACT)
    if len(winner.get(LOOT)) == LOOT.most:
        raise InputError(f"{winner.name} already has {LOOT.most} pieces of Loot, a sheet's limit.")
    piece = Values({NAME: inputs[PRIZE].strip() or f"Act {act} Loot", LOOT_USE: inputs[PRIZE_USE]})

    placed = (*inputs[PLACED], winner.id)
    offers = [Offer("Name the Loot", asks=(PRIZE, PRIZE_USE))]
    if len(placed) < min(len(_PLACES), len(knights)):
        label = f"Award {_PLACES[len(placed)]} place"
        offers.append(Offer(label, {PLACED: placed}, (LEADERS,), "loot"))
    use = inputs[PRIZE_USE].strip() or "anything to do with the winning deed"
    return Result(
        "awarded",
        f"Act {act} Loot vote, {_PLACES[len(placed) - 1]} place",
        f"{winner.name} wins Loot",
        [*tie.steps, f"{loot_name(piece)}: +{data.EDGE} to {use}."],
        {"winner": winner.name},
        tie.marks,
        [*offers, after_the_vote(table)],
        table.change(winner, {LOOT: (*winner.get(LOOT), piece)}),
    )


def after_the_vote(table: Table) -> Offer:
    act = table.shared.get(ACT)
    if act < data.ACTS_IN_STORY:
        return Offer(f"Start Act {act + 1}", action="new-act")
    return Offer("Final standings", action="standings")


def _adapt_vote(inputs: Values, table: Table) -> Adaptation:
    knights = table.party(KNIGHT_KIND)
    unplaced = [knight for knight in knights if knight.id not in inputs[PLACED]]
    return Adaptation(options={LEADERS: _choices(unplaced), PLACED: _choices(knights)})


def break_tie(inputs: Values, dice: Dice, table: Table) -> Result:
    names = [table.sheet(each).name for each in inputs[TIED]]
    if len(names) == 1:
        raise TIED.error("a tie takes two. Tick somebody else as well.")
    names = names or [f"Player {place}" for place in range(1, inputs[HOW_MANY] + 1)]
    tie = die_off(names, dice)
    winner = names[tie.winner]
    return Result(
        "settled",
        "Die-off",
        f"{winner} wins",
        tie.steps,
        {"winner": winner},
        tie.marks,
        rulings=["KP-15"],
    )


def _adapt_tie(inputs: Values, table: Table) -> Adaptation:
    fills: dict[Field[Any], Any] = {HOW_MANY: HOW_MANY.default} if inputs[TIED] else {}
    return Adaptation(fills, {TIED: _choices(table.party(KNIGHT_KIND))})


def standings(inputs: Values, dice: Dice, table: Table) -> Result:
    ranked = sorted(posse(table), key=lambda knight: -len(knight.get(LOOT)))
    hauls = [len(knight.get(LOOT)) for knight in ranked]
    leaders = ranked[: hauls.count(hauls[0])]
    tied, names = len(leaders) > 1, listed(leader.name for leader in leaders)
    most = counted(hauls[0], "piece")
    decider = Offer("Die-off for the win", {TIED: tuple(one.id for one in leaders)}, (), "die-off")
    return Result(
        "tied" if tied else "leader",
        "Standings",
        f"{names} tie on {most} of Loot" if tied else f"{names} is top, with {most} of Loot",
        fields={"leaders": [leader.name for leader in leaders]},
        offers=[decider] if tied else [],
        rulings=["KP-15"] if tied else [],
        grid=Grid(
            "Whoever ends the Story with the most Loot wins",
            ("Knight", "Loot", "Place"),
            [
                (knight.name, str(haul), str(hauls.index(haul) + 1))
                for knight, haul in zip(ranked, hauls, strict=True)
            ],
        ),
    )


VOTE = Action(
    "loot",
    "Loot vote",
    vote,
    (LEADERS, PRIZE, PRIZE_USE, PLACED),
    (Outcome("awarded", "Loot awarded", "good"),),
    at="loot#vote",
    button="Award",
    adapt=_adapt_vote,
    has_odds=False,
    tracker=True,
)

DIE_OFF = Action(
    "die-off",
    "Die-off",
    break_tie,
    (TIED, HOW_MANY),
    (Outcome("settled", "Settled"),),
    at="loot#die-off",
    adapt=_adapt_tie,
    has_odds=False,
)

STANDINGS = Action(
    "standings",
    "Standings",
    standings,
    (),
    (Outcome("leader", "One knight is top", "good"), Outcome("tied", "A tie at the top")),
    at="loot#winning",
    button="Count",
    throws=False,
    tracker=True,
)
