import random
from collections import Counter
from fractions import Fraction

import icepool
import pytest

from rollers import engine
from rollers.dice import Dice
from rollers.games.freebooters import GAME
from rollers.questions import Cue, Reply
from tests.play import Play


def score(first, second, momentum=0):
    boost = icepool.d(momentum) if momentum else icepool.Die([0])
    return icepool.map(
        lambda a, b, extra: 100 * (max(a, b) + extra) + min(a, b) + extra,
        icepool.d(first),
        icepool.d(second),
        boost,
    )


def chances(die):
    return {name: Fraction(ways, die.denominator()) for name, ways in die.items()}


def leader(*scores):
    if scores.count(max(scores)) > 1:
        return "tie"
    return "you" if scores[0] == max(scores) else "foe"


def small_table(*readings):
    play = Play(GAME, *readings)
    for name in ("ash", "bee", "cog"):
        play.add(name, "character", for_myself="d4", directly="d4", covertly="d6")
    return play


def test_opening_odds():
    play, inputs = Play(GAME), {"forms": "d6,d4", "foe_forms": "d4,d8", "momentum": "d4"}
    odds = play.odds("opening", **inputs)
    assert odds == chances(icepool.map(leader, score(6, 4, 4), score(4, 8)))
    assert odds == play.plain_odds("opening", **inputs)
    play.assert_rolls_match_odds("opening", **inputs)


def test_opening_odds_among_three():
    play, fighters = small_table(), "ash:covertly:directly;bee;cog"
    odds = play.odds("conflict", fighters=fighters)
    assert odds == chances(icepool.map(leader, score(6, 4), score(4, 4), score(4, 4)))
    assert play.odds("conflict", fighters="ash;bee") == play.plain_odds(
        "conflict", fighters="ash;bee"
    )
    play.assert_rolls_match_odds("conflict", runs=400, fighters=fighters)


def test_opening_odds_count_momentum_only_in_a_later_round():
    play = small_table()
    play.edit("ash", momentum="d4")
    for number, held in ((1, 0), (2, 4)):
        odds = play.odds("conflict", fighters="ash;bee", round=number)
        assert odds == chances(icepool.map(leader, score(4, 4, held), score(4, 4)))
    play.assert_rolls_match_odds("conflict", runs=400, fighters="ash;bee", round=2)


def band(total, challenge, momentum, foe_momentum):
    if total <= challenge / 2:
        return "out"
    if total <= challenge:
        return "out" if foe_momentum == 20 else "loses"
    return "gains" if total / challenge < 2 and momentum != 20 else "wins"


@pytest.mark.parametrize(
    ("challenge", "momentum", "foe_momentum"), [(1, 0, 0), (5, 0, 20), (9, 6, 0), (12, 20, 12)]
)
def test_response_odds(challenge, momentum, foe_momentum):
    play = Play(GAME)
    inputs = {
        "forms": "d10,d6",
        "challenge": challenge,
        "momentum": momentum,
        "foe_momentum": foe_momentum,
    }
    odds = play.odds("respond", **inputs)
    totals = score(10, 6, momentum) // 100
    assert odds == chances(totals.map(lambda total: band(total, challenge, momentum, foe_momentum)))
    assert odds == play.plain_odds("respond", **inputs)
    play.assert_rolls_match_odds("respond", runs=400, **inputs)


def played_out(table, below):
    """The winner and the last round of one conflict, played through its script."""
    inputs = {"fighters": "ash:covertly:for-duty;bee:for-myself:covertly"}
    rolls = [Reply("openings", {}), Reply("response", {})] * 40
    table = table.at(table.sitting._replace(cue=Cue(replies=rolls)))
    result = engine.roll(
        engine.find_action(GAME, "conflict"), inputs, Dice(below=below), table
    ).result
    rounds = sum(each["ask"] == "response" for each in result.progress.play.transcript.entries)
    return {"Ash wins the conflict": "you", "Bee wins the conflict": "foe"}[result.headline], rounds


@pytest.mark.parametrize("readings", [(), ("FB-1", "FB-7")])
def test_the_outlook_agrees_with_conflicts_played_out(readings):
    play, runs, below = small_table(*readings), 400, random.Random(1).randrange
    exact = play.roll("outlook", forms="d6,d6", foe_forms="d6,d4").fields
    seen = Counter(played_out(play.table, below) for _ in range(runs))
    events = [(exact["wins"]["you"], sum(n for (who, _), n in seen.items() if who == "you"))]
    for number, ending in enumerate(exact["rounds"][:5], 1):
        events += [(chance, seen[who, number]) for who, chance in ending.items()]
    for text, count in events:
        chance = float(Fraction(text))
        assert abs(count / runs - chance) <= 4 * (chance * (1 - chance) / runs) ** 0.5


@pytest.mark.parametrize("readings", [(), ("FB-1",), ("FB-7",)])
def test_the_outlook_of_a_late_round_equals_icepool(readings):
    dice, ladder = ((6, 4), (4, 4)), [0, 4, 6, 8, 10, 12, 20]

    def opened(yours, theirs):
        if yours == theirs:
            return icepool.Reroll
        top, low = divmod(max(yours, theirs), 100)
        tied = yours // 100 == theirs // 100 and "FB-1" not in readings
        return int(theirs > yours), low if tied else top

    def one_round(state):
        over, *held = state
        if over:
            return state
        scores = [score(*dice[side], held[side]) for side in (0, 1)]

        def settle(total, maker, number):
            name = band(total, number, held[1 - maker], held[maker])
            winner = maker if name in ("out", "loses") else 1 - maker
            if name in ("out", "wins"):
                return winner + 1, 0, 0
            after = [0, 0] if "FB-7" in readings else list(held)
            after[winner] = ladder[ladder.index(held[winner]) + 1]
            return 0, *after

        return icepool.map(opened, *scores).map(
            lambda maker, number: (scores[1 - maker] // 100).map(
                lambda total: settle(total, maker, number)
            )
        )

    inputs = {"forms": "d6,d4", "foe_forms": "d4,d4", "momentum": "d10", "foe_momentum": "d12"}
    exact = Play(GAME, *readings).roll("outlook", **inputs).fields
    ending = icepool.map(one_round, (0, 10, 12), repeat="inf", star=False)
    assert Fraction(exact["wins"]["you"]) == chances(ending)[1, 0, 0]
    assert Fraction(exact["rounds"][0]["foe"]) == chances(one_round((0, 10, 12)))[2, 0, 0]


def test_the_rounds_of_the_outlook_add_up_to_its_totals():
    exact = Play(GAME).roll("outlook").fields
    rounds = [{who: Fraction(text) for who, text in each.items()} for each in exact["rounds"]]
    assert len(rounds) == 13
    assert sum(sum(each.values()) for each in rounds) == 1
    assert sum(each["you"] for each in rounds) == Fraction(exact["wins"]["you"])
    mean = sum(number * sum(each.values()) for number, each in enumerate(rounds, 1))
    assert mean == Fraction(exact["mean_rounds"])
