"""Rolls and steps that were stored before the rules were scripts can still be finished."""

import json
from pathlib import Path

import pytest

from rollers.games.bastard import GAME
from tests.seats import Phone

LINES = Path(__file__).with_name("released.jsonl").read_text("utf-8").splitlines()
STORED = {each["name"]: each for each in map(json.loads, LINES)}

# The taps, the last headline, then Soot's Luck, lost Brawnz and Brawnz, and the Bank.
ENDINGS = {
    "short": (["Spend 1 Luck", "Owe a Die"], "Soot succeeds", (0, 0, 2, 2)),
    "against a roll": (["They add a success"], "Soot is 1 short", (0, 0, 2, 0)),
    "asked for help": (["2 successes, 1 six", "Spend 1 Luck"], "Soot succeeds", (0, 0, 2, 0)),
    "sixes awaited": (["2 successes, 1 six"], "Soot is 1 short", (1, 0, 2, 0)),
    "helped": (["Spend 1 Luck"], "Soot succeeds", (0, 0, 2, 0)),
    "sixes owed": (["2"], "Soot wins 2 Luck", (2, 0, 2, 0)),
    "contest": (["makes a 1 a success"], "Soot is 1 short", (0, 0, 2, 1)),
    "dm": (["makes a 1", "spends 1 Bank"], "The DM has 3 successes", (None, None, None, 0)),
    "rival": (["Soot spends 1 Luck"], "Soot has 2 successes", (0, 0, 2, 0)),
    "call": (["Soot rolls 1 die"], "Soot is 2 short, and loses a die", (0, 1, 2, 0)),
    "new die": (["Add it to Brawnz"], "Soot reaches level 2, and Brawnz rises to 3", (0, 0, 3, 0)),
    "new die owed": (
        ["Add it to Brawnz"],
        "Soot reaches level 2, and Brawnz rises to 3",
        (0, 0, 3, 0),
    ),
    "reckoning awaited": (["3"], "Luck leads 3 to 2: an XP bonus", (None, None, None, 2)),
    "reckoned": (["Set Luck"], "Luck and the Bank are back at 0", (None, None, None, 0)),
    "luck said": (["The DM sets Luck to 0"], "Luck and the Bank are back at 0", (0, 0, 2, 0)),
}


@pytest.mark.parametrize("name", STORED)
def test_it_is_finished_with_the_right_numbers(name):
    (taps, headline, books), phone = ENDINGS[name], Phone(GAME)
    phone.records, phone.play = STORED[name]["records"], STORED[name]["play"]
    phone.commands, phone.below = 100, lambda sides: 0
    for label in taps:
        phone.take(label)
    soot = phone.values("soot") if "soot" in phone.records else {}
    sheet = (soot.get(each) for each in ("luck", "brawnz-lost", "brawnz"))
    assert (phone.told["headline"], phone.owed) == (headline, [])
    assert (*sheet, phone.values("table")["bank"]) == books
    assert soot.get("level", 0) == 2 * name.startswith("new die")
