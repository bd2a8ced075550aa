"""Which modules of the rollers the site ships, and in which part: found from their imports."""

import ast
from collections.abc import Iterable, Iterator
from functools import cache
from pathlib import Path
from typing import NamedTuple

import rollers
import rollers.games
from build_tools.errors import BuildError
from build_tools.runtime.erasing import erased

CORE = "core"
TOOLS = "tools"
MAKERS = "makers"
GAMES = rollers.games.__name__
FIRST_ROLL = "rollers.bridge.play"
A_NEW_CHARACTER = "rollers.bridge.making"
# A line here adds a part: a bridge module, each game's module of the part's name if it has one, and
# whatever those import that no earlier part has.
APART = {name: f"rollers.bridge.{name}" for name in ("evening", "saves", "prep")}


class Module(NamedTuple):
    path: str
    source: bytes


class Plan(NamedTuple):
    parts: dict[str, dict[str, Module]]
    outside: dict[str, set[str]]  # By part, the imports that the standard library must supply.
    by_games: dict[str, str]  # Those that a game makes, each with its file and line.


def plan_parts() -> Plan:
    """Core is what any roll imports. Each game is a part, and its makers are another.

    Those in `APART` are parts too, and the tools are all the rest.
    """
    files = _module_files()
    games = {rollers.games.package_of(game): game for game in rollers.games.game_ids()}
    bridge = [name for name in files if name.startswith("rollers.bridge")]
    makers = files.keys() & {f"{package}.{MAKERS}" for package in games}
    core = _reach([FIRST_ROLL, A_NEW_CHARACTER, *games], files, late=False)
    playing = _reach({*bridge, *games, *makers} - {*APART.values()}, files, late=True)
    reached = {CORE: core, TOOLS: playing}
    for part, root in APART.items():
        own = files.keys() & {f"{package}.{part}" for package in games}
        reached[part] = _reach([root, *own], files, late=True)
    # A name belongs to the first part that reaches it.
    homes = {name: part for part in reversed(reached) for name in reached[part]}
    plan = Plan({}, {part: _outside(names) for part, names in reached.items()}, {})
    for name in sorted(homes.keys() & files.keys()):
        game = games.get(".".join(name.split(".")[:3]))
        folder = MAKERS if name.split(".")[3:4] == [MAKERS] else "games"
        part = f"{folder}/{game}" if game and homes[name] not in APART else homes[name]
        ending = "/__init__.py" if files[name].stem == "__init__" else ".py"
        module = Module(name.replace(".", "/") + ending, files[name].read_bytes())
        plan.parts.setdefault(part, {})[name] = module
        for imported, line in _imports(name, files, late=True) if game else ():
            if _outside({imported}):
                plan.by_games.setdefault(imported, f"{files[name]}:{line}")
    return plan


def _outside(names: set[str]) -> set[str]:
    return {name for name in names if name.partition(".")[0] != rollers.__name__}


def _module_files() -> dict[str, Path]:
    files = dict(_modules_in(rollers.__name__, Path(rollers.__path__[0])))
    # The games come from wherever they are being looked for, which may be an author's project.
    files = {name: file for name, file in files.items() if not name.startswith(f"{GAMES}.")}
    for folder in reversed(rollers.games.__path__):
        files |= _modules_in(GAMES, Path(folder))
    return files | {GAMES: Path(rollers.games.__file__)}


def _modules_in(package: str, folder: Path) -> Iterator[tuple[str, Path]]:
    for file in folder.rglob("*.py"):
        name = ".".join([package, *file.relative_to(folder).with_suffix("").parts])
        yield name.removesuffix(".__init__"), file


def written_at(path: str, line: int) -> str:
    """The file and line that a line of a shipped module came from, before its types were erased."""
    file = _module_files()[module_at(path)]
    tree = _tree(file.read_bytes())
    pairs = zip(
        _statements(ast.parse(ast.unparse(tree)), True), _statements(tree, True), strict=True
    )
    lines = {getattr(shipped, "lineno", 0): getattr(own, "lineno", 1) for shipped, own in pairs}
    return f"{file}:{lines.get(line, 1)}"


def module_at(path: str) -> str:
    return path.removesuffix(".py").removesuffix("/__init__").replace("/", ".")


def _reach(roots: Iterable[str], files: dict[str, Path], *, late: bool) -> set[str]:
    """The roots and all that they import; with `late`, also from inside their functions."""
    reached: set[str] = set()
    waiting = list(roots)
    while waiting:
        name = waiting.pop()
        if name and name not in reached:
            reached.add(name)
            waiting.append(name.rpartition(".")[0])
            if name in files:
                waiting.extend(imported for imported, _ in _imports(name, files, late))
    return reached


def _imports(name: str, files: dict[str, Path], late: bool) -> Iterator[tuple[str, int]]:
    """Each module that this one imports, and on which line."""
    file = files[name]
    try:
        tree = _tree(file.read_bytes())
    except SyntaxError as error:
        raise BuildError(f"{file}:{error.lineno}: {error.msg}") from None
    for node in _statements(tree, late):
        if isinstance(node, ast.Import):
            yield from ((alias.name, node.lineno) for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            package = name.split(".") if file.stem == "__init__" else name.split(".")[:-1]
            base = package[: len(package) + 1 - node.level] if node.level else []
            source = ".".join(filter(None, [*base, node.module]))
            names = {f"{source}.{alias.name}" for alias in node.names if alias.name != "*"}
            # What a game takes from the library may be a module, or be missing from this Python.
            unseen = name.startswith(f"{GAMES}.") and source not in files
            found = [source, *sorted(names if unseen else names & files.keys())]
            yield from ((each, node.lineno) for each in found)


@cache
def _tree(source: bytes) -> ast.Module:
    return erased(ast.parse(source))


def _statements(parent: ast.AST, late: bool) -> Iterator[ast.AST]:
    for node in ast.iter_child_nodes(parent):
        for_types = isinstance(node, ast.If) and ast.unparse(node.test).endswith("TYPE_CHECKING")
        too_late = isinstance(node, ast.FunctionDef) and not late
        if not (isinstance(node, ast.expr) or for_types or too_late):
            yield node
            yield from _statements(node, late)
