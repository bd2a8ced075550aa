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
    assert (miss.headline, hit.headline) == ("3: you blow it", "4: you pull it off")
    assert [die.face for die in play.last.dice] == [4, 6, 7, 2]
    assert not any("tow chain" in label for label in play.offers)
    assert (hit.title, play.play["open"]["told"]["public"]) == ("Gravel: Bring the Pain", "Success")

    grab = play.take("Someone else", [1, 2, 3, 6], who="neon", move="get-the-drop")
    assert grab.fields["total"] == 6
    assert "Gravel (7), then Neon (6)" in " ".join(grab.steps)
    play.take("Gravel picks effects")
    play.take("Seize something")
    play.take("Get to something first")
    assert play.owed == []

    assert play.roll("move", [1, 1, 1, 9], **pain, own_styles=CHAIN_STYLE).fields["total"] == 10
    smoke = play.take("Someone else", [2, 3, 5, 1], who="neon", move="blow-smoke")
    assert smoke.headline == "5: you pull it off"
    block = {"who": "neon", "move": "suck-it-up", "aborted": True}
    assert play.odds("move", **block) == {"failure": 1}
    assert play.odds("move", **block, objects=1)["success"] == Fraction(1, 4)
    blocked = play.take("Neon aborts", [4, 1, 1, 1], move="suck-it-up", objects=1)
    assert blocked.fields["total"] == 4
    assert "A block or avoid from Neon’s Suck It Up outranks any face." in blocked.steps
    assert not any("Neon aborts" in label for label in offered(blocked))
    assert play.owed == ["Gravel’s turn: Bring the Pain", "Neon’s turn: Suck It Up"]
    play.take("Block or soak")
    play.take("Gravel picks effects")
    play.take("Overpower")
    assert (read(play, "neon", "harm"), play.owed) == (0, [])

    dazzled = play.roll(
        "move", [3, 6, 8, 10], who="gravel", move="look-sharp", own_styles="−1 in glare"
    )
    assert (dazzled.outcome, dazzled.fields["total"]) == ("failure", 2)
    assert len(offered(dazzled, "Pick one cost")) == 4
    assert not any("abort" in label.lower() for label in play.offers)


def test_ledger_harm_and_end_of_scene(play):
    put(play, "neon", score=2)
    for worth in (0, 11):
        with pytest.raises(InputError, match="1 to 10"):
            play.roll("ledger", who="gravel", kind="boast", number=worth)
    play.roll("ledger", who="gravel", kind="boast", number=6)
    play.roll("ledger", who="gravel", kind="threat", number=3)
    play.roll("ledger", who="gravel", kind="bargain", number=2, other="neon")
    assert len(read(play, "gravel", "ledger")) == 3

    play.roll("move", [1, 1, 1, 7], who="neon", move="put-on-a-show")
    play.take("Win support")
    assert read(play, "neon", "support") == 1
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
        harm = faces[0]
        assert (read(play, "gravel", "support"), read(play, "neon", "harm")) == (harm - 1, harm)
    play.roll("move", [1, 2, 3, 6], who="gravel", move="bring-the-pain", own_styles=CHAIN_STYLE)
    assert len(offered(play.take("Deal harm", against="neon"), "The harmer")) == 4
    play.take("Lasting impairment")
    assert (read(play, "neon", "harm"), read(play, "gravel", "support")) == (3, 1)

    play.roll("settle", who="gravel", entry="Boast 6", ending="fulfilled")
    assert (read(play, "gravel", "score"), len(read(play, "gravel", "ledger"))) == (3, 1)

    play.roll("end-scene")
    play.undo()
    assert read(play, "neon", "harm", "support") == (3, 1)
    assert "lasting-impairment" in read(play, "neon", "conditions")
    assert read(play, "gravel", "support") == 1
    play.roll("end-scene")
    assert read(play, "neon", "harm", "support", "conditions") == (1, 0, ["cuts", "bleeding"])
    assert read(play, "gravel", "support") == 0
    play.roll("harm", who="neon")
    play.roll("harm", who="neon")
    assert read(play, "neon", "harm") == 3
    assert play.roll("end-scene").rulings == ("BC-10",)
    assert read(play, "neon", "harm") == 2

    dawn = play.roll("next-day")
    assert (dawn.headline, offered(dawn)) == ("Day 2", [])
    assert "due now" in " ".join(play.roll("next-day").steps)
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
    assert "Gravel: Save Face or look a fool" in play.owed
    assert (read(play, "gravel", "score"), read(play, "neon", "score", "harm")) == (0, (3, 2))
    assert read(play, "table", "day", "scene") == (3, 3)
