from fractions import Fraction

import pytest

from rollers.words import InputError

ORC = {"foe": "orc", "foe_edges": "strength"}
GRAIL = {"name": "Spare grail", "use": "toasts"}


def in_36(win, tie, lose):
    return {"win": Fraction(win, 36), "tie": Fraction(tie, 36), "lose": Fraction(lose, 36)}


def test_a_fight_drains_the_dice(posse):
    assert [posse.state(each) for each in ("anvil", "ember", "halo")] == ["3/3/3"] * 3
    assert posse.storyteller == 9

    assert posse.odds("fight", who="anvil", edges="hardcore", **ORC) == in_36(15, 6, 15)
    hit = posse.roll("fight", [5, 3], who="anvil", edges="hardcore", **ORC)
    assert hit.headline == "Win 6 v 4, 1 damage"
    assert (posse.values("orc")["health"], posse.state("anvil")) == (2, "3/2/2")
    assert posse.storyteller == 8

    assert posse.odds("fight", who="halo", **ORC) == in_36(10, 5, 21)
    assert posse.roll("fight", [4, 3], who="halo", **ORC).outcome == "tie"
    assert (posse.state("halo"), posse.storyteller) == ("3/2/2", 7)

    assert posse.roll("fight", [2, 6], who="ember", **ORC).fields["crit"]
    assert (posse.state("ember"), posse.storyteller) == ("1/2/2", 6)

    assert posse.take("Call Bullshit", [5, 2]).outcome == "win"
    assert (posse.state("ember"), posse.storyteller) == ("2/1/2", 5)

    posse.roll("fight", [6, 1], who="anvil", edges="hardcore", **ORC)
    assert (posse.values("orc")["health"], posse.state("anvil")) == (0, "3/1/1")

    posse.roll("fire-spitty", [2], target="goblin")
    assert (posse.values("goblin")["health"], posse.state("ember")) == (0, "2/0/1")
    assert posse.storyteller == 4

    with pytest.raises(InputError, match="Sir Ember has no dice left"):
        posse.roll("fight", [1, 1], who="ember")
    posse.roll("act", who="ember")
    assert posse.state("ember") == "2/0/0"

    assert posse.roll("end-scene").headline == "Act 1, Scene 2"
    assert [posse.state(each) for each in ("anvil", "ember", "halo")] == ["3/2/3", "2/1/3", "3/3/3"]
    assert posse.storyteller == 7


def test_death_rez_and_loot(posse):
    posse.edit("table", act=2, scene=3)
    posse.edit("ember", health=1, loot=[GRAIL])

    assert posse.values("dragon")["health"] == 6
    death = posse.roll("fight", [3, 4], who="ember", foe="dragon", foe_edges="strength")
    assert "Sir Ember is dead, and tags along as a ghost." in death.steps
    assert (posse.state("ember"), posse.storyteller) == ("0/2/2", 8)

    raised = posse.roll("rez", [3], knight="black-knight")
    assert "Read the other way, a 3 would give 2 Health." in raised.steps
    assert (posse.state("ember"), posse.state("anvil")) == ("1/2/2", "3/2/2")
    assert (posse.values("ember")["zombie"], posse.values("ember")["loot"]) == (True, [])

    posse.undo()
    posse.roll("rez", [3], knight="paladin")
    assert (posse.state("ember"), posse.state("halo")) == ("2/2/2", "3/2/2")
    assert (posse.values("ember")["zombie"], posse.values("ember")["loot"]) == (False, [])

    assert "The Rez stands." in posse.take("Call Bullshit", [2, 5], who="anvil").steps
    assert (posse.state("anvil"), posse.state("halo"), posse.storyteller) == ("3/2/3", "3/1/2", 8)

    assert posse.roll("end-scene").outcome == "act-over"
    vote = posse.take("Vote for Loot", [4, 2, 6], leaders="anvil,ember,halo")
    assert vote.fields["winner"] == "Sir Halo"

    assert posse.take("Start Act 3").headline == "Act 3, Scene 1"
    assert [posse.state(each) for each in ("anvil", "ember", "halo")] == ["3/3/3", "2/3/3", "3/3/3"]
    assert (posse.storyteller, posse.values("anvil")["called-rez"]) == (9, True)

    assert posse.roll("standings").grid.rows == [
        ("Sir Halo", "1", "1"),
        ("Sir Anvil", "0", "2"),
        ("Sir Ember", "0", "2"),
    ]
