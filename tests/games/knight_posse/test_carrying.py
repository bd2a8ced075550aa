"""Rolls and calls that commit 963ddeb left unfinished, as its own tests stored them."""

import json
from pathlib import Path

import pytest

LINES = (Path(__file__).parent / "stored.jsonl").read_text("utf-8").splitlines()
GRAIL = {"name": "Spare grail", "use": "toasts"}
AGAIN = "Roll again for free"


@pytest.fixture
def stored(phone):
    def load(name):
        (found,) = [each for each in map(json.loads, LINES) if each["name"] == name]
        mine = phone()
        mine.records, mine.play = found["records"], found["play"]
        return mine

    return load


@pytest.mark.parametrize(
    ("name", "taps", "headline", "states"),
    [
        ("attack", ["6"], "Crit! The foe loses 2 Health", {"anvil": "3/0/0"}),
        ("attack", ["8"], "Sir Anvil loses 1 Health", {"anvil": "2/0/0"}),
        ("hosing", ["3"], "The target is knocked flat, and loses a die", {"riptide": "3/2/2"}),
        ("crit taken", [("Call Bullshit", [4]), "2"], "Overruled", {"ember": "1/1/2"}),
        ("crit taken", ["Somebody else calls", "Crit overruled"], "Overruled", {"ember": "1/2/2"}),
        ("crit called", ["3"], "Overruled", {"ember": "1/1/2"}),
        ("crit called", ["5"], "Crit stands", {"ember": "0/1/2"}),
        ("crit tied", [(AGAIN, [5]), "2"], "Overruled", {"ember": "1/1/2"}),
        ("tied with no die", [AGAIN, "0"], "Sir Anvil says what happens", {"anvil": "3/0/3"}),
        ("Rez called", ["2"], "Rez overruled", {"anvil": "3/2/3"}),
        ("crit on one phone", [("Call Bullshit", [5, 2])], "Overruled", {"ember": "2/1/2"}),
        (
            "creature's crit on one phone",
            [("Sir Ember calls Bullshit", [5, 2])],
            "Overruled",
            {"ember": "2/1/3"},
        ),
        ("Rez on a page", [("calls Bullshit", [1, 2])], "Rez stands", {"halo": "3/1/2"}),
        ("Rez tied", [(AGAIN, [5, 2])], "Overruled", {"ember": "0/3/3", "anvil": "3/2/3"}),
        ("Rez tied, too late", [(AGAIN, [5, 2])], "Sir Anvil says what", {"ember": "2/3/3"}),
        ("bare tie", [(AGAIN, [5, 2])], "The caller says what happens", {}),
        ("bonus forgotten", ["Count Zombie +2"], "The orc loses 1", {"ember": "3/2/3"}),
        ("deed", [("They call Bullshit", [4]), "2"], "Sir Anvil says what", {"anvil": "3/2/2"}),
    ],
)
def test_a_knight_finishes_it(stored, name, taps, headline, states):
    mine = stored(name)
    for tap in taps:
        result = mine.take(tap) if isinstance(tap, str) else mine.take(*tap)
    assert result.headline.startswith(headline)
    assert ({key: mine.state(key) for key in states}, mine.owed) == (states, [])


@pytest.mark.parametrize(
    ("name", "taps", "health", "pool"),
    [
        ("closed defence", [("4",)], 2, 9),
        ("closed defence", [("3",)], 3, 9),
        ("hosed", [("3",)], 3, 7),
        ("creature's crit called", [("3",)], 2, 7),
        ("crit dealt", [("They call Bullshit", [1]), ("4",)], 3, 7),
    ],
)
def test_the_storyteller_finishes_it(stored, name, taps, health, pool):
    gm = stored(name)
    for tap in taps:
        gm.take(*tap)
    assert (gm.values("orc")["health"], gm.pool, gm.owed) == (health, pool, [])


def test_a_blocked_rez_gives_the_ghost_its_loot_back(stored):
    ember = stored("Rezzed")
    ember.take("Somebody else calls")
    ember.take("Rez overruled")
    values = ember.values("ember")
    assert (values["health"], values["zombie"], values["loot"]) == (0, False, [GRAIL])


@pytest.mark.parametrize("name", ["bare tie, broken", "thrown for a voice"])
def test_a_roll_that_had_ended_asks_nothing_more(stored, name):
    assert stored(name).offers == []


def test_a_vote_is_still_owed(stored):
    one = stored("vote")
    assert one.take("Vote for Loot", leaders=["halo"]).title == "Act 1 Loot vote, first place"
    assert one.owed == []
