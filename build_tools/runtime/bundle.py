"""Adds Python to a built site: Pyodide, a trimmed standard library, and the rollers in parts."""

import base64
import hashlib
import json
import shutil
from collections.abc import Iterable, Mapping
from pathlib import Path

from build_tools.errors import BuildError
from build_tools.project import BUNDLED, Project
from build_tools.runtime.bytecode import Files, compile_parts, unzipped, zipped
from build_tools.runtime.erasing import STAND_IN
from build_tools.runtime.lean import lean_interpreter
from build_tools.runtime.node import INTERPRETER, JOBS, LEAN, WHOLE, import_everything, run_job
from build_tools.runtime.parts import CORE, MAKERS, SAVES, module_at, plan_parts
from build_tools.toolchain.cache import cached, fingerprint
from build_tools.toolchain.packages import PINS, package_folder

FOLDER = "assets/python"
# For an author's games: what their imports may import in turn. It is fetched only if they do.
SPARE = "spare"
OUR_LIBRARY = [Path(__file__).with_name(f"{name}.py") for name in ("runtime_loader", STAND_IN)]
# What the library imports only on use, where no trace sees it: for the encodings that a saved
# file may have, and for `typing`.
LATE_IMPORTS_FOR_SAVES = {
    f"encodings.utf_{each}" for each in ("8_sig", "16", "16_be", "16_le", "32", "32_be", "32_le")
}
LATE_IMPORTS_OF_TYPING = {"annotationlib"}


def add_runtime(site_dir: Path, project: Project = BUNDLED) -> None:
    folder = site_dir / FOLDER
    for name in ("games", MAKERS):
        (folder / name).mkdir(parents=True, exist_ok=True)
    for name in (WHOLE, "pyodide.asm.mjs"):
        shutil.copyfile(package_folder("pyodide") / name, folder / name)
    hashes = {}
    for name, files in _parts(project).items():
        archive = zipped(files)
        (folder / f"{name}.zip").write_bytes(archive)
        hashes[name] = f"sha256-{base64.b64encode(hashlib.sha256(archive).digest()).decode()}"
    build = fingerprint(hashes, PINS["pyodide"], INTERPRETER.read_bytes())
    cached(f"checked/{build}", lambda receipt: _check(folder, receipt))
    lean = shutil.copyfile(lean_interpreter(folder, hashes), folder / LEAN)
    contents = {
        "build": fingerprint(build, lean.read_bytes()),
        "bytes": {name: (folder / name).stat().st_size for name in (LEAN, WHOLE)},
        "parts": hashes,
    }
    (folder / "contents.json").write_text(json.dumps(contents, sort_keys=True))


def _parts(project: Project) -> dict[str, Files]:
    plan = plan_parts()
    sources = {part: dict(modules.values()) for part, modules in plan.parts.items()}
    library = _library(plan.outside, plan.by_games)
    for_saves = _library(plan.outside_for_saves | LATE_IMPORTS_FOR_SAVES, {})
    sources[SAVES] |= {path: source for path, source in for_saves.items() if path not in library}
    if project.folder and plan.by_games:
        spare = _library({*_job("imports_on_use", plan.by_games).split()}, {})
        sources[SPARE] = {
            path: spare[path] for path in sorted(spare.keys() - {*library, *for_saves})
        }
    ours = {file.name: file.read_bytes() for file in OUR_LIBRARY}
    parts = compile_parts({**sources, "library": library | ours})
    homes = [f"{module_at(path)} {part}\n" for part, files in sources.items() for path in files]
    parts[CORE]["homes.txt"] = "".join(homes).encode()
    return parts


def _library(imports: set[str], places: Mapping[str, str]) -> Files:
    """The sources of these modules and of all that they import, out of Pyodide's own library.

    places: the file and line to blame for each, if that library lacks it.
    """
    paths, lacking = map(str.split, _job("trace_imports", imports).split("|"))
    for name in lacking:
        raise BuildError(
            f"{places.get(name, 'rollers')}: the browser's Python has no “{name}”. "
            "A rule may import rollers, its own modules, and most of the standard library."
        )
    stock = unzipped(package_folder("pyodide") / "python_stdlib.zip")
    if "typing.py" in paths and not imports >= LATE_IMPORTS_OF_TYPING:
        return _library(imports | LATE_IMPORTS_OF_TYPING, places)
    return {path: stock[path] for path in paths}


def _job(job: str, modules: Iterable[str]) -> str:
    names = " ".join(sorted(name for name in modules if name.partition(".")[0] != STAND_IN))
    return cached(
        f"traces/{fingerprint(PINS['pyodide'], JOBS.read_bytes(), job, names)}.txt",
        lambda path: path.write_text(run_job(job, [names])[0]),
    ).read_text()


def _check(folder: Path, receipt: Path) -> None:
    """Import every shipped module on what is shipped, so that a gap fails here and not in play."""
    import_everything(folder)
    receipt.touch()
