"""Open rolls and owed steps, as commit 963ddeb stored them, can be finished."""

import json
from pathlib import Path

import pytest

from rollers.games.bulletproof_blues import GAME
from tests.play import Play

STORED = json.loads(Path(__file__).with_name("released.json").read_text(encoding="utf-8"))
TYPED = ("Deal damage", (), {"damage_rating": 8})
HIT = "Thug loses 5 Endurance, and has 4 left"
# The taps that finish each, then the news, the words to say, and the plot points that are left.
ENDINGS = {
    "a total that was called": (["12", "Brawn 8"], "Kestrel hits the target", "Damage rating 8", 1),
    "a hit on another phone": (
        ["8", "Expertise applies"],
        "Kestrel lands an extreme hit on the target. The GM says what more it wins",
        "Extreme hit. Still damage rating 8.",
        1,
    ),
    "a miss": (["+2", "8"], f"With a plot point, 10 hits: {HIT}", "", 0),
    "a rating that is owed": (["8"], f"14 hits: {HIT}", "", 1),
    "a rating owed from an older roll": (["8"], HIT, "", 1),
    "damage owed on a rules page": (["8"], f"14 hits: {HIT}", "", 1),
    "damage owed from an older roll": ([TYPED], HIT, "", 1),
    "a miss on a name and a rank": (
        ["+2"],
        "With a plot point, Kestrel hits Bo",
        "A plot point, for +2. Hit.",
        0,
    ),
    "a failed task": (
        ["+2"],
        "Kestrel spends a plot point, and succeeds with 12",
        "12, success",
        0,
    ),
    "a rescued task": (
        ["Expertise applies"],
        "Kestrel has an extreme success with 15. The GM says what more it wins",
        "15, extreme success",
        0,
    ),
    "a difficulty that was set": (
        [("Kestrel rolls", (3, 4), {})],
        "Kestrel succeeds with 15",
        "",
        1,
    ),
}


@pytest.mark.parametrize("name", STORED)
def test_it_ends_with_the_right_numbers(name):
    play, (taps, news, say, points) = Play(GAME), ENDINGS[name]
    play.records, play.play = STORED[name]["records"], STORED[name]["play"]
    for label, faces, asked in ((tap, (), {}) if isinstance(tap, str) else tap for tap in taps):
        result = play.take(label, faces, **asked)
    assert (result.headline, result.say) == (news, say)
    assert play.values("hero")["plot-points"] == points
    if news.endswith(HIT):
        assert (play.values("thug")["damage"], play.owed) == (5, [])
