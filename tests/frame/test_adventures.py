"""Cutting Markdown into scenes, and keeping a table's place and cast in them."""

import json

import pytest

from rollers.games import find_game
from rollers.saves import read_save
from rollers.saves.owners import differences
from rollers.sheets import PLACE, PLAN, RECAP
from rollers.words import InputError
from tests.evenings import Runner, adventure_of, member

POSSE = find_game("knight-posse")
STORY = """# The Toll

For three knights.

> It is raining.

## Notes

The bridge is a troll.

## Act 1

Keep it brisk.

### 1. The gate

> A gate.

**Cast:** Guard (one for each knight), Troll

Ask for a ticket.

#### If they pay

Take it.

**Outcome:** Who paid?

- Nobody *paid*.
- The toll fell on {who}

### Scene 2: The yard

Cast: Dog (2), Cook (with 4 or more knights), Guard (one for each knight past 3).

Secret: the cook did it.

### The hall

Cast: Troll

Outcome:
- {who} kept {who}'s hat.

## Act 2

### The roof

## Dawn {#dawn .ending}

### They pay

> The troll retires.
"""
CAST = [
    *(member(name, "creature", health=1) for name in ("Guard", "Dog", "Cook")),
    member("Troll", "creature", {"2": {"health": 2}}, health=4),
]


def titles(scenes):
    return [each["title"] for each in scenes]


def storyteller(**move):
    return Runner(POSSE, adventure_of(STORY, *CAST)).seat("table").move().move(**move)


def test_headings_become_scenes_notes_and_endings():
    story = adventure_of(STORY)
    assert (story["title"], titles(story["notes"])) == ("The Toll", ["", "Notes"])
    assert titles(story["scenes"]) == ["The gate", "The yard", "The hall", "The roof"]
    assert [each["act"] for each in story["scenes"]] == ["Act 1"] * 3 + ["Act 2"]
    assert (story["ending"]["title"], titles(story["endings"])) == ("Dawn", ["They pay"])
    gate, yard = (each["blocks"] for each in story["scenes"][:2])
    assert [each["kind"] for each in gate] == ["aloud", "notes", "aloud", "notes"]
    assert [node[0] for node in gate[-1]["nodes"]] == ["p", "h4", "p"]
    assert [each["kind"] for each in yard] == ["secret"]


@pytest.mark.parametrize(
    ("markdown", "scenes"),
    [
        ("# Alone\n\nWords.", ["Alone"]),
        ("# One\n\nWords.\n\n# Two\n\nMore.", ["One", "Two"]),
        ("### Deep\n\nWords.\n\n## Shallow\n\nMore.", ["Deep", "Shallow"]),
        ("## The city\n\n### Docks\n\nWet.\n\n### Mint\n\nRich.", ["Docks", "Mint"]),
        ("## Party time\n\nWords.\n\n### Cake\n\nMore.", ["Party time"]),
        ("## 4:10 to Yuma\n\nWords.", ["4:10 to Yuma"]),
    ],
)
def test_any_pattern_of_headings_gives_scenes(markdown, scenes):
    assert titles(adventure_of(markdown)["scenes"]) == scenes


@pytest.mark.parametrize("role", ["Guard (a few)", "Guard (21)", "(2)"])
def test_a_cast_that_cannot_be_read_is_refused_with_its_words(role):
    with pytest.raises(InputError, match=r"Cannot read .* in a cast"):
        adventure_of(f"## One\n\nCast: {role}")


@pytest.mark.parametrize(
    ("players", "first", "second"),
    [
        (2, ["Guard 1", "Guard 2", "Troll"], ["Dog 1", "Dog 2"]),
        (4, [*(f"Guard {n}" for n in "1234"), "Troll"], ["Cook", "Dog 1", "Dog 2", "Guard 1"]),
    ],
)
def test_only_a_scenes_cast_is_in_play_and_it_goes_by_the_party(players, first, second):
    gm = storyteller(players=players)
    assert (gm.names, gm.screen["go"]["label"]) == (first, "Guard 1 defends")
    assert gm.values(gm.id_of("Troll"))["health"] == (2 if players == 2 else 4)
    assert (gm.end_scene().names, gm.screen["go"]["label"]) == (second, "Dog 1 defends")


def test_the_cast_keep_their_wounds_and_a_made_up_foe_stays_in_its_scene():
    gm = storyteller(players=3)
    gm.edit(gm.id_of("Troll"), health=1)
    gm.add("0002z", "creature", name="Rat")
    gm.add("0002y", "knight", name="Sir Anvil")
    assert gm.move(scene=3).names == ["Sir Anvil", "Troll"]
    assert gm.values(gm.id_of("Troll"))["health"] == 1
    assert "Rat" in gm.move(scene=1).names
    assert gm.move(scene=4).move(plan=None).names == ["Rat", "Sir Anvil"]
    assert not {PLACE, PLAN} & {*gm.records["table"]["values"]}


def test_a_foe_that_was_on_the_table_waits_for_its_scene_and_outlasts_the_adventure():
    gm = Runner(POSSE, adventure_of(STORY, *CAST)).seat("table")
    gm.add("0000a", "creature", name="Cook", health=3)
    gm.add("0000b", "creature", name="Pet")
    assert gm.move().move(players=4).names[-2:] == ["Pet", "Troll"] and "Cook" not in gm.names
    assert gm.move(scene=2).id_of("Cook") == "0000a"
    assert gm.move(scene=3).move(plan=None).names == ["Cook", "Pet"]
    assert gm.values("0000a")["health"] == 3


def test_the_games_own_clock_and_the_adventure_move_together():
    gm = storyteller(players=3)
    gm.roll("end-scene")
    assert (gm.place["scene"], gm.result) == (2, None)
    assert gm.end_scene().end_scene().said == "Vote for Loot"
    assert (gm.place["scene"], gm.scene["ends"]["label"]) == (3, "Start Act 2")
    assert gm.end_scene().place["scene"] == 4
    shared = gm.move(scene=2).values("table")
    assert (shared["act"], shared["scene"]) == (1, 2)


def test_an_outcome_is_a_question_and_no_note():
    gate, _, hall, _ = adventure_of(STORY)["scenes"]
    choices = ["Nobody paid.", "The toll fell on {who}"]
    assert gate["forks"] == [{"question": "Who paid?", "choices": choices}]
    assert (hall["forks"][0]["question"], hall["blocks"]) == ("What happened?", [])
    [listless] = adventure_of("## One\n\nOutcome: they win.\n\nMore.")["scenes"]
    assert (listless["forks"], len(listless["blocks"][0]["nodes"])) == ([], 2)


def test_words_that_lead_into_the_opening_do_not_lead_into_the_notes():
    story = adventure_of("The GM reads:\n\n> Rain.\n\nThe cook did it.\n\n## One\n\nWords.")
    told = [node[2] for node in story["notes"][0]["blocks"][0]["nodes"]]
    assert told == ["The GM reads:", "(Those words open the first scene.)", "The cook did it."]


def test_a_scene_knows_its_scaled_numbers_and_when_nothing_is_left_to_roll_for():
    gm = storyteller(players=2).move(scene=3)
    assert gm.scene["cast"][0]["scaled"] == "Tonight, for 2 players: Health 2."
    assert (gm.scene["opposed"], gm.scene["over"]) == (True, False)
    gm.edit(gm.id_of("Troll"), health=0)
    assert not gm.scene["opposed"]
    gm.add("0003z", "creature", name="Rat")
    assert gm.scene["opposed"] and gm.end_scene().scene["over"]


def answer(scene, choice, who=""):
    return {"scene": scene, "fork": 0, "choice": choice, "who": who}


def test_outcomes_can_be_changed_and_the_recap_tells_them_in_the_scenes_order():
    gm = storyteller(players=3).move(scene=3)
    gm.move(answer=answer(3, "{who} kept {who}'s hat.", "<Al>")).move(answer=answer(2, "Oops."))
    gm.move(answer=answer(1, "All paid.")).move(answer=answer(1, "Nobody paid."))
    gm.move(answer=answer(2, ""))
    assert (gm.place["scene"], gm.place["visited"], gm.scene["names"]) == (3, [1, 3], ["<Al>"])
    assert read_save(saved(gm)).sheets[-1]["values"][PLACE] == gm.place
    gm.change("finish", title="", ending="", story=[], winners=[], log=gm.log)
    recap = gm.records["table"]["values"][RECAP]
    assert recap["happened"] == ["Nobody paid.", "<Al> kept <Al>'s hat."]


def test_a_place_that_was_stored_with_no_list_of_visits_goes_on():
    gm = storyteller(players=3).move(scene=3)
    del gm.place["visited"]
    assert read_save(saved(gm)).sheets[-1]["values"][PLACE] == gm.place
    assert gm.move(scene=1).place["visited"] == [1, 2, 3]


def saved(gm):
    sheets = [{"game": POSSE.id, "table": "t", "id": k, **e} for k, e in gm.records.items()]
    return json.dumps({"format": "tableside", "version": 2, "sheets": sheets}).encode()


def test_a_backup_holds_the_place_and_those_who_wait():
    gm = storyteller(players=3).move(scene=2)
    assert read_save(saved(gm)).sheets[-1]["values"] == gm.records["table"]["values"]


def test_an_import_says_that_it_would_move_the_adventure():
    gm = storyteller(players=3).move(scene=4)
    mine = read_save(saved(gm)).sheets[-1]
    [change] = differences(mine, read_save(saved(gm.move(scene=5))).sheets[-1])
    assert (change["before"], change["after"]) == ("The Toll, scene 4", "The Toll, scene 5")


@pytest.mark.parametrize(
    ("spoil", "named"),
    [
        (lambda values: values[PLACE].update(scene=9), "evening-place.scene"),
        (lambda values: values[PLACE].update(parts={"a": []}), "parts.a: needs text"),
        (lambda values: values.pop(PLAN), "evening-plan: needs an object"),
        (lambda values: values[PLACE]["wings"][0]["values"].update(health="?"), "Health"),
    ],
)
def test_a_file_whose_place_is_damaged_is_refused(spoil, named):
    gm = storyteller(players=3).move(scene=2)
    spoil(gm.records["table"]["values"])
    with pytest.raises(InputError, match=named):
        read_save(saved(gm))
