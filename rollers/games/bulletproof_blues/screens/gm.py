"""The GM's seat: the difficulties and every foe, or one foe's ranks."""

from collections.abc import Sequence
from typing import Any

from rollers.fields import Field, Values
from rollers.games.bulletproof_blues import data, sheet
from rollers.games.bulletproof_blues.actions import calculator
from rollers.games.bulletproof_blues.actions.attacks import DEFENDS_WITH
from rollers.games.bulletproof_blues.actions.plot_points import CAUSE, GAIN, NEW_SESSION
from rollers.games.bulletproof_blues.actions.plot_points import WHO as EARNER
from rollers.games.bulletproof_blues.actions.tasks import DIFFICULTY, SET_DIFFICULTY, TASK
from rollers.games.bulletproof_blues.rules import task_roll
from rollers.games.bulletproof_blues.screens import fighter, panels
from rollers.games.bulletproof_blues.screens.plan import HEARD, Plan
from rollers.games.bulletproof_blues.screens.selections import (
    ATTACKING,
    BACK,
    FOE,
    HIT,
    LIFT,
    PANEL,
    chip,
)
from rollers.games.bulletproof_blues.sheet import GMC, HERO, WHO
from rollers.pieces import Add, Make, Piece, Row, Screen, Seat, Select, Show, Start
from rollers.sheets import NAME, Sheet
from rollers.words import counted

# Each has one rank in every attribute (BB-14).
_NEW_FOES = {"Thug": 2, "Agent": 4, "Villain": 6, "Titan": 9}
_IDEAS = ("foe", "place", "complication")
_MOST_CARDS, _MOST_NEXT = 2, 3


def screen(seat: Seat) -> Screen:
    foes = sorted(seat.table.each(GMC), key=lambda foe: not sheet.endurance_left(foe))
    chosen = next((foe for foe in foes if foe.id == seat.chose(FOE)), None)
    if chosen:
        whole = _one_foe(Plan(seat, chosen), foes)
    else:
        whole = _lifting(seat) if seat.chose(PANEL) == LIFT else _overview(seat, foes)
    return whole._replace(next=_next(foes, chosen), board=[_card(foe) for foe in foes])


def _next(foes: Sequence[Sheet], chosen: Sheet | None) -> list[Piece]:
    """In a fight, a hit on a foe or the next foe's turn. Otherwise, the next difficulty."""
    standing = [foe for foe in foes if sheet.endurance_left(foe)]
    if not standing:
        usual = [*data.DIFFICULTIES.items()][:_MOST_NEXT]
        return [Piece("chip", name.capitalize(), _set(name, n)) for name, n in usual]
    at = standing.index(chosen) if chosen in standing else 0
    turns = standing[at:] + standing[:at]
    others = [Piece("chip", f"{foe.name}’s turn", _focus(foe)) for foe in turns[1:2]]
    return [*(_is_hit(foe, chosen) for foe in turns[:_MOST_NEXT]), *others]


def _overview(seat: Seat, foes: Sequence[Sheet]) -> Screen:
    difficulties = [
        Piece("tile", name.capitalize(), _set(name, n), str(n))
        for name, n in data.DIFFICULTIES.items()
    ]
    lift = Piece("tile", "Can they lift it?", Select({PANEL: LIFT}), "?")
    hint = Piece("line", "Tap a difficulty to call it out, or add a foe.")
    standing = [foe for foe in foes if sheet.endurance_left(foe)]
    names = [_name(foe) for foe in foes[_MOST_CARDS:]]
    rows = [
        Row([*difficulties, lift], columns=3),
        Row([_card(foe) for foe in foes[:_MOST_CARDS]] or [hint], columns=1),
        Row([*(_is_hit(foe) for foe in standing[:_MOST_CARDS]), *names]),
        Row([_new_foe(name, rank) for name, rank in _NEW_FOES.items()], "A plain foe, by rank", 4),
        Row([Piece("chip", each.capitalize(), Make(each)) for each in _IDEAS], "Make one up", 3),
    ]
    line = f"{counted(len(standing), 'foe')} standing" if foes else "No foes yet"
    if not standing:
        sets: dict[Field[Any], Any] = {WHO: "", task_roll.RANK: data.AVERAGE_HUMAN}
        go = Start("Roll rank 2 against 12", TASK.id, sets)
        return Screen(line, (), rows, go, (task_roll.EXTREME, task_roll.SUCCESS), _more(seat))
    # No selection is in view here, so none counts.
    plan = Plan(seat._replace(selected={}), standing[0])
    return Screen(line, (), rows, plan.start, plan.wins, _more(seat))


def _one_foe(plan: Plan, foes: Sequence[Sheet]) -> Screen:
    foe = plan.actor
    others = [_name(each) for each in foes if each.id != foe.id]
    names = Row([chip("‹ All", {FOE: ""}), Piece("chip", foe.name, Show(foe.id), on=True), *others])
    rows = [names, *fighter.ranks(plan), fighter.against(plan), fighter.switches(plan)]
    state = fighter.defenses(foe) if sheet.endurance_left(foe) else "out of the fight"
    return fighter.screen(plan, f"{foe.name}: {state}", fighter.vitals(foe), rows, _more(plan.seat))


def _lifting(seat: Seat) -> Screen:
    brawn = seat.chose(calculator.BRAWN)
    lifter: dict[Field[Any], Any] = {WHO: "", calculator.BRAWN: brawn}
    chips = [chip(str(each), {calculator.BRAWN: each}, each == brawn) for each in data.RANKS]
    rows = [Row(chips, "Their Brawn", 7), panels.weights(lifter, brawn, seat.table), Row([BACK])]
    return Screen("Can they lift it?", (), rows, panels.lift_anything(lifter), (), _more(seat))


def _focus(foe: Sheet) -> Select:
    return Select(
        {FOE: foe.id, task_roll.USING: "", ATTACKING: True, DEFENDS_WITH: "", HEARD: None}
    )


def _set(name: str, difficulty: int) -> Start:
    return Start(name, SET_DIFFICULTY.id, {DIFFICULTY: difficulty})


def _is_hit(foe: Sheet, chosen: Sheet | None = None) -> Piece:
    tap = Select({**({} if foe == chosen else _focus(foe).values), PANEL: HIT})
    alike = foe.get(sheet.PROWESS) == foe.get(sheet.AGILITY)
    note = f"on {task_roll.opposed('', foe.get(sheet.AGILITY)).difficulty}"
    return Piece("chip", f"{foe.name} is hit", tap, note=note if alike else fighter.defenses(foe))


def _card(foe: Sheet) -> Piece:
    left = sheet.endurance_left(foe)
    note = fighter.defenses(foe) if left else "Out of the fight"
    pips = (left, foe.get(sheet.ENDURANCE))
    return Piece("card", foe.name, _focus(foe), note=note, pips=pips, dim=not left)


def _name(foe: Sheet) -> Piece:
    out = not sheet.endurance_left(foe)
    return Piece("chip", foe.name, _focus(foe), note="out" if out else "", dim=out)


def _new_foe(name: str, rank: int) -> Piece:
    values = Values({NAME: name, **dict.fromkeys(sheet.ATTRIBUTES, rank)})
    return Piece("chip", f"{name} {rank}", Add(GMC, values))


def _more(seat: Seat) -> list[Start]:
    anybody: dict[Field[Any], Any] = {WHO: ""}
    return [
        Start("Set another difficulty", SET_DIFFICULTY.id, {}, (DIFFICULTY,)),
        Start("Roll any rank", TASK.id, anybody, (task_roll.RANK, DIFFICULTY)),
        Start(calculator.LOOK_UP.title, calculator.LOOK_UP.id, anybody, (calculator.RANK,)),
        Start("What rank does it take?", calculator.RANK_NEEDED.id, {}, (calculator.AMOUNT,)),
        *(
            Start(f"Give {hero.name} a plot point", GAIN.id, {EARNER: hero.id}, (CAUSE,))
            for hero in seat.table.each(HERO)
        ),
        Start(NEW_SESSION.title, NEW_SESSION.id),
    ]
