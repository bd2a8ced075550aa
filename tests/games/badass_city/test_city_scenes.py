"""Two scenes played from start to finish."""

from fractions import Fraction

import pytest

from rollers.words import InputError
from tests.games.badass_city.pair import CHAIN_STYLE, offered, put, read


def test_late_object_precedence_and_abort(play):
    assert play.roll("location", [1], who="gravel").headline == "Neutral territory"
    pain = {"who": "gravel", "move": "bring-the-pain"}
    assert play.odds("move", **pain)["success"] == Fraction(7, 10)
    assert play.odds("move", **pain, own_styles=CHAIN_STYLE)["success"] == Fraction(4, 5)

    miss = play.roll("move", [4, 6, 7, 2], **pain, own_styles=CHAIN_STYLE)
    assert (miss.outcome, miss.fields["total"]) == ("failure", 3)
    hit = play.take("+1 tow chain")
    assert (hit.outcome, hit.fields) == ("success", {"total": 4, "precedence": 7})

    grab = play.take("Someone else", [1, 2, 3, 6], who="neon", move="get-the-drop")
    assert grab.fields["total"] == 6
    assert "Gravel (7), then Neon (6)" in " ".join(grab.steps)

    assert play.roll("move", [1, 1, 1, 9], **pain, own_styles=CHAIN_STYLE).fields["total"] == 10
    assert (
        play.take("Someone else", [2, 3, 5, 1], who="neon", move="blow-smoke").outcome == "success"
    )
    block = {"who": "neon", "move": "suck-it-up", "aborted": True}
    assert play.odds("move", **block) == {"failure": 1}
    assert play.odds("move", **block, objects=1)["success"] == Fraction(1, 4)
    blocked = play.take("Neon aborts", [4, 1, 1, 1], move="suck-it-up", objects=1)
    assert blocked.fields["total"] == 4
    assert "A block or avoid from Neon’s Suck It Up outranks any face." in blocked.steps
    assert not any("Neon aborts" in label for label in offered(blocked))
    assert read(play, "neon", "harm") == 0

    dazzled = play.roll(
        "move", [3, 6, 8, 10], who="gravel", move="look-sharp", own_styles="−1 in glare"
    )
    assert (dazzled.outcome, dazzled.fields["total"]) == ("failure", 2)
    assert len(offered(dazzled, "Pick one cost")) == 4
    assert not any("abort" in label.lower() for label in offered(dazzled))


def test_ledger_harm_and_end_of_scene(play):
    put(play, "neon", score=2)
    for worth in (0, 11):
        with pytest.raises(InputError, match="1 to 10"):
            play.roll("ledger", who="gravel", kind="boast", number=worth)
    play.roll("ledger", who="gravel", kind="boast", number=6)
    play.roll("ledger", who="gravel", kind="threat", number=3)
    play.roll("ledger", who="gravel", kind="bargain", number=2, other="neon")

    play.roll("move", [1, 1, 1, 7], who="neon", move="put-on-a-show")
    play.take("Win support")
    play.roll("settle", who="gravel", entry="Threat 3", ending="taunted", against="neon")
    assert play.take("rolls Save Face", [4, 2, 8, 10]).fields["total"] == 2
    play.take("Get distracted")
    assert read(play, "gravel", "score", "support", "conditions") == (-3, -1, ["distracted"])
    assert (read(play, "neon", "score"), len(read(play, "gravel", "ledger"))) == (3, 2)

    for faces, choices, wound in [([1, 1, 1, 8], 1, "Cuts"), ([2, 2, 2, 5], 3, "bleeding")]:
        play.roll("move", faces, who="gravel", move="tear-the-place-apart")
        play.take("Deal harm", against="neon")
        assert len(offered(play.take("Win support"), "The harmer")) == choices
        play.take(wound)
    play.roll("move", [1, 2, 3, 6], who="gravel", move="bring-the-pain", own_styles=CHAIN_STYLE)
    assert len(offered(play.take("Deal harm", against="neon"), "The harmer")) == 4
    play.take("Lasting impairment")
    assert (read(play, "neon", "harm"), read(play, "gravel", "support")) == (3, 1)

    play.roll("settle", who="gravel", entry="Boast 6", ending="fulfilled")
    assert (read(play, "gravel", "score"), len(read(play, "gravel", "ledger"))) == (3, 1)

    play.roll("end-scene")
    assert read(play, "neon", "harm", "support", "conditions") == (1, 0, ["cuts", "bleeding"])
    assert read(play, "gravel", "support") == 0
    play.roll("harm", who="neon")
    play.roll("harm", who="neon")
    assert play.roll("end-scene").rulings == ("BC-10",)
    assert read(play, "neon", "harm") == 2

    assert offered(play.roll("next-day")) == []
    play.roll("next-day")
    assert read(play, "gravel", "score") == 3
    play.take("Write off")
    assert read(play, "gravel", "score", "ledger") == (1, [])

    with pytest.raises(InputError, match="higher score"):
        play.roll("challenge", who="gravel", against="neon", kind="deathmatch")
    play.roll("challenge", who="neon", against="gravel", kind="deathmatch")
    assert offered(play.take("Gravel declines")) == [
        "Gravel rolls Save Face",
        "Gravel looks a fool",
    ]
    assert read(play, "gravel", "score") == 0
