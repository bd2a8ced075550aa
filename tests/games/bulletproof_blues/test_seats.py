"""Both scenes by tapping, on one phone and on two, and what the usual things cost in taps."""

import random
import re

import pytest

from rollers.games.bulletproof_blues import GAME
from rollers.words import InputError
from tests.seats import Phone


def hero_phone(**values):
    phone = Phone(GAME)
    phone.add("hero", "character", **phone.values("kestrel") | values)
    return phone.seat("hero")


class Pair:
    """Kestrel and the GM. Asking for either puts that seat's screen in view."""

    def __init__(self, apart):
        self.apart, self._hero = apart, hero_phone(protection=4, plot_points=0)
        self._gm = (Phone(GAME) if apart else self._hero).seat("table")

    @property
    def hero(self):
        return self._hero.seat("hero")

    @property
    def gm(self):
        return self._gm.seat("table")


@pytest.fixture(params=[False, True], ids=["one phone", "two phones"])
def pair(request):
    return Pair(request.param)


def heard(phone):
    return re.search(r"\d+", phone.said)[0]


def figures(result):
    return result.outcome, *(result.fields[each] for each in ("total", "difficulty", "margin"))


def called(pair, name):
    gm = pair.gm
    gm.tap(name)
    return heard(gm)


def taps(phone, *labels, then=lambda phone: None):
    before = phone.taps
    for label in labels:
        phone.tap(label)
    then(phone)
    return phone.taps - before


def test_task_rolls_and_plot_points(pair):
    def points():
        return hero.piece("Plot points")["value"]

    def reason_against(name):
        difficulty = called(pair, name)
        return pair.hero.tap("Reason").tap(difficulty)

    hero = pair.hero
    hero.more("New session")
    assert points() == "1"

    assert reason_against("Challenging").screen["chance"] == "28%"
    assert figures(hero.go([4, 5])) == ("success", 12, 12, 0)
    assert hero.said == ("12, success" if pair.apart else "")
    assert figures(hero.go([4, 4])) == ("failure", 11, 12, -1)

    note = pair.gm.tap("Agent 4").piece("Agent")["note"]
    assert note.startswith("12 vs Prowess")
    hero = pair.hero.tap("Prowess").tap(note[:2] if pair.apart else "Agent")
    assert hero.screen["chance"] == "58%"
    assert figures(hero.go([5, 5])) == ("success", 15, 12, 3)
    assert figures(hero.tap("Expertise applies")) == ("extreme-success", 15, 12, 3)

    hero.done()
    if pair.apart:
        hero.tap("…").tap("14")
    else:
        (agent,) = hero.table.each("gmc")
        assert hero.roll("heal", who=agent.id).headline == "Agent regains 4 Endurance, and has 4"
        pair.hero.tap("Prowess").tap("Bonus").tap("2")
    assert hero.screen["chance"] == "28%"
    assert figures(hero.go([6, 2])) == ("failure", 13, 14, -1)

    for take, name, expected in (
        ("average", "Routine", ("success", 10, 9, 1)),
        ("average", "Challenging", ("failure", 10, 12, -2)),
        ("max", "Demanding", ("success", 15, 15, 0)),
        ("max", "Frustrating", ("failure", 15, 18, -3)),
    ):
        assert figures(reason_against(name).tap("Bonus").tap(f"Take the {take}").go()) == expected

    assert reason_against("Frustrating").screen["chance"] == "0%"
    assert figures(hero.go([6, 6])) == ("failure", 15, 18, -3)
    assert hero.done().tap("Brawn").tap("9").screen["chance"] == "100%"
    assert figures(hero.go([1, 1])) == ("success", 10, 9, 1)

    assert hero.menu("Plot points", "Spend: Change").outcome == "spent"
    assert points() == "0"
    assert {each["action"] for each in hero.piece("Plot points")["tap"]["menu"]} == {
        "gain-plot-point"
    }
    hero.menu("Plot points", "Entertaining")
    assert hero.menu("Plot points", "complication").headline == "Kestrel now has 2 plot points"
    assert points() == "2"
    hero.done().more("New session")
    assert points() == "1"


def test_lifting_throwing_flying_and_being_shot(pair):
    hero = pair.hero
    assert hero.piece("Brawn 8")["label"] == (
        "Brawn 8: breaks Ceramic, lifts 100 tons, carries 30 tons freely, throws 50 lb 3 miles"
    )
    assert hero.tap("Lift").tap("2 tons").fields["distance"] == "25 feet"
    assert hero.done().tap("Lift").go(weight="5 tons").fields["distance"] == "12 feet"
    assert hero.done().tap("Lift").tap("100 tons").outcome == "lifted"
    assert hero.done().tap("Lift").piece("400 tons")["note"] == "Needs 9"
    assert hero.tap("400 tons").outcome == "too-heavy"
    assert pair.gm.tap("Can they lift it?").tap("4").tap("100 lb").fields["distance"] == "25 feet"

    flight = pair.hero.tap("Flight").piece("Flight 4")["label"]
    assert "1,600 feet, double 3,200 feet, all-out 2 miles (1,000 mph)" in flight
    for rank in (0, 15):
        assert pair.gm.more("Benchmarks for a rank", rank=rank).outcome == "off-the-scale"

    pair.gm.tap("Villain 6")
    for faces, rating, damage in (([3, 4], "7", 3), ([6, 1], "3", 0)):
        difficulty = re.search(r"(\d+) vs Agility", pair.hero.screen["line"])[1]
        gm = pair.gm.tap("Villain").tap("Accuracy")
        assert gm.screen["chance"] == ("" if pair.apart else "72%")
        shot = gm.go(faces)
        if pair.apart:
            assert (shot.outcome, gm.said) == ("waiting", "13 against Agility")
            shot = gm.tap(difficulty)
        assert figures(shot) == ("success", 13, 12, 1)
        dealt = gm.tap(rating)
        if pair.apart:
            assert (gm.said, gm.last.changes) == (f"Damage rating {rating}", [])
            dealt = pair.hero.tap("I’m hit").tap(heard(gm))
        assert dealt.fields["damage"] == damage
        assert (pair.hero.piece("Endurance")["value"], gm.owed) == ("3 of 6", [])


def test_a_hero_knocks_a_foe_out(pair):
    note = pair.gm.tap("Thug 2").piece("Thug")["note"]
    hero = pair.hero.tap("Prowess")
    blow = hero.go([1, 3])
    if pair.apart:
        blow = hero.tap(note[:2])
    assert figures(blow) == ("failure", 9, 10, -1)
    hero.menu("Plot points", "Entertaining")
    hero.go([1, 3])
    if pair.apart:
        hero.tap(note[:2])
    dealt = hero.tap("+1")
    assert figures(dealt) == ("success", 10, 10, 0)
    if pair.apart:
        assert hero.said == "A plot point, for +1. Hit. Damage rating 8."
        dealt = pair.gm.tap("Thug").tap("It’s hit").tap("8")
    out = "Thug is out of the fight"
    assert dealt.headline == (out if pair.apart else f"With a plot point, 10 hits: {out}")
    assert dealt.say == out * pair.apart
    assert pair.hero.piece("Plot points")["value"] == "0"
    thug = pair.gm.piece("Thug")
    assert (thug["pips"], thug["note"]) == ([0, 2], "Out of the fight")


def test_a_plot_point_offers_only_the_bonuses_that_would_save_the_roll():
    hero = hero_phone().tap("Reason")
    hero.go([3, 3])
    assert hero.offers == ["+3", "+4", "Other"]
    assert figures(hero.tap("Other", plot_bonus=5)) == ("success", 14, 12, 2)
    hero.edit("hero", plot_points=1)
    hero.go([1, 1])
    assert hero.offers == ["Spend a plot point"]


def test_an_attack_attribute_gives_its_usual_damage_rating():
    hero = hero_phone(powers="Flight:4:movement;Heat ray:7:range")
    assert hero.tap("Prowess").piece("Prowess 5:")["label"].endswith("rating: Brawn 8.")
    assert hero.tap("Accuracy").piece("Accuracy 4:")["label"].endswith("rating: Heat ray 7.")


def test_a_foe_names_the_voice_that_it_attacks():
    gm = Phone(GAME).seat("table").join("Ada", "Bo").tap("Thug 2").tap("Thug").tap("Bo")
    assert gm.go([4, 4]).say == "10 against Bo’s Prowess"


def test_a_called_difficulty_gives_its_chances_and_a_hero_here_can_roll_it():
    gm = hero_phone().seat("table")
    assert gm.tap("Demanding").grid.rows == [["0%", "8%", "28%", "58%", "83%"]]
    assert figures(gm.tap("Kestrel rolls", [6, 6], using="reason")) == ("success", 15, 15, 0)


def test_every_seat_on_a_device_rolls_against_the_gms_latest_call_until_it_picks_another():
    def against():
        return phone.seat("hero").tap("Agility").go([3, 3]).fields["difficulty"]

    phone = hero_phone()
    for _ in range(2):
        phone.seat("table").tap("Demanding")
        assert phone.screen["go"]["label"] == "Roll rank 2 against 15"
        assert (against(), against()) == (15, 15)
        phone.done().tap("9")
        assert against() == 9
    phone.tap("Prowess").seat("table").more("Set another difficulty", difficulty=17)
    assert against() == 17
    foe = phone.seat("table").tap("Agent 4").tap("Agent").tap("Reason")
    assert foe.go([3, 3]).fields["difficulty"] == 17


def test_a_bonus_is_in_view_until_its_one_roll():
    hero = hero_phone().tap("Bonus").tap("−2").tap("Back")
    assert hero.screen["rows"][-1]["pieces"][0]["label"] == "Bonus −2"
    assert [hero.go([3, 3]).fields["total"] for _ in range(2)] == [12, 14]


def test_the_usual_things_take_three_taps_at_most():
    def go(phone):
        phone.go([3, 3])

    hero = hero_phone()
    assert taps(hero, "Reason", "15", then=go) == 3
    assert taps(hero, then=go) == 1
    assert hero.last.result.title == "Kestrel’s Reason 3 against demanding 15"
    assert taps(hero.done(), "Accuracy", "11", then=go) == 3
    assert taps(hero.done(), "I’m hit", "2") == 2
    assert taps(hero, then=lambda phone: phone.menu("Endurance", "Heal fully")) == 2
    gm = Phone(GAME).seat("table")
    assert taps(gm, "Agent 4") == 1
    assert taps(gm, "Agent", "Accuracy", then=go) == 3
    assert taps(gm.seat("table"), "Agent", "It’s hit", "3") == 3


@pytest.mark.parametrize("seats", [["hero"], ["table"], ["hero", "table"]], ids=" and ".join)
@pytest.mark.parametrize("seed", range(3))
def test_nothing_that_is_offered_is_refused(seats, seed):
    chance = random.Random(seed)
    powers = ["", "Blast:0:none", "Blast:20;Flight:4:movement;Blast:9:range"][seed]
    phone = hero_phone(powers=powers, brawn=(1, 14, 15)[seed]) if "hero" in seats else Phone(GAME)
    phone.below = chance.randrange
    phone.edit("table", units=("us", "metric")[seed % 2], company=["Ada"][:seed])
    for turn in range(100):
        if not turn % 25:
            phone.seat(chance.choice(seats))
        screen = phone.screen
        starts = [chance.choice(screen["more"]), *([] if screen["blocked"] else [screen["go"]])]
        choices = [each for each in phone.legal() if not each[0]["asks"]]
        if phone.result and choices and chance.random() < 0.7:
            offer, step = chance.choice(choices)
            phone.choose_offer(offer, step)
        elif phone.result:
            phone.done()
        elif chance.random() < 0.2:
            start = chance.choice(starts)
            phone._start(start, (), {"against": 5} if "against" in start["asks"] else {})
        else:
            tap = chance.choice([each["tap"] for each in phone.pieces if each["tap"]])
            if "start" in tap:
                phone._start(tap["start"], (), {})
            if tap.get("menu"):
                phone._start(chance.choice(tap["menu"]), (), {})
            phone.selected |= tap.get("select", {})
            phone.keeps |= set(tap.get("keeps", ()))
            if "add" in tap:
                phone.records[f"foe-{turn}"] = tap["add"]
    assert phone.commands > 10


def test_a_hero_who_is_out_is_told_so_with_no_label_from_a_form():
    hero = hero_phone(name="Kestrel", endurance=4, damage=4).tap("Attack")
    assert hero.screen["blocked"] == "Kestrel has no Endurance left, and so is out of the fight."


def test_a_roll_against_a_rank_needs_that_rank():
    phone = hero_phone()
    with pytest.raises(InputError, match="Defender’s rank"):
        phone.more("against a rank", [3, 3], against=None)
    assert phone.more("against a rank", [3, 3], against=7).fields["difficulty"] == 15
