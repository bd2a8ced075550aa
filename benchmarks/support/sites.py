"""The sites that benchmarks compare."""

import os
import shutil
import tempfile
import zipfile
from functools import cache
from pathlib import Path

from build_tools.assets.offline import list_files_for_worker
from build_tools.runtime.bundle import FOLDER
from build_tools.runtime.parts import plan_parts
from build_tools.site import build_site
from build_tools.toolchain.packages import package_folder
from tests.browser.server import BUILT_FOR

STOCK_FILES = (
    "pyodide.mjs",
    "pyodide.asm.mjs",
    "pyodide.asm.wasm",
    "pyodide-lock.json",
    "python_stdlib.zip",
)

_scratch = tempfile.TemporaryDirectory(prefix="tableside-bench-")


@cache
def built_site() -> Path:
    """The site, built once per run. TABLESIDE_TEST_SITE names a build to reuse."""
    if reused := os.environ.get("TABLESIDE_TEST_SITE"):
        return Path(reused).resolve()
    site = Path(_scratch.name, "site")
    build_site(site, BUILT_FOR)
    return site


@cache
def stock_site() -> Path:
    """The same pages, whose worker runs the same rollers, as source, on Pyodide as it comes."""
    site = Path(shutil.copytree(built_site(), Path(_scratch.name, "stock")))
    shutil.rmtree(site / FOLDER)
    (site / FOLDER).mkdir()
    for name in STOCK_FILES:
        shutil.copy(package_folder("pyodide") / name, site / FOLDER)
    modules = (module for part in plan_parts().parts.values() for module in part.values())
    with zipfile.ZipFile(site / FOLDER / "rollers.zip", "w", zipfile.ZIP_DEFLATED) as archive:
        for path, source in modules:
            archive.writestr(path, source)
    shutil.copy(Path(__file__).with_name("stock-worker.js"), site / "assets/js/worker.js")
    list_files_for_worker(site, BUILT_FOR)
    return site


@cache
def main_page() -> str:
    """The first page of the game with the most bytecode to load."""
    parts = (built_site() / FOLDER / "games").iterdir()
    return f"{max(parts, key=lambda part: part.stat().st_size).stem}/"
