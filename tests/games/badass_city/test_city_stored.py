"""What the release stored in the middle of play can be finished."""

import json
from pathlib import Path

import pytest

from rollers.games.badass_city import GAME
from tests.games.badass_city.pair import read
from tests.seats import Phone

STORED = json.loads((Path(__file__).parent / "stored.json").read_text(encoding="utf-8"))

# The taps that finish it, then each sheet's Score, support, Harm and conditions, and open entries.
ENDINGS = {
    "cost": ("Add an object/Harm Neon/bleeding", "0 1 0 1", "0 1 2 bleeding 0"),
    "cost-alone": ("Add an object/Harm someone", "0 1 0 1"),
    "late-cost": ("Take harm", "0 1 1 cuts 1"),
    "effects": ("Rattle Neon", "1 2 0 1", "0 1 1 rattled 0"),
    "wound-in-a-move": ("bleeding/Rattle Neon", "1 1 0 1", "0 1 2 rattled bleeding 0"),
    "first-wound": ("Cuts", "0 1 1 cuts 1"),
    "fool-in-a-move": ("Look a fool/Win support", "1 2 0 1", "0 0 1 0"),
    "fool": ("Look a fool", "1 1 0 1", "0 0 1 0"),
    "their-fool": ("They look a fool", "1 1 0 1"),
    "turns": ("Neon picks/Pass to Neon/Win support/Gravel picks", "0 1 0 1", "0 2 1 0"),
    "their-face": ("Someone blocks or moves too/9/Seize", "0 1 0 1"),
    "taunted": ("Look a fool", "-4 0 0 0"),
    "blown-save": ("Get distracted", "-4 0 0 distracted 0"),
    "taunting": ("They look a fool", "1 1 0 1"),
    "calling": ("Gravel wins/5", "5 1 0 1"),
    "call-out": ("I win", "0 1 0 0", "4 1 1 0"),
    "made-good": ("also fulfills", "4 1 0 0", "-4 1 1 0"),
    "contest": ("Gravel wins", "4 1 0 1"),
    "deathmatch": ("Gravel wins", "5 1 0 1", "0 1 1 dead 0"),
    "settled": ("", "5 1 0 1", "0 1 1 dead 0"),
}


def standing(phone, who):
    *numbers, conditions, ledger = read(
        phone, who, "score", "support", "harm", "conditions", "ledger"
    )
    return " ".join(map(str, [*numbers, *conditions, len(ledger)]))


@pytest.mark.parametrize("name", STORED)
def test_it_ends_with_the_right_numbers(name):
    phone, (taps, *sheets) = Phone(GAME), ENDINGS[name]
    phone.records, phone.play, phone.commands = STORED[name]["records"], STORED[name]["play"], 100
    for label in filter(None, taps.split("/")):
        phone.take(label)
    assert [standing(phone, who) for who in ("gravel", "neon")[: len(sheets)]] == sheets
    assert phone.owed == []
    assert taps or not phone.offers
