"""A result names the rulings that decided it, and only those."""

import pytest

ORC = {"who": "anvil", "foe": "orc"}


@pytest.mark.parametrize(
    ("action", "faces", "inputs", "rulings"),
    [
        ("fight", [4, 2], ORC, ()),
        ("fight", [4, 2], {**ORC, "attacked": True}, ("KP-13", "KP-22")),
        ("bullshit", [4, 2], {"who": "", "foe": "halo"}, ()),
        ("bullshit", [4, 2], {"who": "anvil", "foe": "halo"}, ("KP-13",)),
        ("bullshit", [4, 2], ORC, ("KP-13", "KP-24")),
        ("fire-spitty", [4], {"target": "orc"}, ("KP-6", "KP-17")),
        ("act", [], {"who": "anvil"}, ("KP-20",)),
        ("act", [], {"who": "anvil", "wasted": True}, ()),
        ("loot", [], {"leaders": "anvil"}, ()),
        ("loot", [4, 2], {"leaders": "anvil,halo"}, ("KP-15", "KP-23")),
        ("new-act", [], {}, ("KP-4", "KP-28")),
        ("new-story", [], {}, ("KP-21",)),
    ],
)
def test_a_result_cites_its_rulings(posse, action, faces, inputs, rulings):
    posse.copy("orc")
    assert {*posse.roll(action, faces, **inputs).rulings} == {*rulings}


def test_a_death_cites_what_ghosts_can_do_and_a_zombie_what_is_left(posse):
    posse.edit("ember", health=1)
    assert posse.roll("fight", [1, 4], who="ember").rulings == ("KP-27",)
    assert posse.roll("rez", [5], knight="black-knight").rulings == ("KP-17", "KP-9")


def test_the_storytellers_call_on_a_crit_is_ours(posse):
    posse.roll("fight", [6, 1], who="anvil")
    assert posse.take("calls Bullshit", [1, 2]).rulings == ("KP-24",)
