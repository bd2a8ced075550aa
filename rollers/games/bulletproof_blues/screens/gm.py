"""The GM's seat: the difficulties and every foe, or one foe's ranks."""

from collections.abc import Sequence

from rollers.fields import Switch, Text, Values
from rollers.games.bulletproof_blues import data, sheet
from rollers.games.bulletproof_blues.actions import calculator
from rollers.games.bulletproof_blues.actions.attacks import DEFENDS_WITH
from rollers.games.bulletproof_blues.actions.plot_points import CAUSE, GAIN, NEW_SESSION
from rollers.games.bulletproof_blues.actions.plot_points import WHO as EARNER
from rollers.games.bulletproof_blues.actions.tasks import DIFFICULTY, SET_DIFFICULTY, TASK
from rollers.games.bulletproof_blues.rules.task_roll import RANK, USING, WINS
from rollers.games.bulletproof_blues.screens import fighter, panels
from rollers.games.bulletproof_blues.screens.panels import HIT, LIFT, PANEL
from rollers.games.bulletproof_blues.screens.plan import ATTACKING, HEARD, Plan, chip
from rollers.games.bulletproof_blues.sheet import CALLED, GMC, HERO, WHO
from rollers.pieces import Add, Make, Piece, Row, Screen, Seat, Select, Show, Start
from rollers.sheets import NAME, Sheet
from rollers.words import counted

FOE = Text("foe", "Foe", keeps=True)
_FALLEN = Switch("fallen", "It was out already when it was tapped")

# Each has one rank in every attribute (BB-14).
_NEW_FOES = {"Thug": 2, "Agent": 4, "Villain": 6, "Titan": 9}
_IDEAS = ("foe", "place", "complication")
_MOST_CARDS, _MOST_NEXT = 2, 3
DIFFICULTIES = [
    Piece("tile", name.capitalize(), Start(name, SET_DIFFICULTY.id, {DIFFICULTY: n}), str(n))
    for name, n in data.DIFFICULTIES.items()
]


def screen(seat: Seat) -> Screen:
    foes = sorted(seat.table.each(GMC), key=lambda foe: not sheet.endurance_left(foe))
    standing = [foe for foe in foes if sheet.endurance_left(foe)]
    # A foe who falls gives up the screen, and so the main button, to those who stand.
    in_reach = foes if seat.chose(_FALLEN) else standing
    chosen = next((foe for foe in in_reach if foe.id == seat.chose(FOE)), None)
    whole = _one_foe(Plan(seat, chosen), foes) if chosen else _overview(seat, foes, standing)
    return whole._replace(next=_next(standing, chosen), board=[card(foe) for foe in foes])


def _next(standing: Sequence[Sheet], chosen: Sheet | None) -> list[Piece]:
    """In a fight, a hit on a foe or the next foe's turn. Otherwise, the next difficulty."""
    if not standing:
        return [each._replace(kind="chip", value="") for each in DIFFICULTIES[:_MOST_NEXT]]
    at = standing.index(chosen) if chosen in standing else 0
    turns = [*standing[at:], *standing[:at]]
    others = [Piece("chip", f"{foe.name}’s turn", _focus(foe)) for foe in turns[1:2]]
    return [*(is_hit(foe, chosen) for foe in turns[:_MOST_NEXT]), *others]


def _overview(seat: Seat, foes: Sequence[Sheet], standing: Sequence[Sheet]) -> Screen:
    lift = Piece("tile", "Can they lift it?", Select({PANEL: LIFT}), "?")
    hint = Piece("line", "Tap a difficulty to call it out, or add a foe.")
    hits = [is_hit(foe) for foe in standing[:_MOST_CARDS]]
    plain = [_new_foe(name, rank) for name, rank in _NEW_FOES.items()]
    ideas = [Piece("chip", each.capitalize(), Make(each)) for each in _IDEAS]
    rows = [
        Row([*DIFFICULTIES, lift], columns=3),
        Row([card(foe) for foe in foes[:_MOST_CARDS]] or [hint], columns=1),
        Row([*hits, *map(_name, foes[_MOST_CARDS:])]),
        Row(plain, "A quick foe: Endurance = rank, Protection 0", 4),
        Row(ideas, "Make one up. This Foe lasts several hits", 3),
    ]
    line = f"{counted(len(standing), 'foe')} standing" if foes else "No foes yet"
    rank, called = data.AVERAGE_HUMAN, seat.sheet.get(CALLED)
    label = f"Roll rank {rank} against {called}"
    go = Start(label, TASK.id, {WHO: "", RANK: rank, DIFFICULTY: called})
    whole = Screen(line, (), rows, go, WINS, _more(seat))
    if seat.chose(PANEL) == LIFT:
        brawn = seat.chose(calculator.BRAWN)
        chips = [chip(str(each), {calculator.BRAWN: each}, each == brawn) for each in data.RANKS]
        whole = whole._replace(line=lift.label)
        return panels.lifting(whole, "", brawn, seat.table, Row(chips, "Their Brawn", 7))
    if not standing:
        return whole
    # No selection is in view here, so none counts.
    plan = Plan(seat._replace(selected={}), standing[0])
    return whole._replace(go=plan.start, wins=plan.wins)


def _one_foe(plan: Plan, foes: Sequence[Sheet]) -> Screen:
    foe = plan.actor
    others = [_name(each) for each in foes if each.id != foe.id]
    names = Row([chip("‹ All", {FOE: ""}), Piece("chip", foe.name, Show(foe.id), on=True), *others])
    rows = [names, *fighter.ranks(plan), fighter.against(plan), fighter.switches(plan)]
    state = fighter.defenses(foe) if sheet.endurance_left(foe) else "out of the fight"
    return fighter.screen(plan, f"{foe.name}: {state}", fighter.vitals(foe), rows, _more(plan.seat))


def _focus(foe: Sheet) -> Select:
    out = not sheet.endurance_left(foe)
    return Select(
        {FOE: foe.id, _FALLEN: out, USING: "", ATTACKING: True, DEFENDS_WITH: "", HEARD: None}
    )


def is_hit(foe: Sheet, chosen: Sheet | None = None) -> Piece:
    tap = Select({**({} if foe == chosen else _focus(foe).values), PANEL: HIT})
    alike = foe.get(sheet.PROWESS) == foe.get(sheet.AGILITY)
    note = f"on {data.opposed(foe.get(sheet.AGILITY))}"
    return Piece("chip", f"{foe.name} is hit", tap, note=note if alike else fighter.defenses(foe))


def card(foe: Sheet) -> Piece:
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
    return [
        Start("Set another difficulty", SET_DIFFICULTY.id, {}, (DIFFICULTY,)),
        Start("Roll any rank", TASK.id, {WHO: ""}, (RANK, DIFFICULTY)),
        Start(calculator.LOOK_UP.title, calculator.LOOK_UP.id, {WHO: ""}, (calculator.RANK,)),
        Start("What rank does it take?", calculator.RANK_NEEDED.id, {}, (calculator.AMOUNT,)),
        *(
            Start(f"Give {hero.name} a plot point", GAIN.id, {EARNER: hero.id}, (CAUSE,))
            for hero in seat.table.each(HERO)
        ),
        Start(NEW_SESSION.title, NEW_SESSION.id),
    ]
