"""The manual's examples, run as they are written."""

import doctest
import re
import shlex
from pathlib import Path

import pytest

import rollers
from rollers.notation import limits
from rollers.notation.parse import parse
from tests.command import tableside

MANUAL = Path(__file__).parents[2] / "docs" / "manual"


def page(name):
    return (MANUAL / name).read_text(encoding="utf-8")


def test_library_examples():
    failed, tried = doctest.testfile(str(MANUAL / "library.md"), False, encoding="utf-8")
    assert tried
    assert not failed


@pytest.mark.parametrize(
    ("typed", "printed"), re.findall(r"\$ tableside (.*)\n([^`]*)", page("command.md"))
)
def test_command_examples(typed, printed):
    assert tableside(*shlex.split(typed)) == (0, printed, "")


@pytest.mark.parametrize(
    "example",
    [each for each in re.findall("`(.+?)`", page("notation.md")) if re.search(r"d[\dF%]", each)],
)
def test_notation_examples(example):
    rolls = example.split(",") if parse(example).earlier else [example]
    possible = {total for each in rolls for total in rollers.odds(each).chances}
    assert set(rollers.roll(example).totals) <= possible


def test_every_limit_is_stated():
    stated = re.findall(r"\d[\d,]*\d", page("notation.md").partition("## Odds")[2])
    assert set(stated) == {f"{value:,}" for name, value in vars(limits).items() if name.isupper()}
