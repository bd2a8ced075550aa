"""What every game needs for a first evening: characters, ideas, a practice and a starter."""

import json
import random

import pytest

from build_tools.catalog import load_books
from build_tools.publishing.practice import play_practice
from rollers import bridge, engine
from rollers.dice import Dice
from rollers.fields import read_values
from rollers.frame.drafts import makers_of, with_a_free_name
from rollers.frame.screens import seats_of
from rollers.making import Idea, Maker
from rollers.reference import DONE, GO, Lesson
from rollers.saves import read_save
from rollers.sheets import NAME, Sheet
from rollers.words import InputError
from tests.command import tableside
from tests.seats import Phone

BOOKS = load_books()
every_game = pytest.mark.parametrize("book", BOOKS, ids=[book.game.id for book in BOOKS])


def record(game, kind, values):
    fields = engine.set_table(game).fields_of(kind)
    return json.loads(json.dumps({"kind": kind, "values": values.written(fields)}))


def faults(game, kind, values):
    """The creation rules that a sheet breaks, once it has been saved and read again."""
    table = engine.set_table(game)
    saved = read_values(table.fields_of(kind), record(game, kind, values)["values"])
    return list(table.kinds[kind].check(Sheet("new", kind, saved), table))


def seeded(seed):
    return Dice(below=random.Random(seed).randrange)


def ask(op, game, sheets="", **request):
    return json.loads(bridge.answer(json.dumps({"op": op, "game": game.id, **request}), sheets))


@every_game
def test_a_thousand_characters_are_legal_and_can_make_their_main_roll(book):
    maker = makers_of(book.game).character
    for seed in range(1000):
        values = maker.make(seeded(seed))
        assert values[NAME].strip()
        assert not faults(book.game, maker.kind, values), seed
        phone = Phone(book.game)
        phone.records["me"] = record(book.game, maker.kind, values)
        phone.below = random.Random(seed).randrange
        screen = phone.seat("me").screen
        assert not screen["blocked"] and not screen["go"]["asks"], seed
        action = engine.find_action(book.game, screen["go"]["action"])
        assert engine.roll(action, screen["go"]["sets"], seeded(seed), phone.table).dice, seed


@every_game
def test_any_line_can_be_rolled_again_or_chosen_and_the_sheet_stays_legal(book):
    maker = makers_of(book.game).character
    for seed in range(40):
        dice = seeded(seed)
        values = maker.make(dice)
        for line in maker.lines:
            values = maker.roll(dice, values, [line.id])
            assert line.words(values)
            assert not faults(book.game, maker.kind, values), (seed, line.id)
            for option in line.options:
                values = maker.put(dice, values, line, option.id)
                assert line.words(values) == option.id
                assert not faults(book.game, maker.kind, values), (seed, option.id)


@every_game
def test_a_new_name_ends_in_no_word_that_one_at_the_table_ends_in(book):
    maker, dice = makers_of(book.game).character, seeded(1)
    values = maker.make(dice)
    called = values[NAME].split()[-1]
    friend = {"kind": maker.kind, "values": {"name": f"Old {called}"}}
    renamed = with_a_free_name(maker, dice, values, engine.set_table(book.game, {"friend": friend}))
    assert renamed[NAME].split()[-1] != called


@every_game
def test_thirty_characters_have_at_least_27_names(book):
    maker = makers_of(book.game).character
    for seed in range(40):
        dice = seeded(seed)
        assert len({maker.make(dice)[NAME] for _ in range(30)}) >= 27


@every_game
def test_what_is_typed_over_a_line_is_kept_and_the_rest_is_left_alone(book):
    first = ask("making.character", book.game, put={}, roll=[])
    for at, line in enumerate(first["lines"]):
        if line["typed"]:
            put, values = {line["id"]: "Sir <Zoë>"}, first["sheet"]["values"]
            lines = ask("making.character", book.game, values=values, put=put, roll=[])["lines"]
            expected = [each["words"] for each in first["lines"]]
            expected[at] = "Sir <Zoë>"
            assert [each["words"] for each in lines] == expected
    assert next(line for line in first["lines"] if line["id"] == "name")["typed"]


@every_game
def test_whoever_runs_the_game_gets_a_foe_a_place_and_a_complication(book):
    ideas = makers_of(book.game).ideas
    assert {"foe", "place", "complication"} <= {each.id for each in ideas}
    for idea in ideas:
        made = [(idea.roll if isinstance(idea, Idea) else idea.make)(seeded(n)) for n in range(200)]
        assert len({*map(str, made)}) >= 20
        if isinstance(idea, Maker):
            assert not [each for values in made for each in faults(book.game, idea.kind, values)]
        assert ask("making.idea", book.game, idea=idea.id)["words"]
    if any(seat.id == "gm" for seat in seats_of(book.game)):
        taps = {piece["tap"].get("make") for piece in Phone(book.game).seat("table").pieces}
        assert {"foe", "place", "complication"} <= taps


@every_game
def test_the_command_prints_a_character_and_a_file_that_opens(book):
    assert "The suggestions are ours" in tableside("character", book.game.id).out
    [sheet] = read_save(tableside("character", book.game.id, "--json").out.encode()).sheets
    assert (sheet["game"], sheet["kind"]) == (book.game.id, makers_of(book.game).character.kind)


@every_game
def test_the_practice_plays_and_shows_a_success_a_failure_and_a_choice(book):
    practice, phone, tones = book.reference.practice, Phone(book.game), set()
    for key, (kind, values) in practice.sheets.items():
        phone.records[key] = record(book.game, kind, values)
    phone.seat(next(iter(practice.sheets)))
    for say, tap, faces in practice.lessons:
        assert len(say) <= 130, say
        taps = phone.taps
        if tap == GO:
            phone.go(faces)
        elif tap == DONE:
            phone.done()
        else:
            labels = [*phone.offers * bool(phone.result), *(p["label"] for p in phone.pieces)]
            assert labels.count(tap) == 1, (tap, labels)
            phone.tap(tap, faces)
        assert phone.taps == taps + 1, f"{tap} opens a form"
        tones |= {phone.result["tone"]} if phone.result else set()
    assert {"good", "bad"} <= tones
    assert {each.tap for each in practice.lessons} - {GO, DONE}
    assert len(practice.lessons) <= 10 and len(practice.ending) <= 130


@every_game
def test_the_build_plays_a_practice_and_names_a_lesson_that_fails(book):
    practice = book.reference.practice
    play_practice(book.game, practice)
    for wrong, problem in [
        (Lesson("", "Fly"), "lesson 2 of the practice: there is no “Fly” to tap"),
        (Lesson("", faces=[99] * 30), "lesson 2 of the practice: "),
    ]:
        with pytest.raises(InputError, match=problem):
            play_practice(book.game, practice._replace(lessons=[practice.lessons[0], wrong]))


@every_game
def test_a_starters_cast_is_legal_and_each_has_a_name_of_its_own(book):
    cast = book.reference.starter.cast
    assert len({each.values[NAME] for each in cast}) == len(cast) > 0
    assert not [fault for each in cast for fault in faults(book.game, each.kind, each.values)]
