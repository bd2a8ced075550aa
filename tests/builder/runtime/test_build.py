"""What the runtime's build ships, what it reuses, and when it refuses."""

import json
import shutil
import sys

import pytest

from build_tools.errors import BuildError
from build_tools.runtime import bytecode
from build_tools.runtime.bundle import FOLDER, add_runtime
from build_tools.runtime.node import LEAN, WHOLE, ask_runtime, ask_seeded
from build_tools.toolchain.cache import cache_root
from build_tools.toolchain.packages import package_folder
from rollers import games
from rollers.fields import Values
from tests.builder.runtime.shipped import files_of
from tests.play import start_request

GAMES = games.game_ids()
CORE_PACKAGES = ("bridge", "frame", "games", "scripts")
COIN = '''"""A docstring that must not be shipped."""
from rollers.model import Action, Game, Outcome, Result

def flip(inputs, dice, table):
    {first_line}
    return Result("landed", "{title}")

FLIP = Action("flip", "Flip", flip, (), [Outcome("landed", "Landed")], "index")
GAME = Game("coin", "Coin", [FLIP])
'''
# The build plays a game on this Python too, where asserts run.
FAILS_IF_SHIPPED = "import sys; assert sys.platform != 'emscripten'"


@pytest.fixture
def coin(tmp_path, monkeypatch, runtime):
    """Adds a game from another folder, builds, and gives the runtime's folder."""
    folder = tmp_path / "games/coin"
    folder.mkdir(parents=True)
    (folder / "reference.py").write_text("import csv\nfrom rollers.games.coin import lore\n")
    (folder / "lore.py").write_text("import decimal\n")
    monkeypatch.setattr(games, "__path__", [*games.__path__, str(folder.parent)])

    def build(first_line=FAILS_IF_SHIPPED, title="Heads"):
        (folder / "__init__.py").write_text(COIN.format(first_line=first_line, title=title))
        try:
            add_runtime(tmp_path / "site")
        finally:
            # Or the next build would rehearse this version, unless its recording were cached.
            sys.modules.pop(games.package_of("coin"), None)
        return tmp_path / "site" / FOLDER

    return build


def contents(folder):
    files = (file for file in folder.rglob("*") if file.is_file())
    return {file.relative_to(folder).as_posix(): file.read_bytes() for file in files}


def roll_request(game, action):
    fields = () if game == "coin" else games.find_game(game).actions[0].fields
    return json.dumps(start_request(game, action, **Values().written(fields)))


def flip(folder):
    return json.loads(ask_runtime(folder, [(roll_request("coin", "flip"), "")])[0])["open"]["told"][
        "title"
    ]


def test_python_3_14_compiles_with_pyodide_build_and_no_other_does():
    assert bytecode.host_can_compile() == (sys.version_info[:2] == (3, 14))


def test_only_bytecode_is_shipped(runtime):
    files = {path: data for part in runtime.rglob("*.bin") for path, data in files_of(part).items()}
    del files["homes.txt"]
    assert {(path[-4:], chr(data[0] & 0x7F)) for path, data in files.items()} == {(".pyc", "c")}


def test_bytecode_has_its_lines_and_no_columns(coin):
    built = coin('return Result("landed", str([*flip.__code__.co_positions()][-1]))')
    assert flip(built) == "(5, 5, None, None)"


def test_the_first_roll_carries_no_game_and_no_tool(runtime):
    folders = {path.rpartition("/")[0] for path in files_of(runtime / "core.bin")}
    library = {"", "collections", "encodings"}
    assert folders == {*library, "rollers", *(f"rollers/{each}" for each in CORE_PACKAGES)}
    assert "rollers/saves/__init__.pyc" in files_of(runtime / "saves.bin")


def test_a_roll_needs_only_the_core_and_its_own_game(runtime, tmp_path):
    folder = shutil.copytree(runtime, tmp_path / "python")
    for part in ("tools.bin", "saves.bin"):
        (folder / part).unlink()
    questions = [(roll_request(name, games.find_game(name).actions[0].id), "") for name in GAMES]
    assert all("open" in json.loads(answer) for answer in ask_runtime(folder, questions))


HEAVY = {"dataclasses", "decimal", "fractions", "inspect", "json", "random", "re", "tomllib"}
HEAVY |= {"typing", "annotationlib", "ast", "enum"}
LIST_MODULES = 'import sys; return Result("landed", " ".join(sys.modules))'


def heavy_imports(folder):
    """What the shipped Python has loaded after a roll in every game. The host's would differ."""
    questions = [(roll_request(name, games.find_game(name).actions[0].id), "") for name in GAMES]
    *_, last = ask_runtime(folder, [*questions, (roll_request("coin", "flip"), "")])
    loaded = set(json.loads(last)["open"]["told"]["title"].split())
    return loaded & {*HEAVY, "rollers.lab", "rollers.notation", "rollers.saves"}


def test_the_first_roll_imports_nothing_heavy(coin):
    assert heavy_imports(coin(LIST_MODULES)) == set()


def test_a_heavy_import_would_be_noticed(coin):
    assert heavy_imports(coin(f"import re; {LIST_MODULES}")) == {"re", "enum"}


def test_a_game_ships_without_docstrings_asserts_or_its_reference(coin, runtime):
    built = coin()
    ((path, compiled),) = files_of(built / "games/coin.bin").items()
    assert path == "rollers/games/coin/__init__.pyc"
    assert b"must not be shipped" not in compiled
    assert flip(built) == "Heads"
    assert files_of(built / "core.bin").keys() == files_of(runtime / "core.bin").keys()


def test_the_library_follows_the_imports_even_inside_functions(coin, runtime):
    built = coin("import shlex; shlex.quote('a b')")
    assert "shlex.pyc" in files_of(built / "tools.bin")
    assert "shlex.pyc" not in files_of(runtime / "tools.bin")
    assert flip(built) == "Heads"


USES = {
    "statistics": "statistics.median([1, 7, 3])",
    "decimal": "decimal.Decimal(1) / 8",
    "hashlib": "hashlib.sha256(b'a').hexdigest()",
    "importlib": "importlib.import_module('math').gcd(12, 18)",
    "dataclasses": "dataclasses.make_dataclass('Die', ['sides'])(6)",
}
NEEDS_THE_WHOLE = {
    "unicodedata": "unicodedata.name('é')",
    "time": "time.gmtime(86400).tm_mday, len(time.tzname)",
    "os": "os.path.isdir('/')",
    "sys": "print('Flipping', file=sys.stderr)",
}


@pytest.mark.parametrize("uses", [USES, NEEDS_THE_WHOLE], ids=["lean", "whole"])
def test_a_rule_that_uses_more_of_the_library_rolls(coin, uses):
    values = f"str([{', '.join(uses.values())}])"
    built = coin(f'import {", ".join(uses)}; return Result("landed", {values})')
    question = [(roll_request("coin", "flip"), "")]
    [lean], [whole] = (ask_seeded(built, question, built / each) for each in (LEAN, WHOLE))
    right = eval(values, {name: __import__(name) for name in uses})
    assert json.loads(whole)["open"]["told"]["title"] == right
    assert lean == (whole if uses is USES else "")


def test_an_import_that_pyodide_lacks_fails_the_build(coin):
    with pytest.raises(BuildError, match=r"coin/__init__.py:5: .* has no “icepool”"):
        coin("import icepool")


def test_an_import_that_trimming_cannot_see_fails_the_build(coin):
    with pytest.raises(BuildError, match=r"coin/__init__.py:6: .* No module named 'shlex'"):
        coin("pass\n__import__('shlex')\ndef unused():")


def test_a_changed_rule_changes_and_compiles_only_its_game(coin, tmp_path, monkeypatch):
    before = contents(coin())
    compiled = []
    monkeypatch.setattr(bytecode, "store", spy(bytecode.store, compiled))
    after = contents(coin(title=f"Tails in {tmp_path.parent.name} {id(before)}"))
    assert {name for name in after if after[name] != before[name]} - {"lean.wasm"} == {
        "contents.json",
        "games/coin.bin",
    }
    assert len(compiled) == 1


def spy(function, calls):
    return lambda *given: calls.append(given) or function(*given)


def test_an_unchanged_build_needs_no_compiler(runtime, tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", "")
    monkeypatch.setattr(sys, "executable", "")
    add_runtime(tmp_path)
    assert contents(tmp_path / FOLDER) == contents(runtime)


def test_a_build_from_an_empty_cache_is_byte_identical(runtime, tmp_path, monkeypatch):
    pyodide = package_folder("pyodide")
    shutil.copytree(pyodide, tmp_path / "cache" / pyodide.relative_to(cache_root()))
    monkeypatch.setenv("TABLESIDE_CACHE", str(tmp_path / "cache"))
    add_runtime(tmp_path / "site")
    assert contents(tmp_path / "site" / FOLDER) == contents(runtime)
