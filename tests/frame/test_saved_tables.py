"""A table from a file is either refused by name or safe to play on."""

import copy
import json
import random
import re
from contextlib import suppress

import pytest

from rollers.fields import Values
from rollers.frame import turns
from rollers.frame.moments import Moment
from rollers.games import find_game, game_ids
from rollers.saves import read_save
from rollers.sheets import TABLE
from rollers.words import InputError
from tests.play import Play

MUTATIONS = 400
GONE = object()
JUNK = (GONE, None, True, 0, -1, 7, 10**30, 1.5, "", "3", "gone", TABLE, "@Ada", [], [[]], {})


def played_tables(game):
    """A table after each command of a seeded evening, which puts off some of what it is owed.

    Few rolls leave a step owed, so the others' offers are queued as steps too.
    """
    play, chance = Play(game), random.Random(1)
    for kind in game.sheets:
        starts = [*kind.examples.values(), Values(), Values()][: 0 if kind.id == TABLE else 2]
        for at, start in enumerate(starts):
            play.add(f"{kind.id}-{at}", kind.id, **start.written(kind.fields))
    play.sit(*play.records)
    play.play["held"] = [{"sides": 6, "face": 2, "hand": hand} for hand in ("", *play.records)]
    for number, action in enumerate(6 * [each for each in game.actions if not each.slow]):
        inputs = Values().written(each for each in action.fields if each.required)
        commands = [{"do": "start", "place": "", "action": action.id, "inputs": inputs}]
        for depth in range(chance.choice((1, 4))):
            with suppress(InputError):
                command, stamp = chance.choice(commands), f"{number:04}{depth}"
                _, turn = turns.take(play.moment, command, stamp, chance.randrange)
                play._apply(turn["changes"])
                owed = [each for each in play.play["owed"] if each["id"] not in turn["settles"]]
                step = {"id": stamp, "roll": stamp, "title": "Next"}
                owes = turn["owes"] or [step | {"offers": turn["choices"]["offers"][:2]}]
                play.play |= {"open": turn["open"], "owed": [*owed, *owes][-2:]}
                yield json.loads(json.dumps((play.records, play.play)))
            if not (commands := choices_at(play.moment)):
                break


def choices_at(moment):
    legal = turns.choices(moment)
    owed = [
        {"offer": each, "step": step["id"]} for step in legal["owed"] for each in step["offers"]
    ]
    offers = [{"offer": each} for each in legal["offers"]]
    return [{"do": "choose", "place": "", **each} for each in (*owed, *offers)]


def read_table(game, play):
    table = {"game": game.id, "id": "first", "name": ""} | play
    save = {"format": "tableside", "version": 2, "tables": [table], "sheets": []}
    return read_save(json.dumps(save).encode()).tables[0]


def places_in(value):
    for key in range(len(value)) if isinstance(value, list) else value:
        yield value, key
        if isinstance(value[key], list | dict):
            yield from places_in(value[key])


def mutate(play, chance):
    """Replace one value with junk, or with another of the table's own."""
    part = chance.choice([each for each in play.values() if each] + [play])
    places = list(places_in(part))
    (parent, key), (other, other_key) = chance.choice(places), chance.choice(places)
    value = chance.choice(JUNK) if chance.random() < 0.7 else other[other_key]
    if value is GONE:
        del parent[key]
    else:
        parent[key] = copy.deepcopy(value)


@pytest.fixture(scope="module", params=game_ids())
def evening(request):
    game = find_game(request.param)
    return game, list(played_tables(game))


def test_a_played_table_reads_back_unchanged(evening):
    game, tables = evening
    assert any(step["offers"] or "stopped" in step for _, play in tables for step in play["owed"])
    for _, play in tables:
        assert read_table(game, play) == {"game": game.id, "id": "first", "name": ""} | play


def test_a_mutated_table_is_refused_by_name_or_harmless(evening):
    (game, tables), chance, refused = evening, random.Random(2), 0
    for _ in range(MUTATIONS):
        records, play = copy.deepcopy(chance.choice(tables))
        mutate(play, chance)
        try:
            moment = Moment(game, records, read_table(game, play))
        except InputError as error:
            assert re.match(r"tables\[0\]\.(seat|open|owed|held)\S*: needs ", str(error))
            refused += 1
            continue
        action = chance.choice([each for each in game.actions if not each.slow])
        inputs = Values().written(each for each in action.fields if each.required)
        start = {"do": "start", "place": "", "action": action.id, "inputs": inputs}
        offered = choices_at(moment)
        for command in (start, *chance.sample(offered, min(3, len(offered)))):
            with suppress(InputError):
                turns.take(moment, command, "9999", chance.randrange)
    assert MUTATIONS / 10 < refused < MUTATIONS * 9 / 10


def test_a_refusal_gives_the_whole_path(evening):
    game, tables = evening
    play = copy.deepcopy(next(play for _, play in tables if len(play["open"]["told"]["dice"]) > 1))
    play["open"]["told"]["dice"][1]["face"] = "six"
    with pytest.raises(InputError) as refused:
        read_table(game, play)
    assert str(refused.value) == "tables[0].open.told.dice[1].face: needs a whole number."


def test_an_action_or_a_sheet_that_has_gone_is_no_reason_to_refuse(evening):
    game, tables = evening
    offer = {"label": "Go", "group": "", "action": "gone", "button": "Go", "throws": False}
    offer |= {"sets": {"who": "gone"}, "asks": []}
    step = {"id": "1.00", "roll": "1", "title": "Go on", "offers": [offer]}
    roll = tables[0][1]["open"] | {"action": "gone", "effect": [{"sheet": "gone", "key": "name"}]}
    table = read_table(game, {"seat": ["gone"], "open": roll, "owed": [step]})
    legal = turns.choices(Moment(game, {}, table))
    assert legal == {"offers": [], "owed": [step | {"offers": []}], "waiting": 0}


def tables_of_sheets(listed, *named):
    tables = [{"game": "bastard", "id": key} for key in listed]
    sheet = {"game": "bastard", "kind": "character", "values": {}}
    sheets = [sheet | {"id": at, "table": key} for at, key in enumerate(named)]
    file = {"format": "tableside", "version": 2, "tables": tables, "sheets": sheets}
    save = read_save(json.dumps(file).encode())
    assert {each["table"] for each in save.sheets} <= {each["id"] for each in save.tables}
    return [each["table"] for each in save.sheets]


def test_a_retyped_table_id_means_that_table_unless_it_could_mean_two():
    assert tables_of_sheets(["first"], "First", " first ", "first.", "ｆirst") == 4 * ["first"]
    assert tables_of_sheets([], "caf\u00e9", "cafe\u0301", "other") == ["café", "café", "other"]
    assert tables_of_sheets(["a", "A"], "A", "a") == ["A", "a"]
    with pytest.raises(InputError, match=r"sheets\[0\].table: could mean “A” or “a”"):
        tables_of_sheets(["a", "A"], "a ")
