"""What a fresh GM needs of each starter, in the scenes that the play screen is given."""

import json

import pytest

from rollers.games import game_ids

MOST_WORDS_OF_NOTES = 150


@pytest.fixture(params=game_ids())
def adventure(site, request):
    return json.loads((site / f"assets/starters/{request.param}.json").read_text(encoding="utf-8"))


def text(node):
    return node if isinstance(node, str) else "".join(map(text, node[2:]))


def words(scene, kind):
    blocks = [each for each in scene["blocks"] if each["kind"] == kind]
    return [word for each in blocks for node in each["nodes"] for word in text(node).split()]


def test_every_scene_has_words_to_read_aloud_and_short_notes_that_name_no_button(adventure):
    for scene in adventure["scenes"]:
        notes = words(scene, "notes")
        assert words(scene, "aloud"), scene["title"]
        assert 0 < len(notes) <= MOST_WORDS_OF_NOTES, scene["title"]
        assert not {"tap", "taps"} & {each.lower() for each in notes}, scene["title"]


def test_there_are_several_endings_to_read_aloud(adventure):
    assert len(adventure["endings"]) > 1
    assert all(words(each, "aloud") for each in adventure["endings"])


def test_each_of_the_cast_is_in_a_scene(adventure):
    named = {role["name"] for scene in adventure["scenes"] for role in scene["cast"]}
    assert named == {each["name"] for each in adventure["members"]}
