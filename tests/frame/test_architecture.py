"""The direction of imports, and the rule that only a game's own folders know its name."""

import ast
import posixpath
import re
import sys
from pathlib import Path

import pytest

from rollers.games import find_game, game_ids

ROOT = Path(__file__).resolve().parents[2]

# A module may import from its own package and from earlier layers. Each in `frame/` counts alone.
LAYERS = [
    {"words"},
    {"fields", "dice"},
    {"questions"},
    {"chances", "sheets"},
    {"pieces", "making"},
    {"model", "sides", "notation", "messages"},
    {"adventure", "evening"},
    {"account", "controls", "engine", "real_dice", "reference", "transcript"},
    {"telling", "story", "moments"},
    {"scripts"},
    {"stopped"},
    {"legal", "carrying"},
    {"turns"},
    {"screens"},
    {"games"},
    {"staging"},
    {"recap"},
    {"book"},
    {"prose"},
    {"saves", "library", "lab", "drafts"},
    {"prep"},
    {"bridge", "__init__"},
]
DEPTH = {name: depth for depth, layer in enumerate(LAYERS) for name in layer}
# A part of a game may import those that are no deeper.
GAME_DEPTH = {
    "data": 0,
    "rulings": 0,
    "sheet": 1,
    "rules": 1,
    "actions": 2,
    "screens": 3,
    "makers": 3,
    "__init__": 4,
    "evening": 4,
    "reference": 5,
}


def imports_of(file):
    for node in ast.walk(ast.parse(file.read_text(encoding="utf-8"))):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            assert node.level == 0, f"{file} has a relative import"
            yield from (f"{node.module}.{alias.name}" for alias in node.names)


def wrong_way(module, imported):
    """Whether `module` in `rollers` may not import `imported`. Both are dotted names."""
    own, other = (
        each.replace("rollers.frame.", "rollers.").split(".") for each in (module, imported)
    )
    if other[0] != "rollers":
        # No page loads the library, and only the builder can read a book.
        reads_a_book = (own[1], other[0]) == ("library", "build_tools")
        return not reads_a_book and other[0] not in sys.stdlib_module_names
    if own[1] == other[1] == "games":
        return own[2] != other[2]
    if other[1] == "games" and other[2].replace("_", "-") in game_ids():
        return True
    return own[1] != other[1] and DEPTH[other[1]] >= DEPTH[own[1]]


@pytest.mark.parametrize(
    ("module", "imported"),
    [
        ("rollers.fields", "rollers.model.Action"),
        ("rollers.engine", "pyodide.ffi"),
        ("rollers.engine", "build_tools.hooks"),
        ("rollers.games.one.rules", "rollers.games.other.rules.roll"),
    ],
)
def test_the_check_catches_a_wrong_import(module, imported):
    assert wrong_way(module, imported)


def test_imports_run_one_way():
    wrong = [
        f"{module} imports {imported}"
        for file in sorted((ROOT / "rollers").rglob("*.py"))
        for module in [".".join(file.relative_to(ROOT).with_suffix("").parts)]
        for imported in imports_of(file)
        if wrong_way(module, imported)
    ]
    assert not wrong


def test_one_module_imports_mkdocs():
    importers = {
        file.name
        for file in (ROOT / "build_tools").rglob("*.py")
        if any(name.split(".")[0] == "mkdocs" for name in imports_of(file))
    }
    assert importers == {"hooks.py"}


def test_no_shared_code_or_configuration_names_a_game():
    names = [each for name in game_ids() for each in (name, find_game(name).title)]
    named = re.compile("|".join(re.sub(r"\W+", r"[-_ ]?", name) for name in names), re.IGNORECASE)
    folders = ("rollers", "build_tools", "benchmarks", "docs/assets", ".github", ".ci")
    files = [file for folder in folders for file in (ROOT / folder).rglob("*")]
    files += [ROOT / name for name in ("mkdocs.yml", "Makefile", "pyproject.toml")]
    found = [
        f"{file.relative_to(ROOT)}: {match[0]}"
        for file in files
        if file.is_file() and file.suffix not in (".pyc", ".png")
        if ROOT / "rollers/games" not in file.parents[1:]
        for match in named.finditer(file.read_text(encoding="utf-8"))
    ]
    assert not found


@pytest.mark.parametrize("game", game_ids())
def test_the_games_have_one_shape(game):
    folder = ROOT / "rollers/games" / game.replace("-", "_")
    parts = {file.relative_to(folder).parts[0].removesuffix(".py") for file in folder.rglob("*.py")}
    assert parts - {"rules", "screens", "makers", "evening"} == {
        "__init__",
        "data",
        "sheet",
        "rulings",
        "actions",
        "reference",
    }
    wrong = [
        f"{part} imports {name}"
        for file in folder.rglob("*.py")
        for part in [file.relative_to(folder).parts[0].removesuffix(".py")]
        for name in imports_of(file)
        if name.startswith("rollers.games.")
        and GAME_DEPTH.get(name.split(".")[3], GAME_DEPTH["__init__"]) > GAME_DEPTH[part]
    ]
    assert not wrong


SCRIPTS = ROOT / "docs/assets/js"
# A module may import from its own folder and from earlier ones.
SCRIPT_LAYERS = [
    "state vendor",
    "ui",
    "python paper",
    "saves",
    "turn",
    "forms",
    "sheets find lab",
    "screen",
    "evening prep",
    "shell",
    "",
]
SCRIPT_DEPTH = {name: at for at, layer in enumerate(SCRIPT_LAYERS) for name in layer.split(" ")}


def scripts():
    return {
        file.relative_to(SCRIPTS).as_posix(): file.read_text(encoding="utf-8")
        for file in SCRIPTS.rglob("*.js")
    }


def wrong_imports(name, source):
    code = re.sub(r"/\*\*.*?\*/", "", source, flags=re.DOTALL)
    own = posixpath.dirname(name)
    for path in re.findall(r'(?:from |import\(|import )"(\.[^"]+)"', code):
        other = posixpath.dirname(posixpath.normpath(posixpath.join(own, path)))
        if own != other and SCRIPT_DEPTH[other] >= SCRIPT_DEPTH[own]:
            yield f"{name} imports {path}"


@pytest.mark.parametrize(
    ("name", "source"),
    [
        ("state/table.js", 'import { el } from "../ui/dom.js";'),
        ("lab/lab.js", 'await import("../sheets/card.js")'),
        ("find/pins.js", 'import {\n  mountParts,\n} from "../main.js";'),
    ],
)
def test_the_check_catches_a_wrong_import_in_a_script(name, source):
    assert list(wrong_imports(name, source))


def test_scripts_import_one_way():
    assert not [each for script in scripts().items() for each in wrong_imports(*script)]


@pytest.mark.parametrize(
    ("words", "homes"),
    [
        (r"\bindexedDB\b", {"saves/database.js"}),
        (r"\blocalStorage\b", {"ui/preferences.js"}),
        (r"\bstorage\.update\(", {"state/stored.js"}),
        (r"\bapplied\(", {"state/batches.js", "state/stored.js", "state/table.js"}),
    ],
)
def test_the_state_has_one_way_in(words, homes):
    assert {name for name, source in scripts().items() if re.search(words, source)} == homes
