"""The project that the release's `tableside new` wrote works with no edit."""

import json
import shutil
import sys

import pytest

from build_tools.runtime.bundle import FOLDER
from build_tools.runtime.node import ask_runtime
from tests.builder.checkout import run
from tests.play import start_request
from tests.projects import RELEASED_PROJECT, built


@pytest.fixture
def project(tmp_path):
    return shutil.copytree(RELEASED_PROJECT, tmp_path / "night-light")


def test_its_own_tests_pass(project):
    tested = run("discover", "tests", cwd=project, command=(sys.executable, "-m", "unittest"))
    assert tested.returncode == 0 and "Ran 3 tests" in tested.stderr, tested.stderr


def test_it_builds_and_the_python_that_it_ships_rolls_and_offers_a_biscuit(project):
    request = start_request("night-light", "brave", knack=1, weather=5)
    request["command"]["typed"] = "2 3 6"
    [rolled] = map(json.loads, ask_runtime(built(project) / FOLDER, [(json.dumps(request), "")]))
    assert rolled["open"]["outcome"] == "soaked"
    assert [each["label"] for each in rolled["choices"]["offers"]] == [
        "Eat a Biscuit, and read the 6"
    ]
