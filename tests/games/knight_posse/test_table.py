"""Who is on each list, whose dice are thrown, and how an act ends."""

import pytest

from rollers import engine
from rollers.games.knight_posse import GAME
from rollers.games.knight_posse.sheet import ACT, SCENE
from rollers.words import InputError, NotNow


def where(play):
    return play.values("table")["act"], play.values("table")["scene"]


@pytest.mark.parametrize(
    ("action", "role", "listed"),
    [
        ("fight", "who", ["", "anvil", "halo"]),
        ("fight", "foe", ["", "anvil", "halo", "orc"]),
        ("bullshit", "who", ["", "anvil", "halo"]),
        ("bullshit", "foe", ["", "anvil", "halo", "orc", "@"]),
        ("rez", "by", ["", "halo"]),
        ("rez", "ghost", ["", "ember", "@"]),
        ("fire-spitty", "by", [""]),
        ("fire-spitty", "target", ["", "anvil", "halo", "orc"]),
        ("dragon-fire", "dragon", [""]),
        ("dragon-fire", "target", ["", "anvil", "halo"]),
        ("slap", "target", ["", "halo", "orc"]),
        ("showdown", "foe", ["", "orc"]),
        ("act", "who", ["", "anvil", "halo"]),
        ("another", "creature", ["dragon"]),
    ],
)
def test_a_list_holds_only_those_who_can_take_part(posse, action, role, listed):
    posse.copy("orc", "dragon")
    posse.edit("ember", health=0)
    posse.edit("dragon", health=0)
    posse.edit("anvil", slapped=True)
    assert posse.listed(action, role)[0] == listed


def test_a_skill_starts_on_the_seat_if_that_knight_has_it(posse):
    posse.add("cinder", "knight", knight="red-knight")
    posse.sit("cinder")
    assert posse.listed("fire-spitty", "by")[1] == "cinder"
    posse.sit("halo")
    assert posse.listed("fire-spitty", "by")[1] == "ember"


def test_no_example_steps_up_unasked(bare):
    with pytest.raises(NotNow, match="none to replace"):
        bare.roll("another")


@pytest.mark.parametrize(
    ("action", "inputs", "title"),
    [
        ("fight", {"who": "@Ada", "foe": "@Bo"}, "Ada attacks Bo"),
        ("fight", {"who": "@Ada", "foe": "@Bo", "attacked": True}, "Bo attacks Ada"),
        ("bullshit", {"who": "@Ada", "foe": "@Bo"}, "Ada calls Bullshit on a deed"),
        ("rez", {"knight": "paladin", "by": "@Ada", "ghost": "@Bo"}, "Ada Rezzes Bo"),
        ("fire-spitty", {"by": "@Ada", "target": "@Bo"}, "Ada sets Bo on fire"),
        ("dragon-fire", {"dragon": "@Ada", "target": "@Bo"}, "Ada sets Bo on fire"),
        ("hydro-pump", {"by": "@Ada", "foe": "@Bo"}, "Ada hoses Bo"),
        ("slap", {"by": "@Ada", "target": "@Bo"}, "Ada slaps Bo"),
        ("showdown", {"who": "@Ada", "foe": "@Bo"}, "Ada v Bo"),
        ("act", {"who": "@Ada"}, "Ada takes an action"),
    ],
)
def test_a_voice_has_a_name_and_changes_no_sheet(posse, action, inputs, title):
    assert posse.roll(action, **inputs).title == title
    assert posse.last.changes == []


@pytest.mark.parametrize(
    ("action", "inputs", "hands"),
    [
        ("fight", {"who": "halo", "foe": "orc"}, ["halo", "table"]),
        ("fight", {"who": "halo"}, ["halo", "table"]),
        ("fight", {"who": "halo", "foe": "@Ada"}, ["halo"]),
        ("bullshit", {"foe": "halo"}, ["table", "halo"]),
        ("rez", {"knight": "paladin", "ghost": "@"}, ["halo"]),
        ("fire-spitty", {}, ["ember"]),
        ("dragon-fire", {}, ["table"]),
        ("loot", {"leaders": "anvil,ember"}, ["anvil", "ember"]),
    ],
)
def test_each_die_takes_the_face_that_waits_for_its_owner(posse, action, inputs, hands):
    waiting = {"anvil": 1, "ember": 2, "halo": 3, "table": 4}
    posse.play["held"] = [{"sides": 6, "face": n, "hand": hand} for hand, n in waiting.items()]
    posse.roll(action, **inputs)
    assert [die.face for die in posse.last.dice] == [waiting[hand] for hand in hands]


def test_no_tick_bonus_vote_or_prize_outlasts_its_roll():
    kept = {field.name for action in GAME.actions for field in action.fields if field.keeps}
    assert kept == {"who", "by", "foe", "target", "dragon", "knight", "dice", "foe-health"}


def test_a_loot_toggle_stays_with_its_piece(posse):
    posse.edit("halo", loot=[{"name": "Grail"}])
    posse.roll("loot", leaders="halo", name="Surf shield")
    _, shield = posse.records["halo"]["values"]["loot"]
    posse.edit("halo", loot=[shield])
    with pytest.raises(InputError, match="no choice"):
        posse.roll("fight", [3, 3], who="halo", edges="loot-1")
    result = posse.roll("fight", [3, 3], who="halo", edges=f"loot-{shield['row-id']}")
    assert result.steps[0] == "Sir Halo: rolled 3, Surf shield +1 = 4."


@pytest.mark.parametrize(
    ("other", "title"),
    [
        ("Sir Al the Meek", "Sir Bo attacks Sir Al"),
        ("Sir Bo the Meek", "Sir Bo the Bold attacks Sir Bo the Meek"),
        ("Sir Bo", "Sir Bo the Bold attacks Sir Bo"),
        ("Sir Bo the Bold", "Sir Bo the Bold attacks Sir Bo the Bold (2)"),
    ],
)
def test_a_short_name_means_one_knight(bare, other, title):
    bare.add("one", "knight", name="Sir Bo the Bold")
    bare.add("two", "knight", name=other)
    assert bare.roll("fight", [3, 3], who="one", foe="two").title == f"{title} (3 each)"


def test_start_act_2_never_starts_act_3(posse):
    posse.edit("table", scene=3)
    posse.roll("end-scene")
    (start,) = [offer for offer, _ in posse.legal() if offer["label"] == "Start Act 2"]
    posse.take("Vote for Loot", leaders="halo")
    posse.take("Start Act 2")
    with pytest.raises(NotNow, match="has gone"):
        posse.send({"do": "choose", "offer": start, "inputs": {}})
    with pytest.raises(NotNow, match="Act 2 does not come next"):
        posse.roll("new-act", **start["sets"])
    assert where(posse) == (2, 1)


@pytest.mark.parametrize(("action", "inputs"), [("loot", {"leaders": "halo"}), ("end-scene", {})])
def test_start_act_2_goes_when_the_act_is_typed_in(posse, action, inputs):
    posse.edit("table", scene=3)
    posse.roll(action, **inputs)
    posse.edit("table", act=2)
    assert not [label for label in posse.offers if label.startswith("Start")]


def test_first_place_is_awarded_once_an_act(posse):
    assert posse.roll("loot", leaders="halo").title == "Act 1 Loot vote, first place"
    with pytest.raises(InputError, match="no choice"):
        posse.roll("loot", leaders="halo")
    assert posse.roll("loot", leaders="ember", act=1).title == "Act 1 Loot vote, second place"
    posse.roll("loot", leaders="anvil")
    with pytest.raises(NotNow, match="Every place"):
        posse.roll("loot")
    posse.roll("new-act")
    assert posse.owed == []
    assert posse.roll("loot", leaders="halo").title == "Act 2 Loot vote, first place"
    posse.roll("new-story")
    assert posse.roll("loot", leaders="halo").title == "Act 1 Loot vote, first place"


def test_a_place_outlasts_the_winners_sheet(posse):
    posse.roll("loot", leaders="halo")
    posse.delete("halo")
    assert posse.roll("loot", leaders="ember").title.endswith("second place")
    assert posse.take("third place", leaders="anvil").outcome == "awarded"


def test_the_vote_is_owed_once_and_keeps_its_act(posse):
    posse.edit("table", scene=3)
    posse.roll("end-scene")
    posse.roll("end-scene")
    assert posse.offers == ["Vote for Loot", "Start Act 2"]
    posse.take("Start Act 2")
    assert posse.owed == ["Act 1 Loot vote"]
    assert posse.take("Vote for Loot", leaders="halo").title == "Act 1 Loot vote, first place"
    assert (posse.owed, posse.offers) == ([], ["Name the Loot", "Award second place"])


def test_the_vote_is_only_offered_where_some_knights_are_on_other_phones(posse):
    posse.edit("table", scene=3, players=4)
    posse.roll("end-scene")
    assert (posse.owed, posse.offers) == ([], ["Vote for Loot", "Start Act 2"])


def test_a_full_sheet_is_refused_before_the_die_off(posse):
    posse.edit("halo", loot=[{}] * 20)
    action = engine.find_action(GAME, "loot")
    inputs, _ = engine.read_inputs(action, {"leaders": "anvil,halo"}, posse.table)
    assert "already has 20" in str(engine.refusal(action, inputs, posse.table))


def test_scene_plus_and_act_plus_run_their_rules(posse):
    posse.edit("halo", dice=0, actions=0)
    posse.roll(SCENE.plus)
    assert (where(posse), posse.state("halo")) == ((1, 2), "3/1/3")
    posse.roll(ACT.plus)
    assert (where(posse), posse.state("halo")) == ((2, 1), "3/3/3")
    assert posse.owed == ["Act 1 Loot vote"]


def test_a_storyteller_who_counts_the_players_needs_no_knights(bare):
    bare.edit("table", players=2, spent=5, scene=2)
    bare.roll("end-scene")
    assert (where(bare), bare.storyteller) == ((1, 3), 3)
    bare.roll("end-scene")
    assert bare.offers == ["Start Act 2"]
    bare.take("Start Act 2")
    assert (where(bare), bare.storyteller) == ((2, 1), 6)


def test_the_loot_roller_settles_the_vote_that_is_owed(posse):
    posse.edit("table", scene=3)
    posse.roll("end-scene")
    assert posse.owed == ["Act 1 Loot vote"]
    posse.roll("loot", leaders="halo")
    assert posse.owed == []
