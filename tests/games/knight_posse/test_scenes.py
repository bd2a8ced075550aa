from fractions import Fraction

import pytest

from rollers.words import InputError

ORC = {"foe": "orc", "foe_edges": "strength"}
GRAIL = {"name": "Spare grail", "use": "toasts"}


def in_36(win, tie, lose):
    return {"win": Fraction(win, 36), "tie": Fraction(tie, 36), "lose": Fraction(lose, 36)}


def test_a_fight_drains_the_dice(posse):
    posse.copy("orc", "goblin")
    assert [posse.values(each)["health"] for each in ("orc", "goblin")] == [3, 1]
    assert [posse.state(each) for each in ("anvil", "ember", "halo")] == ["3/3/3"] * 3
    assert posse.storyteller == 9

    assert posse.odds("fight", who="anvil", edges="hardcore", **ORC) == in_36(15, 6, 15)
    hit = posse.roll("fight", [5, 3], who="anvil", edges="hardcore", **ORC)
    assert hit.headline == "The orc loses 1 Health, and has 2 left"
    assert (posse.values("orc")["health"], posse.state("anvil")) == (2, "3/2/2")
    assert posse.storyteller == 8

    assert posse.odds("fight", who="halo", **ORC) == in_36(10, 5, 21)
    assert posse.roll("fight", [4, 3], who="halo", **ORC).headline == "A tie: nobody is hurt"
    assert (posse.state("halo"), posse.storyteller) == ("3/2/2", 7)

    crit = posse.roll("fight", [2, 6], who="ember", **ORC)
    assert (crit.fields["crit"], crit.headline) == (True, "Crit! Sir Ember loses 2 Health")
    assert (posse.state("ember"), posse.storyteller) == ("1/2/2", 6)

    assert posse.take("calls Bullshit", [5, 2]).outcome == "overruled"
    assert (posse.state("ember"), posse.storyteller) == ("2/1/2", 5)

    crit = posse.roll("fight", [6, 1], who="anvil", edges="hardcore", **ORC)
    assert (crit.headline, posse.storyteller) == ("Crit! The orc dies", 4)
    assert (posse.values("orc")["health"], posse.state("anvil")) == (0, "3/1/1")

    posse.roll("fire-spitty", [2], target="goblin")
    assert (posse.values("goblin")["health"], posse.state("ember")) == (0, "2/0/1")
    assert posse.storyteller == 4

    with pytest.raises(InputError, match="Sir Ember has no dice left"):
        posse.roll("fight", [1, 1], who="ember")
    assert (posse.state("ember"), posse.storyteller) == ("2/0/1", 4)
    posse.roll("act", who="ember")
    assert posse.state("ember") == "2/0/0"

    assert posse.roll("end-scene").fields == {"act": 1, "scene": 2}
    assert [posse.state(each) for each in ("anvil", "ember", "halo")] == ["3/2/3", "2/1/3", "3/3/3"]
    assert posse.storyteller == 7


def test_death_rez_and_loot(posse):
    posse.edit("table", act=2, scene=3)
    posse.edit("ember", health=1, loot=[GRAIL])

    posse.copy("dragon")
    assert (posse.values("dragon")["health"], posse.storyteller) == (6, 9)
    death = posse.roll("fight", [3, 4], who="ember", foe="dragon", foe_edges="strength")
    assert death.headline == "Sir Ember dies"
    assert posse.card("ember")[0].startswith("Ghost")
    assert "Sir Ember tags along as a ghost." in death.steps
    assert (posse.state("ember"), posse.storyteller) == ("0/2/2", 8)

    raised = posse.roll("rez", [3], knight="black-knight")
    assert raised.headline == "Sir Ember is back with 1 Health, as a Zombie, and no Loot"
    assert posse.card("ember") == ["Zombie, once a Red Knight: +2 when attacked"]
    assert "Read the other way, a 3 would give 2 Health." in raised.steps
    assert (posse.state("ember"), posse.state("anvil")) == ("1/2/2", "3/2/2")
    assert (posse.values("ember")["zombie"], posse.values("ember")["loot"]) == (True, [])

    posse.undo()
    assert [posse.state(each) for each in ("anvil", "ember", "halo")] == ["3/3/3", "0/2/2", "3/3/3"]
    assert posse.values("ember")["loot"] == [GRAIL]
    posse.roll("rez", [3], knight="paladin")
    assert (posse.state("ember"), posse.state("halo")) == ("2/2/2", "3/2/2")
    assert (posse.values("ember")["zombie"], posse.values("ember")["loot"]) == (False, [])

    assert posse.roll("bullshit", [2, 5], who="anvil", on="rez").headline == "Rez stands"
    assert (posse.state("anvil"), posse.state("halo"), posse.storyteller) == ("3/2/3", "3/1/2", 8)

    assert (posse.state("ember"), posse.card("anvil")[-1]) == ("2/2/2", "Call on a Rez used")

    assert posse.roll("end-scene").outcome == "act-over"
    vote = posse.take("Vote for Loot", [4, 2, 6], leaders="anvil,ember,halo")
    assert vote.fields["winner"] == "Sir Halo"
    assert posse.card("halo")[-1] == "Loot (1): Act 2 Loot"

    assert posse.take("Start Act 3").headline == "Act 3, Scene 1. All dice are back"
    assert [posse.state(each) for each in ("anvil", "ember", "halo")] == ["3/3/3", "2/3/3", "3/3/3"]
    assert (posse.storyteller, posse.values("anvil")["called-rez"]) == (9, True)

    assert posse.roll("standings").grid.rows == [
        ("Sir Halo", "1", "1"),
        ("Sir Anvil", "0", "2"),
        ("Sir Ember", "0", "2"),
    ]
