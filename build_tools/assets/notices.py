"""Gathers the licence notices of all that the site ships, from the packages that it comes from."""

import sys
import sysconfig
from collections.abc import Iterable, Iterator
from importlib import metadata
from pathlib import Path

from build_tools.errors import BuildError
from build_tools.toolchain.packages import PINS, package_folder

NOTICES = "assets/licences.txt"

_NPM = {
    "minisearch": "LICENSE.txt",
    "uqr": "LICENSE",
    "markdown-it": "LICENSE",
    "esbuild-wasm": "LICENSE.md",
}
_PYTHON_LICENCES = "https://docs.python.org/3.14/license.html"
# Pyodide's package has the text of none of these licences. Each file starts with its title.
_INSIDE_PYODIDE = Path(__file__).with_name("inside_pyodide")


def notices(font_files: Iterable[str]) -> str:
    """The text of `NOTICES`. Its byte order mark tells the encoding where a host does not."""
    rule = "=" * 78
    sections = (f"{rule}\n{name}\n{rule}\n\n{text.strip()}\n" for name, text in _all(font_files))
    return "\ufeffLicence notices for all that this site ships\n\n" + "\n".join(sections)


def _all(font_files: Iterable[str]) -> Iterator[tuple[str, str]]:
    yield "Tableside", _installed("tableside", "LICENSE") or "Under the MIT licence."
    version = PINS["pyodide"].version
    yield (
        f"Pyodide {version}",
        "Under the Mozilla Public License 2.0, below. Its source is at\n"
        f"https://github.com/pyodide/pyodide/tree/{version}\n\n"
        "lean.wasm and whole.wasm are pyodide.asm.wasm without what this site does not use.",
    )
    yield (
        "CPython",
        "Copyright (c) 2001 Python Software Foundation. All Rights Reserved.\n"
        f"Under the Python Software Foundation License: {_PYTHON_LICENCES}\n"
        "Its standard library is cut down to what this site uses, and compiled.\n\n"
        + _python_licence(),
    )
    for notice in sorted(_INSIDE_PYODIDE.glob("*.txt")):
        title, _, text = _read(notice).partition("\n")
        yield f"Inside Pyodide: {title}", text
    for name, file in _NPM.items():
        yield f"{name} {PINS[name].version}", _read(package_folder(name) / file)
    yield "Inside markdown-it", _read(Path(__file__).with_name("inside_markdown_it.txt"))
    material = "mkdocs-material"
    yield f"{material} {metadata.version(material)}", _required(material, "LICENSE")
    yield "Material Design Icons", _required(material, "material/templates/.icons/material/LICENSE")
    beside = sorted(name for name in font_files if name.endswith(".txt"))
    yield "Typefaces", "\n".join(["Each one's notice and licence is in this site:", "", *beside])
    yield (
        "Emblems and drawings from game-icons.net",
        "Under CC BY 3.0: https://creativecommons.org/licenses/by/3.0/\n"
        "The credits page names each artist. Only their colour is changed.",
    )
    # Neither Pyodide nor the icons come with their licence's text. MkDocs needs two that do.
    mozilla, apache = _installed("pathspec", "LICENSE"), _installed("packaging", "LICENSE.APACHE")
    yield "Mozilla Public License 2.0", f"https://mozilla.org/MPL/2.0/\n\n{mozilla}"
    yield "Apache License 2.0", f"https://www.apache.org/licenses/LICENSE-2.0\n\n{apache}"


def _python_licence() -> str:
    """The copy that came with the Python running the build, since Pyodide's package has none."""
    folders = (sysconfig.get_path("stdlib"), sys.base_prefix)
    files = (Path(folder, "LICENSE.txt") for folder in folders)
    return next((_read(file) for file in files if file.is_file()), "")


def _required(package: str, file: str) -> str:
    if text := _installed(package, file):
        return text
    raise BuildError(f"{package} is installed without its {file}, which the site must carry.")


def _installed(package: str, file: str) -> str:
    """A file of an installed package, or "". One without a folder is among its metadata."""
    try:
        installed = metadata.distribution(package)
    except metadata.PackageNotFoundError:
        return ""
    if "/" not in file:
        return installed.read_text(f"licenses/{file}") or installed.read_text(file) or ""
    path = Path(str(installed.locate_file(file)))
    return _read(path) if path.is_file() else ""


def _read(file: Path) -> str:
    return file.read_text(encoding="utf-8")
