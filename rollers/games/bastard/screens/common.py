"""The pieces that both seats have: the three parts of a call, and the static dice."""

from typing import Any

from rollers.fields import Field, Number, Switch
from rollers.games.bastard.actions.statics import BACK
from rollers.games.bastard.data import HIGHEST_CAP
from rollers.games.bastard.rules.inputs import ABILITY, CAP, NEEDED, POOL, STATIC, TASKS, WHO
from rollers.games.bastard.rules.story import some_dice
from rollers.games.bastard.sheet import LENT, STATICS, TASK, TASK_DICE, by_task, party_tasks
from rollers.pieces import Piece, Row, Seat, Select, Start
from rollers.sheets import TABLE, VOICE

Sets = dict[Field[Any], Any]

_USUAL = range(1, 6)
_LIKELIEST = range(1, 4)
# One success from 2 dice is the text's normal task.
KEPT_CAP = Number(CAP.name, CAP.label, 2, low=1, high=HIGHEST_CAP, keeps=True)
_TERMS: tuple[Field[Any], ...] = (ABILITY, NEEDED, KEPT_CAP, POOL)
BY_HAND = Switch("by-hand", "The call was set on this screen")
RECKONING = Start("The reckoning", "reckoning")


def term(seat: Seat, values: Sets) -> Select:
    """Change one term of a call. The rest stay as shown, even if they came from another seat."""
    shown = (each for each in _TERMS if each.name in seat.selected)
    return Select({**{each: seat.chose(each) for each in shown}, **values, BY_HAND: True})


def needed_row(seat: Seat) -> Row:
    """The usual numbers, and a last tile that counts on from them."""
    needed, high = seat.chose(NEEDED), seat.chose(NEEDED) > _USUAL[-1]
    tiles = [Piece("tile", str(n), term(seat, {NEEDED: n}), on=n == needed) for n in _USUAL]
    further = term(seat, {NEEDED: NEEDED.within(max(needed, _USUAL[-1]) + 1)})
    last = Piece("tile", str(needed) if high else "…", further, note="tap: +1" * high, on=high)
    return Row([*tiles, last], "Successes needed", len(tiles) + 1)


def other_numbers(seat: Seat) -> list[Piece]:
    """The two that the next call is likeliest to need, if it does not need the same."""
    others = [each for each in _LIKELIEST if each != seat.chose(NEEDED)][:2]
    return [Piece("chip", f"{each} needed", term(seat, {NEEDED: each})) for each in others]


def cap_row(seat: Seat) -> Row:
    cap = seat.chose(KEPT_CAP)
    taps = {n: term(seat, {KEPT_CAP: n, POOL: n}) for n in range(1, HIGHEST_CAP + 1)}
    tiles = [Piece("tile", some_dice(n), tap, on=n == cap) for n, tap in taps.items()]
    return Row(tiles, "Up to", len(tiles))


def counter(
    field: Number, count: int, most: int, more: str, counted: str, shared: bool = False
) -> list[Piece]:
    """A chip that adds one, after a chip that shows the count and clears it."""
    shown = [Piece("chip", counted, Select({field: 0}, shared), on=True)] if count else []
    return shown + [Piece("chip", more, Select({field: count + 1}, shared))] * (count < most)


def terms(seat: Seat) -> Sets:
    return {ABILITY: seat.chose(ABILITY), CAP: seat.chose(KEPT_CAP), STATIC: static_ticked(seat)}


def static_ticked(seat: Seat) -> int:
    tasks = party_tasks(seat.table)
    ticked = sum(tasks[key].dice for key in seat.chose(TASKS) if key in tasks)
    return STATIC.within(seat.chose(STATIC) + ticked)


def task_chips(seat: Seat) -> list[Piece]:
    return [
        Piece("chip", f"{task} −{dice}", seat.toggled(TASKS, key), on=key in seat.chose(TASKS))
        for key, (task, dice) in party_tasks(seat.table).items()
    ]


def static_rules(seat: Seat) -> list[Start]:
    """Note an ally's static dice, and take back those or the seat's own."""
    own = [] if seat.sheet.id == TABLE else [("Take back", seat.sheet.id, seat.sheet.get(STATICS))]
    return [
        Start("Note an ally's static dice", "set-aside", {WHO: VOICE}, [TASK, TASK_DICE]),
        *(
            Start(f"{verb}: {task}", "set-aside", {WHO: who, TASK: task, BACK: True})
            for verb, who, rows in (*own, ("Give back", VOICE, seat.table.shared.get(LENT)))
            for task, _ in by_task(rows).values()
        ),
    ]
