"""A link asks the same question on a phone that has other sheets."""

import json

import pytest

from rollers import engine
from rollers.bridge import answer
from rollers.dice import Dice
from rollers.fields import Picks, Who
from rollers.frame.drafts import makers_of
from rollers.games import find_game, game_ids
from rollers.sheets import TABLE

ACTIONS = {
    f"{game.id}/{action.id}": (game, action)
    for game in map(find_game, game_ids())
    for action in game.actions
    if action.throws and action.has_odds and not action.tracker
}
HERO = {"kind": "character", "values": {"name": "Zed", "brawn": 6, "notes": "Fears cats"}}


def ask(op, **request):
    return json.loads(answer(json.dumps({"op": f"lab.{op}", **request})))


def figures(question):
    return ask("compare", questions=[question])["figures"]


def party(game, prefix):
    """Every example, and a character as its maker rolls one, each saved under a private name."""
    maker = makers_of(game).character
    made = maker.make(Dice(below=lambda sides: len(prefix) % sides))
    return {
        f"{prefix}-{kind.id}-{place}": {
            "kind": kind.id,
            "values": values.written(kind.fields) | {"name": f"Private {kind.id} {place}"},
        }
        for kind in game.sheets
        if kind.id != TABLE
        for place, values in enumerate([*kind.examples.values(), *[made] * (kind.id == maker.kind)])
    }


@pytest.mark.parametrize("ticked", [0, 2])
@pytest.mark.parametrize("name", ACTIONS)
def test_the_odds_arrive_unchanged_and_no_name_goes_with_them(name, ticked):
    game, action = ACTIONS[name]
    sheets, inputs = party(game, "mine"), {}
    for field in action.fields:
        if isinstance(field, Who) and field.place != "later":
            free = (k for k in sheets if sheets[k]["kind"] in field.kinds)
            inputs[field.name] = next((k for k in free if k not in inputs.values()), "")
    table = engine.set_table(game, sheets)
    for field, options in engine.read_inputs(action, inputs, table, forgiving=True)[1][1].items():
        if isinstance(field, Picks) and field.place != "later":
            inputs[field.name] = [each.id for each in options[:ticked]]
    question = {"game": game.id, "action": action.id, "inputs": inputs, "sheets": sheets}

    link = ask("link", question=question, sweep=None)
    received = question | link | {"sheets": party(game, "theirs") | link["sheets"]}
    assert ask("form", **received)["dropped"] == []
    assert figures(received) == figures(question)
    assert not link["sheets"].keys() & sheets.keys()
    assert "Private" not in json.dumps(link)
    assert len(json.dumps(link)) < 1000


def task(**inputs):
    game = find_game("bulletproof-blues")
    hero = HERO | {"kind": makers_of(game).character.kind}
    return {"game": game.id, "action": "task", "inputs": inputs, "sheets": {"zed": hero}}


def test_a_character_becomes_bare_numbers():
    link = ask("link", question=task(who="zed", using="brawn", difficulty=15), sweep=None)
    assert link == {
        "inputs": {"who": "", "rank": 6, "difficulty": 15},
        "sheets": {},
        "secret": False,
    }


def test_a_link_that_names_a_missing_sheet_keeps_its_other_inputs():
    form = ask("form", **task(who="somebody-elses", rank=6, difficulty=15))
    assert (form["inputs"]["rank"], form["inputs"]["difficulty"]) == (6, 15)
    assert ["no sheet" in each for each in form["dropped"]] == [True]


@pytest.mark.parametrize(
    ("name", "secret"),
    [("badass-city/move", True), ("badass-city/simultaneous", True), ("bastard/challenge", False)],
)
def test_a_link_says_whether_it_tells_a_secret(name, secret):
    game, action = name.split("/")
    question = {"game": game, "action": action, "inputs": {}, "sheets": {}}
    assert ask("link", question=question, sweep=None)["secret"] is secret


@pytest.mark.parametrize(("place", "secret"), [("Neutral territory", True), ("The docks", False)])
def test_a_secret_that_only_a_sheet_adds_to_a_link_counts_too(place, secret):
    sheets = {"zed": {"kind": "badass", "values": {"name": "Zed", "location-2": place}}}
    question = {"game": "badass-city", "action": "location", "inputs": {"who": "zed"}}
    link = ask("link", question=question | {"sheets": sheets}, sweep=None)
    assert (place in json.dumps(link), link["secret"]) == (secret, secret)
