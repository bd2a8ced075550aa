"""Two scenes from start to finish, on a hero's own sheet."""

from fractions import Fraction

import pytest

from rollers.games.bulletproof_blues.actions.damage import FORCE
from rollers.words import InputError


@pytest.fixture
def hero(play):
    play.add("hero", "character", **play.values("kestrel") | {"plot-points": 0})
    play.sit("hero")
    return play


def card(play):
    return play.table.kinds["character"].describe(play.table.sheet("hero"), play.table)


def figures(result):
    return result.outcome, *(result.fields[each] for each in ("total", "difficulty", "margin"))


def test_task_rolls_and_plot_points(hero):
    def points():
        return hero.values("hero")["plot-points"]

    hero.roll("new-session")
    assert points() == 1

    assert hero.odds("task", using="reason")["success"] == Fraction(5, 18)
    assert figures(hero.roll("task", [4, 5], using="reason")) == ("success", 12, 12, 0)
    assert figures(hero.roll("task", [4, 4], using="reason")) == ("failure", 11, 12, -1)

    brawl = {"using": "prowess", "against": 4}
    assert hero.odds("task", **brawl)["success"] == Fraction(7, 12)
    assert figures(hero.roll("task", [5, 5], **brawl)) == ("success", 15, 12, 3)
    assert figures(hero.take("Expertise applies")) == ("extreme-success", 15, 12, 3)
    assert [die["face"] for die in hero.told["dice"]] == [5, 5]

    assert hero.odds("task", **brawl, defense_bonus=2)["success"] == Fraction(5, 18)
    assert figures(hero.roll("task", [6, 2], **brawl, defense_bonus=2)) == ("failure", 13, 14, -1)

    for take, total, difficulty, outcome in (
        ("average", 10, 9, "success"),
        ("average", 10, 12, "failure"),
        ("max", 15, 15, "success"),
        ("max", 15, 18, "failure"),
    ):
        taken = hero.roll("task", using="reason", take=take, difficulty=difficulty)
        assert (figures(taken)[:3], hero.last.dice) == ((outcome, total, difficulty), [])

    assert hero.odds("task", using="reason", difficulty=18) == {"failure": 1}
    hopeless = hero.roll("task", [6, 6], using="reason", difficulty=18)
    assert (figures(hopeless), "impossible" in hopeless.steps[-1]) == (
        ("failure", 15, 18, -3),
        True,
    )
    assert hero.odds("task", using="brawn", difficulty=9) == {"success": 1}
    assert figures(hero.roll("task", [1, 1], using="brawn", difficulty=9)) == ("success", 10, 9, 1)

    assert "the GM says what that gives you" in hero.roll("spend-plot-point").steps[0]
    with pytest.raises(InputError, match="no plot point"):
        hero.roll("spend-plot-point")
    assert points() == 0
    hero.roll("gain-plot-point")
    hero.roll("gain-plot-point")
    assert points() == 2
    hero.roll("new-session")
    assert points() == 1


def test_lifting_throwing_flying_and_a_whole_fight(hero):
    for feat in ("breaks Ceramic", "lifts 100 tons", "carries 30 tons", "throws 50 lb 3 miles"):
        assert feat in card(hero)[2]

    for inputs, outcome, working, distance in (
        ({"weight": "2 tons"}, "thrown", "Brawn 8 − 5 = 3.", "25 feet"),
        ({"weight": "5 tons"}, "thrown", "Brawn 8 − 6 = 2.", "12 feet"),
        ({"weight": "100 tons"}, "lifted", "Brawn 8 − 8 = 0.", None),
        ({"weight": "400 tons"}, "too-heavy", "Brawn 8 − 9 = −1.", None),
        ({"who": "", "brawn": 4, "weight": "100 lb"}, "thrown", "Brawn 4 − 1 = 3.", "25 feet"),
    ):
        throw = hero.roll("throw", **inputs)
        assert (throw.outcome, throw.steps[1]) == (outcome, working)
        assert throw.fields["distance"] == distance
        assert ("GM’s call" in throw.steps[-1]) == (outcome == "lifted")

    flight = hero.roll("benchmarks", using="power-1").fields
    moves = [flight[each] for each in ("base_move", "double_move", "all_out_move", "speed")]
    assert moves == ["1,600 feet", "3,200 feet", "2 miles", "1,000 mph"]
    for rank in (0, 15):
        assert hero.roll("benchmarks", who="", rank=rank).outcome == "off-the-scale"

    shot = {"who": "", "rank": 6, "defender": "hero", "defends_with": "agility"}
    assert hero.odds("attack", **shot)["success"] == Fraction(13, 18)
    for faces, rating, news in (
        ([3, 4], 7, "13 hits: Kestrel loses 3 Endurance, and has 3 left"),
        ([6, 1], 3, "13 hits: Kestrel takes no damage"),
    ):
        assert figures(hero.roll("attack", faces, **shot)) == ("success", 13, 12, 1)
        dealt = hero.take("Other", damage_rating=rating, protection=4)
        assert dealt.headline == news
        assert card(hero)[0] == "Endurance 3 of 6"

    hero.roll("attack", [5, 5], **shot)
    dealt = hero.take("Other", damage_rating=9, protection=4)
    assert (dealt.fields["damage"], dealt.headline) == (5, "16 hits: Kestrel is out of the fight")
    assert card(hero)[0] == "Endurance 0 of 6: out of the fight"
    hero.undo()
    assert (card(hero)[0], hero.owed) == ("Endurance 3 of 6", [FORCE.ask])
