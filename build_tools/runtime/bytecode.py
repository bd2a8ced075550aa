"""Compiling sources to the bytecode of Pyodide's Python, with a cache."""

import ast
import base64
import os
import subprocess
import sys
import tempfile
import zipfile
from collections.abc import Mapping
from importlib.util import find_spec
from pathlib import Path
from typing import TypeVar

from build_tools.errors import BuildError
from build_tools.runtime.erasing import erased
from build_tools.runtime.node import JOBS, run_job
from build_tools.runtime.packing import Files, packed, unpacked
from build_tools.toolchain.cache import cache_root, fingerprint, store
from build_tools.toolchain.packages import PINS

Name = TypeVar("Name")

ERASER = Path(__file__).with_name("erasing.py")
PYODIDE_PYTHON = (3, 14)
_PYC_HEADER = 16


def host_can_compile() -> bool:
    return sys.version_info[:2] == PYODIDE_PYTHON and find_spec("pyodide_build") is not None


def compile_parts(parts: Mapping[Name, Files]) -> dict[Name, Files]:
    """Each part's .py files as .pyc files, without a header or the columns of their source.

    Only parts not seen before are compiled. Each gets a fresh Python, since what one has compiled
    before can alter its bytes.
    """
    on_host = host_can_compile()
    method = [file.read_bytes() for file in (JOBS, ERASER, Path(__file__))]
    compiler = [sys.version if on_host else PINS["pyodide"], method]
    entries = {name: f"bytecode/{fingerprint(compiler, parts[name])}.bin" for name in parts}
    new = [name for name in parts if not (cache_root() / entries[name]).exists()]
    if new:
        compile_all = _compile_on_host if on_host else _compile_in_pyodide
        for name, files in zip(
            new, compile_all([_erased(parts[name]) for name in new]), strict=True
        ):
            store(entries[name], packed(files))
    return {name: unpacked((cache_root() / entries[name]).read_bytes()) for name in parts}


def _erased(part: Files) -> Files:
    return {
        path: ast.unparse(erased(ast.parse(source))).encode()
        if path.startswith("rollers/")
        else source
        for path, source in part.items()
    }


def _compile_in_pyodide(parts: list[Files]) -> list[Files]:
    listings = (
        "\n".join(f"{path} {base64.b64encode(source).decode()}" for path, source in part.items())
        for part in parts
    )
    return [
        {f"{path}c": base64.b64decode(pyc) for path, pyc in zip(part, lines.split(), strict=True)}
        for part, lines in zip(parts, run_job("compile_sources", listings), strict=True)
    ]


def _compile_on_host(parts: list[Files]) -> list[Files]:
    return [_py_compile(part) for part in parts]


def _py_compile(sources: Files) -> Files:
    settings = {"PYTHONOPTIMIZE": "2", "PYTHONHASHSEED": "0", "PYTHONNODEBUGRANGES": "1"}
    with tempfile.TemporaryDirectory() as scratch:
        archive = Path(scratch) / "part.zip"
        with zipfile.ZipFile(archive, "w") as files:
            for path in sorted(sources):
                files.writestr(path, sources[path])
        # The `pyodide` command, run by this Python whether or not its scripts are on PATH.
        command = [sys.executable, "-m", "pyodide_cli", "py-compile", str(archive)]
        done = subprocess.run(command, env=os.environ | settings, capture_output=True, text=True)
        if done.returncode:
            raise BuildError(f"pyodide py-compile failed: {done.stderr.strip().splitlines()[-1]}")
        with zipfile.ZipFile(archive) as files:
            return {path: files.read(path)[_PYC_HEADER:] for path in files.namelist()}
