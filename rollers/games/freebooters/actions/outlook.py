"""Who wins a two-sided conflict, and when. Between rounds, its whole state is the two Momentums."""

from collections import Counter
from collections.abc import Mapping
from math import gcd, lcm
from typing import NamedTuple

from rollers.account import Account
from rollers.chances import fraction, percent
from rollers.dice import Dice
from rollers.fields import Values
from rollers.games.freebooters.data import MOMENTUM_DICE
from rollers.games.freebooters.rules.corners import (
    both_fighters,
    foe_corner,
    from_sheets,
    your_corner,
)
from rollers.games.freebooters.rules.odds import band_odds, challenges, scores, totals
from rollers.games.freebooters.rules.rolls import Fighter, raised
from rollers.model import Action, Grid, Outcome, Result
from rollers.sheets import Table

YOU, FOE = your_corner("Your side", "d12,d6", required=False), foe_corner("Foe", "main")

# Enough for both sides to climb the whole ladder, and for one of them then to win.
ROUNDS_SHOWN = 2 * (len(MOMENTUM_DICE) - 1) + 1

State = tuple[int, int] | str
"""Each side's Momentum or, once it is over, the winner."""
Chain = dict[State, Counter[State]]
WINNERS = ("you", "foe")
_ROUNDS = "rounds"


class Outlook(NamedTuple):
    """`wins` and `rounds`, the mean length, are both over the sum of `wins`.

    endings: for each round, the ways that each side wins in it, and the ways there are in all.
    """

    wins: tuple[int, int]
    rounds: int
    endings: list[tuple[int, int, int]]


def outlook(you: Fighter, foe: Fighter, table: Table) -> Outlook:
    start = you.momentum, foe.momentum
    chain = _chain((you, foe), table.reads_other("FB-1"), table.reads_other("FB-7"))
    end = _solve(chain, start)
    return Outlook((end["you"], end["foe"]), end[_ROUNDS], _endings(chain, start))


def _chain(pair: tuple[Fighter, Fighter], highest_stands: bool, loser_drops: bool) -> Chain:
    """Where one round can lead from each state that the conflict can reach."""
    rolls = [{die: scores(one._replace(momentum=die)) for die in MOMENTUM_DICE} for one in pair]
    responses = [{die: totals(found) for die, found in side.items()} for side in rolls]

    def after(held: tuple[int, int], winner: int) -> State:
        dice = [0, 0] if loser_drops else list(held)
        dice[winner] = raised(held[winner])
        return dice[0], dice[1]

    def one_round(held: tuple[int, int]) -> Counter[State]:
        found: Counter[State] = Counter()
        # Openings that tie on both dice are rolled again, so they simply drop out.
        leads = challenges([rolls[0][held[0]], rolls[1][held[1]]], highest_stands)
        for maker, other in ((0, 1), (1, 0)):
            response = responses[other][held[other]]
            scale = responses[maker][held[maker]].total()  # puts both sides over one denominator
            leads_to = {
                "out": WINNERS[maker],
                "loses": after(held, maker),
                "gains": after(held, other),
                "wins": WINNERS[other],
            }
            for number, ways in leads[maker].items():
                for name, count in band_odds(response, number, held[other], held[maker]).items():
                    found[leads_to[name]] += ways * count * scale
        return _reduced(found)

    chain: Chain = {}
    pending: list[State] = [(pair[0].momentum, pair[1].momentum)]
    while pending:
        state = pending.pop()
        if isinstance(state, tuple) and state not in chain:
            chain[state] = one_round(state)
            pending += chain[state]
    return chain


def _solve(chain: Chain, start: State) -> Counter[State]:
    """Splice every other state out of the chain. This stays exact even if states can recur."""
    rows = {state: row + Counter({_ROUNDS: row.total()}) for state, row in chain.items()}
    for state in sorted(rows, reverse=True):
        if state == start:
            continue
        gone = rows.pop(state)
        del gone[state]
        total = gone.total() - gone[_ROUNDS]
        for earlier, row in rows.items():
            if ways := row.pop(state, 0):
                rows[earlier] = _reduced(_times(row, total) + _times(gone, ways))
    return rows[start]


def _endings(chain: Chain, start: State) -> list[tuple[int, int, int]]:
    going, total = Counter({start: 1}), 1
    endings: list[tuple[int, int, int]] = []
    while going and len(endings) < ROUNDS_SHOWN:
        common = lcm(*(chain[state].total() for state in going))
        reached: Counter[State] = Counter()
        for state, ways in going.items():
            reached += _times(chain[state], ways * (common // chain[state].total()))
        total *= common
        endings.append((reached.pop("you", 0), reached.pop("foe", 0), total))
        going = reached
    return endings


def _times(row: Mapping[State, int], factor: int) -> Counter[State]:
    return Counter({state: ways * factor for state, ways in row.items()})


def _reduced(row: Counter[State]) -> Counter[State]:
    shared = gcd(*row.values())
    return Counter({state: ways // shared for state, ways in row.items() if ways})


def _look_up(inputs: Values, dice: Dice, table: Table) -> Result:
    you, foe = both_fighters(YOU, FOE, inputs, table)
    wins, rounds, endings = outlook(you, foe, table)
    total = sum(wins)
    rows, over, before = [], 0, 1
    for number, (yours, theirs, ways) in enumerate(endings, 1):
        over, before = over * (ways // before) + yours + theirs, ways
        rows.append([str(number), *(percent(each, ways) for each in (yours, theirs, over))])
    account = Account(table).tell(
        f"A conflict lasts {rounds / total:.1f} rounds on average.",
        "This assumes two sides, the same Forms on every roll, and no concession.",
        "Each round has new openings, and the better one stands as the challenge.",
    )
    if over < before:
        account = account.tell(
            f"The chance of more than {len(rows)} rounds: {percent(before - over, before)}."
        )
    account = account.cite("FB-1", "FB-4", "FB-7").report(
        wins=dict(zip(WINNERS, (fraction(each, total) for each in wins), strict=True)),
        mean_rounds=fraction(rounds, total),
        rounds=[
            {"you": fraction(yours, ways), "foe": fraction(theirs, ways)}
            for yours, theirs, ways in endings
        ],
    )
    return account.result(
        "outlook",
        f"{you.name} against {foe.name}",
        f"{you.name} wins {percent(wins[0], total)}, {foe.name} {percent(wins[1], total)}",
        grid=Grid(
            "The chance of winning in each round", ("Round", "You", "Foe", "Over by then"), rows
        ),
    )


OUTLOOK = Action(
    "outlook",
    "Who wins the whole conflict?",
    _look_up,
    (*YOU.fields, *FOE.fields),
    (Outcome("outlook", "The exact odds"),),
    "odds#outlook",
    button="Show",
    adapt=lambda inputs, table: from_sheets((YOU, FOE), inputs, table),
    throws=False,
    forecast=True,
    slow=True,
)
