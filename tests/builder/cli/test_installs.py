"""The command as a user gets it: in a clean environment, with no checkout in sight."""

import json
import subprocess

import pytest

from build_tools.project import CODE
from tests.builder.checkout import get, make_wheel, run, serving

pytestmark = pytest.mark.installs

# The oldest Python and the newest. How the package arrives does not depend on which.
INSTALLS = [("python3.11", "git"), ("python3.14", "wheel")]


@pytest.fixture(scope="module")
def wheel(tmp_path_factory):
    return make_wheel(tmp_path_factory.mktemp("dist"))


@pytest.fixture
def git():
    return f"git+{CODE.as_uri()}"


@pytest.mark.parametrize(("python", "source"), INSTALLS)
def test_an_install_rolls_builds_and_serves(python, source, request, tmp_path, monkeypatch):
    monkeypatch.delenv("PYTHONPATH", raising=False)
    monkeypatch.setenv("TABLESIDE_CACHE", str(tmp_path / "cache"))
    subprocess.run([python, "-m", "venv", tmp_path / "env"], check=True)
    package = request.getfixturevalue(source)
    subprocess.run([tmp_path / "env/bin/pip", "install", "--quiet", package], check=True)
    command = [tmp_path / "env/bin/tableside"]

    def tableside(line):
        result = run(*line.split(), cwd=tmp_path, command=command)
        assert result.returncode == 0, result.stderr
        return result.stdout

    roll = json.loads(tableside("roll bulletproof-blues task rank=5 --dice 3,4 --json"))
    assert (roll["total"], roll["outcome"]) == (12, "success")
    assert json.loads(tableside("odds 2d6 --json"))["outcomes"]["7"] == "1/6"

    tableside("new my-game")
    assert json.loads(tableside("odds my-game mend-it --json --project my-game"))["outcomes"]

    tableside("build --out site")
    built = tmp_path / "site"
    assert 'data-roller="bulletproof-blues/' in (built / "bulletproof-blues/index.html").read_text()
    [interpreter] = built.rglob("whole.wasm")

    with serving(tmp_path, command) as url:
        assert b"data-roller" in get(f"{url}bulletproof-blues/")
        assert get(f"{url}{interpreter.relative_to(built)}") == interpreter.read_bytes()
