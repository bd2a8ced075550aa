"""The DM's seat: a challenge to read out, the contest roll, and the Bank."""

from typing import Any

from rollers.chances import chance_of
from rollers.fields import Field, Number, Values
from rollers.games.bastard.actions.difficulty import static_for, terms
from rollers.games.bastard.actions.owing import DEBT
from rollers.games.bastard.actions.reckoning import LISTENS
from rollers.games.bastard.data import DM_DICE, HIGHEST_CAP
from rollers.games.bastard.rules import odds
from rollers.games.bastard.rules.bank import BANK_DICE, DM_SPECIALISED
from rollers.games.bastard.rules.inputs import NEEDED, TASKS
from rollers.games.bastard.rules.player import ABILITY, CAP
from rollers.games.bastard.rules.seated import SEATED
from rollers.games.bastard.rules.story import some_dice
from rollers.games.bastard.rules.throw import readings_of
from rollers.games.bastard.screens import common
from rollers.games.bastard.sheet import ABILITIES, BANK, CHARACTER, TASK, TASK_DICE, party_tasks
from rollers.pieces import Piece, Row, Screen, Seat, Select, Show, Start
from rollers.sheets import TABLE

# One success from 2 dice is the text's normal task.
_CAP = Number(CAP.name, CAP.label, 2, low=1, high=HIGHEST_CAP, keeps=True)
_CAP_NOTES = {1: "very hard", HIGHEST_CAP: "easy"}


def dm_screen(seat: Seat) -> Screen:
    table, tasks = seat.table, party_tasks(seat.table)
    statics = Start("The party's static dice", "statics", {SEATED: True})
    meters = [
        Piece("meter", "Bank", Show(TABLE), str(table.shared.get(BANK))),
        Piece("meter", "Static dice", statics, str(sum(each.dice for each in tasks.values()))),
    ]
    scores = [
        Piece("chip", ability.name, Select({ABILITY: key}), on=key == seat.chose(ABILITY))
        for key, ability in ABILITIES.items()
    ]
    lend = Start("Static dice from another phone", "lend", asks=[TASK, TASK_DICE])
    others = bool(table.voices) or not table.party(CHARACTER)
    books = [
        Piece("tile", "A die is owed", Start("A die is owed", "owed"), note="+1 Bank"),
        Piece(
            "tile",
            "The reckoning",
            Start("The reckoning", "reckoning", {SEATED: True, LISTENS: others}),
            note="when play ends",
        ),
    ]
    rows = [
        common.needed_row(seat, "Successes needed"),
        _caps(seat),
        Row([*scores, *common.task_chips(seat, tasks), Piece("chip", "+ Static", lend)]),
        Row([_challenge(seat)], columns=1),
        Row(books, columns=2),
        Row(common.dm_dice_chips(seat)),
    ]
    bought = common.bank_dice(seat)
    contest = Start(
        f"Contest: roll {some_dice(DM_DICE + bought)}",
        "dm",
        {BANK_DICE: bought, DM_SPECIALISED: seat.chose(DM_SPECIALISED), SEATED: True},
    )
    more = [Start("Several dice are owed", "owed", asks=[DEBT]), statics]
    return Screen("Set a challenge, or roll", meters, rows, contest, more=more)


def _caps(seat: Seat) -> Row:
    tiles = [
        Piece(
            "tile",
            some_dice(cap),
            Select({_CAP: cap}),
            note=_CAP_NOTES.get(cap, ""),
            on=cap == seat.chose(_CAP),
        )
        for cap in range(1, HIGHEST_CAP + 1)
    ]
    return Row(tiles, "Cap on dice", len(tiles))


def _challenge(seat: Seat) -> Piece:
    table, cap = seat.table, seat.chose(_CAP)
    sets: dict[Field[Any], Any] = {
        ABILITY: seat.chose(ABILITY),
        NEEDED: seat.chose(NEEDED),
        CAP: cap,
        TASKS: common.ticked_tasks(seat, party_tasks(table)),
    }
    needed = seat.chose(NEEDED) - static_for(Values(sets), table)
    weights = odds.against(odds.successes(cap, False, readings_of(table)), {needed: 1})
    chance = f" · {chance_of(weights, 'success')} on {some_dice(cap)}, unspecialised"
    start = Start("Read it out", "difficulty", sets)
    return Piece(
        "card", terms(Values(sets), table), start, note=start.label + chance * (needed > 0)
    )
