"""`tableside workflow`: what GitHub needs to publish a book, with this very Tableside in it.

A copy always installs. An address does not, if it is a local path or a private repository.
"""

import base64
import hashlib
import zipfile
from collections.abc import Iterator
from importlib import metadata
from pathlib import Path

from build_tools.errors import BuildError
from build_tools.folders import files_in
from build_tools.project import CODE, CONTENT
from rollers.words import InputError

WORKFLOW, REQUIREMENTS = ".github/workflows/pages.yml", "requirements.txt"
TO_PUBLISH = (
    "To publish, push the folder to GitHub. Under Settings, then Pages, set the source to GitHub\n"
    "Actions, and run the Pages workflow again: until then it fails. A private repository needs a\n"
    "paid plan for this, and its site is public all the same."
)
_HEADING = "# What the Pages workflow installs."
_WHEEL = "Wheel-Version: 1.0\nGenerator: tableside\nRoot-Is-Purelib: true\nTag: py3-none-any\n"


def add_workflow(folder: Path) -> str:
    """Returns what to do next."""
    if not folder.is_dir():
        raise InputError(f"{folder} is no folder. Name the root of the book's repository.")
    for name, mark in ((WORKFLOW, "tableside build"), (REQUIREMENTS, _HEADING)):
        if (folder / name).exists() and mark.encode() not in (folder / name).read_bytes():
            raise InputError(f"{folder / name} is not Tableside's. Move it away, and try again.")
    if not (folder / WORKFLOW).exists():
        (folder / WORKFLOW).parent.mkdir(parents=True, exist_ok=True)
        (folder / WORKFLOW).write_bytes((CONTENT / "template" / WORKFLOW).read_bytes())
    wheel = f"./vendor/{_write_wheel(folder / 'vendor')}"
    file = folder / REQUIREMENTS
    lines = file.read_text(encoding="utf-8").splitlines() if file.exists() else []
    others = [line for line in lines if line != _HEADING and "tableside" not in line.lower()]
    file.write_bytes("\n".join([_HEADING, *others, wheel, ""]).encode())
    return f"{WORKFLOW} now installs the copy of Tableside in vendor/.\n\n{TO_PUBLISH}"


def _write_wheel(vendor: Path) -> str:
    """From the installed files, since the sources and the tools that built them may be gone."""
    installed = metadata.distribution("tableside")
    about = f"tableside-{installed.version}.dist-info"
    files = dict(_package_files()) | {f"{about}/WHEEL": _WHEEL.encode()}
    for name in ("METADATA", "entry_points.txt", "licenses/LICENSE"):
        if (text := installed.read_text(name)) is None:
            raise BuildError(f"Tableside is installed without its {name}. Install it again.")
        files[f"{about}/{name}"] = text.encode()
    record = [f"{name},sha256={_hash(data)},{len(data)}\n" for name, data in files.items()]
    files[f"{about}/RECORD"] = "".join([*record, f"{about}/RECORD,,\n"]).encode()
    vendor.mkdir(exist_ok=True)
    for older in vendor.glob("tableside-*.whl"):
        older.unlink()
    name = f"tableside-{installed.version}-py3-none-any.whl"
    with zipfile.ZipFile(vendor / name, "w") as wheel:
        for path, data in files.items():
            wheel.writestr(zipfile.ZipInfo(path), data, zipfile.ZIP_DEFLATED)
    return name


def _package_files() -> Iterator[tuple[str, bytes]]:
    """As pyproject.toml lays them out."""
    folders = {name: CODE / name for name in ("rollers", "build_tools")}
    folders |= {f"build_tools/content/{name}": CONTENT / name for name in ("docs", "template")}
    yield "build_tools/content/mkdocs.yml", (CONTENT / "mkdocs.yml").read_bytes()
    for start, folder in folders.items():
        names = (name for name in files_in(folder) if "__pycache__" not in name)
        yield from ((f"{start}/{name}", (folder / name).read_bytes()) for name in names)


def _hash(data: bytes) -> str:
    return base64.urlsafe_b64encode(hashlib.sha256(data).digest()).decode().rstrip("=")
