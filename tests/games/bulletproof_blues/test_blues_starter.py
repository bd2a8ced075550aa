"""Made heroes and foes, and the starter that is tuned for them."""

import random

import pytest

from rollers.dice import Dice
from rollers.games.bulletproof_blues import GAME, sheet
from rollers.games.bulletproof_blues.makers import MAKERS, heroes
from rollers.games.bulletproof_blues.reference import starter
from rollers.sheets import NAME
from tests.seats import Phone


def seeded(seed):
    return Dice(below=random.Random(seed).randrange)


def made(seed, style):
    maker, dice = MAKERS.character, seeded(seed)
    [line] = [each for each in maker.lines if each.id == "style"]
    return maker.put(dice, maker.make(dice), line, style)


def put(phone, key, kind, values):
    phone.records[key] = {"kind": kind, "values": values.written(phone.table.fields_of(kind))}
    return phone


def hero_phone(seed, style):
    return put(Phone(GAME), "me", sheet.HERO, made(seed, style)).seat("me")


@pytest.fixture
def gm():
    phone = Phone(GAME)
    for place, member in enumerate(starter.STARTER.cast):
        put(phone, f"cast-{place}", member.kind, member.values)
    return phone.seat("table")


@pytest.mark.parametrize(
    ("style", "fixed", "powers"),
    [
        ("bruiser", {sheet.BRAWN: 7, sheet.PROWESS: 6, sheet.ENDURANCE: 8}, {(5, 4)}),
        ("blaster", {sheet.BRAWN: 3, sheet.ACCURACY: 6, sheet.ENDURANCE: 8}, {(7, 5), (7, 4)}),
    ],
)
def test_heroes_follow_the_method_on_the_characters_page(style, fixed, powers):
    seen = set()
    for seed in range(200):
        hero = made(seed, style)
        assert {each: hero[each] for each in fixed} == fixed
        assert sorted(hero[each] for each in sheet.ATTRIBUTES - fixed.keys()) == [3, 4, 4, 5, 6]
        assert hero[sheet.PROTECTION] == (3 if style == "bruiser" else 2)
        assert len(hero[sheet.EXPERTISE]) == 1 and hero[sheet.COMPLICATIONS]
        seen.add(tuple(power[sheet.POWER_RANK] for power in hero[sheet.POWERS]))
    assert seen == powers


def test_there_are_4000_short_names():
    names = {f"{first} {last}" for first in heroes.FIRST_WORDS for last in heroes.LAST_WORDS}
    assert len(names) == len(heroes.FIRST_WORDS) * len(heroes.LAST_WORDS) >= 4000
    assert max(map(len, names)) <= 18


@pytest.mark.parametrize("seed", range(10))
def test_a_made_foe_starts_with_its_best_attack(seed):
    foe = MAKERS.ideas[0].make(seeded(seed))
    gm = put(Phone(GAME), "foe", sheet.GMC, foe).seat("table")
    assert gm.go([3, 4]).fields["total"] == 13


@pytest.mark.parametrize(("style", "chance"), [("bruiser", "83%"), ("blaster", "72%")])
def test_a_made_heros_first_roll_uses_their_best_attribute(style, chance):
    assert hero_phone(3, style).screen["chance"] == chance


def test_the_bridge_by_taps(gm):
    bruiser, blaster = hero_phone(1, "bruiser"), hero_phone(2, "blaster")

    assert gm.tap("Challenging").say == "Difficulty 12"
    agility = int(blaster.tap("Agility").tap("12").piece("Agility")["value"])
    assert blaster.go([4, 7 - agility]).say == "11, failure"
    assert blaster.tap("+3").say == "14, success"
    assert blaster.piece("Plot points")["value"] == "0"

    assert gm.done().tap("Routine").say == "Difficulty 9"
    assert blaster.done().tap("Willpower").tap("9").go([3, 3]).outcome == "success"

    assert blaster.done().tap("Brawn").tap("Lift").tap("30 tons").outcome == "too-heavy"
    assert bruiser.tap("Lift").tap("30 tons").outcome == "lifted"
    assert gm.done().tap("Demanding").say == "Difficulty 15"
    assert bruiser.done().tap("15").go([4, 4]).say == "15, success"


@pytest.mark.parametrize(("name", "hits"), [("Hale", 2), ("Mister Lull", 7)])
def test_how_many_of_a_new_heros_hits_a_foe_takes(gm, name, hits):
    outcomes = [gm.seat("table").tap(name).tap("It’s hit").tap("7").outcome for _ in range(hits)]
    assert outcomes == ["hurt"] * (hits - 1) + ["out"]


@pytest.mark.parametrize("style", ["bruiser", "blaster"])
def test_nobody_drops_a_hero_in_one_hit(style):
    hero = made(1, style)
    assert max(starter.RIFLE, starter.HUSH) - hero[sheet.PROTECTION] < hero[sheet.ENDURANCE]


def test_a_blast_is_aimed_with_accuracy_and_hurts_by_its_own_rank():
    blaster, blast = hero_phone(2, "blaster"), made(2, "blaster")[sheet.POWERS][0][NAME]
    assert blaster.tap(f"{blast} 7").tap("Attack").go([3, 3]).fields["total"] == 13
    assert blaster.done().tap(f"{blast} 7").screen["go"]["label"] == "Attack with Accuracy"
    assert blaster.tap("12").go([3, 3]).say == "12 against Agility. Hit. Damage rating 7."


@pytest.mark.parametrize("style", ["bruiser", "blaster"])
def test_a_new_heros_attack_is_the_one_that_they_were_made_with(style):
    call = f"12 against {'Prowess' if style == 'bruiser' else 'Agility'}. Hit. Damage rating 7."
    for seed in range(12):
        assert hero_phone(seed, style).tap("Attack").tap("12").go([3, 3]).say == call
        hero = hero_phone(seed, style)
        hero.tap("Reason").go([6, 6])
        suggested = hero.screen["next"][1]["label"]
        assert suggested == ("Prowess" if style == "bruiser" else "Accuracy")
        assert hero.done().tap("Attack").tap("12").go([3, 3]).say == call


def test_a_roll_that_a_plot_point_rescued_could_have_failed():
    bruiser = hero_phone(1, "bruiser")
    assert bruiser.go([1, 1]).outcome == "failure"
    rescued = bruiser.tap("+3")
    assert rescued.outcome == "success"
    assert not any("could not fail" in step for step in rescued.steps)


@pytest.mark.parametrize(
    ("name", "using", "rating"),
    [("Hale", "Accuracy", 5), ("Hale", "Prowess", 3), ("Mister Lull", "Accuracy", 7)],
)
def test_a_foes_hit_gives_its_usual_damage_rating(gm, name, using, rating):
    gm.tap(name).tap(using).go([5, 5])
    assert gm.tap("12").say == f"Hit. Damage rating {rating}."
