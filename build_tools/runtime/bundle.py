"""Adds Python to a built site: two interpreters, and the rollers in parts with what they import."""

import base64
import hashlib
import json
import shutil
import zipfile
import zlib
from collections.abc import Iterable, Mapping
from pathlib import Path

from build_tools.errors import BuildError
from build_tools.project import BUNDLED, Project
from build_tools.runtime import packing
from build_tools.runtime.bytecode import compile_parts
from build_tools.runtime.erasing import STAND_IN
from build_tools.runtime.lean import lean_interpreter, whole_interpreter
from build_tools.runtime.node import (
    GLUE,
    JOBS,
    LEAN,
    WHOLE,
    driver_sources,
    import_everything,
    run_job,
)
from build_tools.runtime.packing import Files
from build_tools.runtime.parts import CORE, MAKERS, module_at, plan_parts
from build_tools.toolchain.cache import cached, fingerprint
from build_tools.toolchain.packages import PINS, package_folder

FOLDER = "assets/python"
# For an author's games: what their imports may import in turn. It is fetched only if they do.
SPARE = "spare"
OUR_LIBRARY = [Path(__file__).with_name(f"{name}.py") for name in ("runtime_loader", STAND_IN)]
# What the library imports only on use, where no trace sees it. By part, then by module.
LATE_IMPORTS_OF_PARTS = {
    "saves": {
        f"encodings.utf_{each}"
        for each in ("8_sig", "16", "16_be", "16_le", "32", "32_be", "32_le")
    }
}
LATE_IMPORTS_OF_MODULES = {"typing": {"annotationlib"}}
# Every module is frozen, so Python need not start the half of importlib that reads files.
_NO_FILES = b"\ndef _install_external_importers(): pass\n"


def add_runtime(site_dir: Path, project: Project = BUNDLED) -> None:
    folder = site_dir / FOLDER
    for name in ("games", MAKERS):
        (folder / name).mkdir(parents=True, exist_ok=True)
    whole = whole_interpreter()
    shutil.copyfile(whole, folder / WHOLE)
    shutil.copyfile(package_folder("pyodide") / GLUE, folder / GLUE)
    hashes = {}
    for name, files in _parts(project).items():
        (folder / f"{name}.bin").write_bytes(part := _packed(files))
        hashes[name] = f"sha256-{base64.b64encode(hashlib.sha256(part).digest()).decode()}"
    build = fingerprint(hashes, whole.name, driver_sources())
    cached(f"checked/{build}", lambda receipt: _check(folder, receipt))
    shutil.copyfile(lean_interpreter(folder, hashes), folder / LEAN)
    binaries = {name: (folder / name).read_bytes() for name in (LEAN, WHOLE)}
    sums = {name: {"size": len(e), "adler32": zlib.adler32(e)} for name, e in binaries.items()}
    contents = {"interpreters": sums, "parts": hashes}
    (folder / "contents.json").write_text(json.dumps(contents, sort_keys=True))


def _packed(files: Files) -> bytes:
    name = f"parts/{fingerprint(Path(packing.__file__).read_bytes(), files)}.bin"
    return cached(name, lambda path: path.write_bytes(packing.packed(files))).read_bytes()


def _parts(project: Project) -> dict[str, Files]:
    plan = plan_parts()
    imports = {p: each | LATE_IMPORTS_OF_PARTS.get(p, set()) for p, each in plan.outside.items()}
    if project.folder and plan.by_games:
        imports[SPARE] = {*_job("imports_on_use", [plan.by_games]).split()}
    library = _library(imports, plan.by_games)
    library[CORE] |= {file.name: file.read_bytes() for file in OUR_LIBRARY}
    rollers = {part: dict(modules.values()) for part, modules in plan.parts.items()}
    # The library is compiled apart, since it seldom changes.
    groups = {(part, 0): files for part, files in rollers.items()}
    groups |= {(part, 1): files for part, files in library.items() if files}
    parts: dict[str, Files] = {}
    for (part, _), files in compile_parts(groups).items():
        parts.setdefault(part, {}).update(files)
    homes = [
        f"{module_at(path.removesuffix('c'))} {part}\n"
        for part, files in parts.items()
        for path in sorted(files)
        if part != CORE
    ]
    parts[CORE]["homes.txt"] = "".join(homes).encode()
    return parts


def _library(imports: Mapping[str, set[str]], places: Mapping[str, str]) -> dict[str, Files]:
    """Out of Pyodide's own library, the sources that each part needs and no earlier part has.

    places: the file and line to blame for each import, if that library lacks it.
    """
    modules, late = {}, {}
    for part, trace in zip(
        imports, _job("trace_imports", imports.values()).split("\n"), strict=True
    ):
        modules[part], lacking = map(str.split, trace.split("|"))
        for name in lacking:
            raise BuildError(
                f"{places.get(name, 'rollers')}: the browser's Python has no “{name}”. "
                "A rule may import rollers, its own modules, and most of the standard library."
            )
        late[part] = imports[part].union(
            *(LATE_IMPORTS_OF_MODULES.get(e, ()) for e in modules[part])
        )
    if late != imports:
        return _library(late, places)
    with zipfile.ZipFile(package_folder("pyodide") / "python_stdlib.zip") as stock:
        return {part: dict(_source(stock, name) for name in modules[part]) for part in modules}


def _source(stock: zipfile.ZipFile, name: str) -> tuple[str, bytes]:
    """The path under which a module is shipped, and its text."""
    if name.startswith(("_frozen_importlib", "importlib._bootstrap")):
        half = "_external" * name.endswith("_external")
        source = stock.read(f"importlib/_bootstrap{half}.py")
        return f"_frozen_importlib{half}.py", source if half else source + _NO_FILES
    stem = name.replace(".", "/")
    path = f"{stem}.py" if f"{stem}.py" in stock.NameToInfo else f"{stem}/__init__.py"
    return path, stock.read(path)


def _job(job: str, groups: Iterable[Iterable[str]]) -> str:
    """The job is given a line of names for each group of modules."""
    names = "\n".join(
        " ".join(sorted(name for name in group if name.partition(".")[0] != STAND_IN))
        for group in groups
    )
    return cached(
        f"traces/{fingerprint(PINS['pyodide'], JOBS.read_bytes(), job, names)}.txt",
        lambda path: path.write_text(run_job(job, [names])[0]),
    ).read_text()


def _check(folder: Path, receipt: Path) -> None:
    """Import every shipped module on what is shipped, so that a gap fails here and not in play."""
    import_everything(folder)
    receipt.touch()
