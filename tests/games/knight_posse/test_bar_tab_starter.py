"""The starter's first scene, and what the makers and the practice promise."""

import random

from rollers.dice import Dice
from rollers.games.knight_posse.makers import MAKERS, knights
from rollers.games.knight_posse.reference import starter


def put_on(phone, key, kind, values):
    phone.records[key] = {"kind": kind, "values": values.written(phone.table.fields_of(kind))}


def made_knight(phone, seed):
    mine, maker = phone(), MAKERS.character
    dice = Dice(below=random.Random(seed).randrange)
    values = maker.put(dice, maker.make(dice), maker.lines[1], "paladin")
    put_on(mine, "me", maker.kind, values)
    return mine.seat("me")


def test_the_stables_on_four_phones(phone):
    teller, posse = phone("table"), [made_knight(phone, seed) for seed in range(3)]
    for place, member in enumerate((starter.CHARGE, starter.VALET)):
        put_on(teller, f"cast-{place}", member.kind, member.values)
    teller.tap("3 knights")
    assert teller.put().screen["go"]["label"] == "Goblin Valet defends"

    def clash(knight, ours, theirs):
        knight.go([ours])
        teller.go([theirs])
        said, heard = knight.said, teller.said
        knight.tap(heard)
        return teller.tap(said).headline

    assert clash(posse[0], 5, 2) == "Goblin Valet dies"
    teller.tap("Send in another Goblin Valet")
    assert clash(posse[1], 1, 4) == "The knight loses 1 Health"
    assert clash(posse[1], 3, 2) == "Goblin Valet dies"
    teller.tap("Send in another Goblin Valet")
    assert clash(posse[2].put("Fact +1"), 3, 3) == "Goblin Valet dies"
    assert [each.state("me") for each in posse] == ["3/2/2", "2/1/1", "3/2/2"]
    assert (teller.pool, teller.put().screen["go"]["label"]) == (5, "Sir Charge defends at +1")

    teller.tap("End scene")
    assert (teller.said, teller.pool) == ("New scene", 8)
    assert [each.put("New scene").state("me") for each in posse] == ["3/3/3", "2/2/3", "3/3/3"]


def test_there_are_thousands_of_names_and_each_fits_a_phone():
    names = {f"Sir {name} the {epithet}" for name in knights.NAMES for epithet in knights.EPITHETS}
    assert len(names) == len(knights.NAMES) * len(knights.EPITHETS) >= 4000
    assert max(map(len, names)) <= 30


def test_doris_gulp_and_the_monk_by_taps(phone, gm):
    for member in (starter.GULP, starter.DORIS):
        put_on(gm, member.role, member.kind, member.values)
    assert gm.go([3]).say == "4"
    gm.put().tap("Taking a compliment −1")
    assert gm.go([3]).say == "2"
    assert gm.put().screen["go"]["label"] == "Big Doris defends at −1"

    knight = phone("ember")
    knight.edit("ember", health=2)
    gm.put("Gulp").tap("Breathe fire", [6])
    assert knight.put(gm.said).put("3 Health").state("ember") == "3/3/3"
