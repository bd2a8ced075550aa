"""Whatever a program could use in the release still works. Anything may be added."""

import importlib
import inspect
import json
import re
from functools import reduce
from pathlib import Path

import pytest

from rollers.fields import Rows
from rollers.games import find_game, game_ids
from tests.command import tableside

HERE = Path(__file__).parent


def recorded(name):
    return json.loads((HERE / name).read_text(encoding="utf-8"))


def removed(game):
    """What has gone on purpose, each with its upgrade step in the changelog."""
    return recorded(f"removed/{game}.json")


def lost(then, now, place=""):
    """The places where `now` lacks something that `then` had. A list is a set of ids."""
    if isinstance(then, list):
        return [f"{place}/{each}" for each in then if each not in now]
    return [
        each
        for key in then
        for each in (lost(then[key], now[key], f"{place}/{key}") if key in now else [place + key])
    ]


def test_the_comparison_notices_a_loss_and_allows_an_addition():
    assert lost({"a": {"b": ["c"]}, "d": []}, {"a": {"b": ["x"]}, "e": []}) == ["/a/b/c", "d"]


def test_every_address_and_anchor_is_still_there(site):
    now = {
        page.relative_to(site).as_posix(): re.findall(r'\sid="([^"]+)"', page.read_text("utf-8"))
        for page in site.rglob("*.html")
    }
    assert lost(recorded("addresses.json"), now) == []
    assert lost(recorded("manual-v2.json"), now) == []


def ids_of(fields):
    return {
        each.name: ids_of(each.columns)
        if isinstance(each, Rows)
        else [option.id for option in getattr(each, "options", ())]
        for each in fields
    }


def test_every_id_is_still_there():
    then, now = recorded("ids.json"), {}
    for game in map(find_game, {key.split()[0] for key in then}):
        now[f"{game.id} rulings"] = [each.id for each in game.rulings]
        now[f"{game.id} readings"] = [each.id for each in game.rulings if each.other]
        for action in game.actions:
            inputs, outcomes = ids_of(action.fields), [each.id for each in action.outcomes]
            now[f"{game.id} action {action.id}"] = {"inputs": inputs, "outcomes": outcomes}
        for kind in game.sheets:
            sheet = {"fields": ids_of(kind.fields), "examples": [*kind.examples]}
            now[f"{game.id} sheet {kind.id}"] = sheet
    for game in {key.split()[0] for key in then}:
        for name in removed(game):
            owner, _, field = name.partition("/")
            key = f"{game} {owner if owner.startswith('sheet ') else f'action {owner}'}"
            fields = then.get(key, {}).get("fields" if owner.startswith("sheet ") else "inputs", {})
            fields.pop(field, None) if field else then.pop(key, None)
    assert lost(then, now) == []


def test_every_name_can_still_be_called_as_it_was():
    for name, parameters in recorded("names.json").items():
        module, _, path = name.partition(":")
        value = reduce(getattr, path.split("."), importlib.import_module(module))
        if parameters is None:
            continue
        signature = inspect.signature(value)
        in_order = [each.rstrip("=") for each in parameters if not each.startswith("*")]
        assert list(signature.parameters)[: len(in_order)] == in_order, name
        for given in (parameters, [each for each in parameters if not each.endswith("=")]):
            signature.bind(**{each.strip("*="): None for each in given})


COMMANDS = [json.loads(line) for line in (HERE / "commands.jsonl").read_text("utf-8").splitlines()]


def uses_what_was_removed(subject, action="", *inputs):
    names = {action, *(f"{action}/{each.partition('=')[0]}" for each in inputs)}
    return subject in game_ids() and bool(names & {*removed(subject)})


@pytest.mark.parametrize("subject", sorted({each["arguments"][1] for each in COMMANDS}))
def test_every_command_prints_the_json_that_it_did(subject):
    for then in (each for each in COMMANDS if each["arguments"][1] == subject):
        run = tableside(*then["arguments"], "--json")
        if uses_what_was_removed(*then["arguments"][1:]):
            assert run.status == 2, then["arguments"]
            continue
        assert run.status == 0, (then["arguments"], run.error)
        assert {key: run.json.get(key) for key in then["json"]} == then["json"], then["arguments"]


@pytest.mark.parametrize(
    ("verb", "flags"),
    [("list", []), ("show", ["--json"]), ("build", ["--out", "--site-url"]), ("serve", ["--port"])],
)
def test_the_other_verbs_keep_their_flags(verb, flags):
    run = tableside(verb, "--help")
    assert run.status == 0
    assert all(flag in run.out for flag in flags)
