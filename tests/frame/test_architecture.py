"""The direction of imports, and the rule that only a game's own folders know its name."""

import ast
import re
import sys
from pathlib import Path

import pytest

from rollers.games import find_game, game_ids

ROOT = Path(__file__).resolve().parents[2]

# A module may import from its own package and from earlier layers.
LAYERS = [
    {"words"},
    {"fields", "dice"},
    {"chances", "sheets"},
    {"model", "sides", "notation", "messages"},
    {"account", "controls", "engine", "reference"},
    {"telling"},
    {"turns"},
    {"games"},
    {"saves", "library", "lab"},
    {"bridge", "__init__"},
]
DEPTH = {name: depth for depth, layer in enumerate(LAYERS) for name in layer}


def imports_of(file):
    for node in ast.walk(ast.parse(file.read_text(encoding="utf-8"))):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            assert node.level == 0, f"{file} has a relative import"
            yield from (f"{node.module}.{alias.name}" for alias in node.names)


def wrong_way(module, imported):
    """Whether `module` in `rollers` may not import `imported`. Both are dotted names."""
    own, other = module.split("."), imported.split(".")
    if other[0] != "rollers":
        return other[0] not in sys.stdlib_module_names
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
