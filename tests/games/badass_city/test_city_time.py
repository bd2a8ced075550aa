"""A counter's + runs its rule, and a day ends the scene that is open."""

from tests.games.badass_city.pair import BEST, put, read


def plus(play, sheet_id, counter):
    fields = play.table.fields_of(play.table.sheet(sheet_id).kind)
    action = next(field.plus for field in fields if field.name == counter)
    return play.roll(action, **({} if sheet_id == "table" else {"who": sheet_id}))


def test_three_taps_of_harm_leave_one_after_the_scene(play):
    for _ in range(3):
        plus(play, "neon", "harm")
    plus(play, "table", "scene")
    assert (read(play, "neon", "harm"), read(play, "table", "scene")) == (1, 2)


def test_the_next_day_first_ends_an_open_scene(play):
    put(play, "neon", support=3)
    for _ in range(3):
        plus(play, "neon", "harm")
    assert "BC-25" in plus(play, "table", "day").rulings
    assert read(play, "neon", "harm", "support") == (1, 2)
    assert read(play, "table", "day", "scene") == (2, 2)


def test_a_scene_is_not_ended_twice(play):
    put(play, "neon", support=3)
    play.roll("end-scene")
    play.roll("next-day")
    play.roll("next-day")
    assert (read(play, "neon", "support"), read(play, "table", "day", "scene")) == (2, (3, 2))


def test_play_opens_the_next_scene(play):
    put(play, "neon", support=3)
    play.roll("end-scene")
    play.roll("move", BEST, who="gravel", move="look-sharp")
    play.roll("next-day")
    assert read(play, "neon", "support") == 1
    plus(play, "neon", "support")
    play.roll("next-day")
    assert (read(play, "neon", "support"), read(play, "table", "scene")) == (1, 4)


def test_harm_written_in_by_hand_opens_it_too(play):
    play.roll("end-scene")
    put(play, "neon", harm=3, scene_harm=3)
    play.roll("next-day")
    assert read(play, "neon", "harm") == 1
