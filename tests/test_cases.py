"""Every model-labelled case in tests/cases, through the command."""

import json
from fractions import Fraction
from pathlib import Path

import pytest

from tests.command import tableside

CASES = [
    pytest.param(json.loads(line), id=f"{file.stem}:{place}")
    for file in sorted(Path(__file__).with_name("cases").glob("*.jsonl"))
    for place, line in enumerate(file.read_text(encoding="utf-8").splitlines(), 1)
]


def possible(outcomes):
    return {name: Fraction(chance) for name, chance in outcomes.items() if Fraction(chance)}


@pytest.mark.parametrize("case", CASES)
def test_case(case):
    run = tableside(*case["args"], "--json")
    if "refuse" in case:
        assert (run.status, run.out) == (2, "")
        assert case["refuse"].lower() in run.error.removeprefix("tableside: ").lower()
        return
    answer = run.json
    for field, wanted in case["expect"].items():
        if field == "outcomes":
            assert possible(answer[field]) == possible(wanted)
        else:
            assert answer[field] == wanted
