import random
from collections import Counter
from fractions import Fraction

import icepool
import pytest
from hypothesis import given
from hypothesis import strategies as st
from icepool import d6

from rollers import engine
from rollers.dice import Dice
from rollers.games.knight_posse import GAME
from rollers.games.knight_posse.sheet import ACTIONS, DICE, HEALTH, SPENT
from rollers.words import InputError
from tests.play import Play, shares

ROLL_OFFS = ["fight", "bullshit", "hydro-pump"]


def model(rule, *dice):
    return shares(dict(icepool.map(rule, *dice).items()))


def versus(ours, theirs):
    return "win" if ours > theirs else "lose" if ours < theirs else "tie"


@pytest.mark.parametrize("action", ROLL_OFFS)
@pytest.mark.parametrize("bonus", [-6, -1, 0, 2, 7])
def test_roll_offs_agree_with_icepool_and_enumeration(bare, action, bonus):
    odds = bare.odds(action, bonus=bonus, foe_bonus=1)
    assert sum(odds.values()) == 1
    assert odds == model(versus, d6 + bonus, d6 + 1)
    assert odds == bare.plain_odds(action, bonus=bonus, foe_bonus=1)


@pytest.mark.parametrize("action", ROLL_OFFS)
def test_odds_against_somebody_without_dice(posse, action):
    posse.edit("anvil", dice=0)
    posse.copy("sir-riptide")
    actor = "by" if action == "hydro-pump" else "who"
    inputs = {actor: "sir-riptide", "edges": "nerd", "foe": "anvil", "foe_edges": "hardcore"}
    assert posse.odds(action, **inputs) == model(versus, d6 - 1, 1)
    assert posse.odds(action, **inputs) == posse.plain_odds(action, **inputs)


@pytest.mark.parametrize(
    ("action", "inputs", "readings", "rule"),
    [
        ("rez", {"knight": "paladin"}, (), lambda face: f"{(face + 1) // 2}-health"),
        ("rez", {"knight": "black-knight"}, (), lambda face: f"{1 + (face > 3)}-health"),
        ("rez", {"knight": "black-knight"}, ("KP-3",), lambda face: f"{1 + (face > 2)}-health"),
        ("fire-spitty", {}, (), lambda face: f"{1 + face // 6}-damage"),
        ("dragon-fire", {}, (), lambda face: f"{1 + face // 6}-damage"),
    ],
)
def test_single_dice_agree_with_icepool_and_seeded_rolls(action, inputs, readings, rule):
    play = Play(GAME, *readings)
    assert play.odds(action, **inputs) == model(rule, d6)
    play.assert_rolls_match_odds(action, runs=500, **inputs)


@pytest.mark.parametrize("action", ROLL_OFFS)
def test_seeded_roll_offs_match_their_odds(bare, action):
    bare.assert_rolls_match_odds(action, runs=800, edges="fact")


def chances(play, **inputs):
    found = play.roll("showdown", **inputs).fields["chances"]
    return {ending: Fraction(chance) for ending, chance in found.items() if chance != "0"}


def ending(ours, theirs):
    return "slain" if theirs <= 0 else "fallen" if ours <= 0 else "standing"


def test_three_dice_against_fodder_by_hand(bare):
    # The knight survives two lost rolls unless one is a crit: 10 of 15 losses are plain hits.
    win, tie, hit, crit = (Fraction(ways, 36) for ways in (15, 6, 10, 5))
    alive_after_two = (tie + hit + crit) ** 2 - 2 * hit * crit - crit**2
    assert chances(bare, foe="goblin")["slain"] == win * (1 + tie + hit + crit + alive_after_two)


@pytest.mark.parametrize(("dice", "foe_dice", "foe_health"), [(3, 9, 3), (3, 1, 5), (2, 2, 1)])
def test_a_showdown_agrees_with_icepool(bare, dice, foe_dice, foe_health):
    def exchange(state, own, other):
        ours, theirs = state
        if min(state) <= 0 or own + 1 == other:
            return state
        return (ours, theirs - 1 - own // 6) if own + 1 > other else (ours - 1 - other // 6, theirs)

    states = icepool.Die([(3, foe_health)])
    for done in range(dice):
        states = icepool.map(exchange, states, d6, d6 if done < foe_dice else 0, star=False)
    found = chances(bare, bonus=1, dice=dice, foe_dice=foe_dice, foe_health=foe_health)
    assert found == model(lambda state: ending(*state), states)


def test_a_pressed_showdown_matches_seeded_play_through_the_fight_rule():
    play, runs, below = Play(GAME), 400, random.Random(2).randrange
    play.add("bones", "knight", zombie=True, dice=3, actions=2)
    play.add("table", "table", players=2, spent=1)
    sides = {"who": "bones", "foe": "orc"}
    exact = chances(play, **sides, foe_edges="strength", presses=True)

    def fight_it_out(table):
        for turn in range(5):
            pressed = {"attacked": turn >= 2, "edges": "zombie" * (turn >= 2)}
            inputs = {**sides, **pressed, "foe-edges": "strength"}
            table = engine.roll(GAME.actions[0], inputs, Dice(below=below), table).result.table
            end = ending(*(table.sheet(key).get(HEALTH) for key in sides.values()))
            if end != "standing":
                break
        return end

    seen = Counter(fight_it_out(play.table) for _ in range(runs))
    assert sum(exact.values()) == 1
    for name, chance in exact.items():
        assert abs(seen[name] / runs - chance) <= 4 * float(chance * (1 - chance) / runs) ** 0.5


def test_a_showdown_has_limits(posse):
    assert chances(posse, dice=0) == {"standing": 1}
    with pytest.raises(InputError, match="0 to 60"):
        posse.roll("showdown", foe_dice=61, presses=True)
    posse.edit("halo", health=0)
    with pytest.raises(InputError, match="ghost"):
        posse.roll("showdown", who="halo")


KNIGHTS = st.sampled_from(["", "sir-halo", "sir-ember", "sir-anvil", "sir-riptide", "sir-velvet"])
ANYBODY = KNIGHTS | st.sampled_from(["goblin", "orc", "dragon"])
TAPS = st.one_of(
    st.tuples(
        st.sampled_from(["fight", "bullshit"]),
        st.fixed_dictionaries({"who": KNIGHTS, "foe": ANYBODY}),
    ),
    st.tuples(st.just("hydro-pump"), st.fixed_dictionaries({"foe": ANYBODY})),
    st.tuples(
        st.sampled_from(["fire-spitty", "dragon-fire", "slap"]),
        st.fixed_dictionaries({"target": ANYBODY}),
    ),
    st.sampled_from([("rez", {"knight": "paladin"}), ("rez", {"knight": "black-knight"})]),
    st.tuples(st.sampled_from(["end-scene", "new-act", "standings"]), st.just({})),
)


@given(st.lists(TAPS, min_size=8, max_size=25), st.integers(0, 999))
def test_any_play_keeps_sheets_legal_and_every_offered_call_or_rez_works(taps, seed):
    table, below = Play(GAME).table, random.Random(seed).randrange

    def tap(name, inputs):
        return engine.roll(engine.find_action(GAME, name), inputs, Dice(below=below), table).result

    for name, inputs in taps:
        try:
            result = tap(name, inputs)
        except InputError:
            continue
        table = result.table or table
        for offer in result.offers:
            if offer.action in ("bullshit", "rez"):
                sets = {field.name: field.write(value) for field, value in offer.sets.items()}
                table = tap(offer.action, sets).table
                break
    for sheet in table.party("knight", "creature"):
        assert table.kinds[sheet.kind].check(sheet, table) == []
        assert min(sheet.get(counter) for counter in (HEALTH, DICE, ACTIONS)) >= 0
    assert 0 <= table.shared.get(SPENT) <= 3 * len(table.party("knight"))
