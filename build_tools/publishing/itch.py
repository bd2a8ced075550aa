"""A built site as a zip for itch.io, whose own rules are at https://itch.io/docs/creators/html5."""

import re
import zipfile
from html import escape
from pathlib import Path

from build_tools.errors import BuildError
from build_tools.shelf.limits import MEGABYTE
from build_tools.shelf.names import word_of

MOST_FILES, LONGEST_PATH, MOST_BYTES = 1000, 240, 500 * MEGABYTE
_COMMENT = b"Built by Tableside"
# An opening tag's own attribute: in a page's text, "<" is always escaped.
_FOLDER_LINK = re.compile(r"""(<a\b[^>]*? href="(?![a-zA-Z][\w+.-]*:|//)[^"#?]*/)(?=["#?])""")


def is_zip(out: Path) -> bool:
    return out.suffix.lower() == ".zip"


def refuse_another_file(out: Path) -> None:
    if not out.exists():
        return
    if out.is_file() and zipfile.is_zipfile(out):
        with zipfile.ZipFile(out) as archive:
            if archive.comment == _COMMENT:
                return
    raise BuildError(f"{out} is there already, and Tableside did not make it. Choose another name.")


def adapt(site: Path, name: str) -> None:
    """The host refuses a folder's address, and gives each upload a new path on a shared origin."""
    start = f'<html data-itch="{escape(word_of(name))}" '
    for page in site.rglob("*.html"):
        html = _FOLDER_LINK.sub(r"\1index.html", page.read_text(encoding="utf-8"))
        page.write_bytes(html.replace("<html ", start, 1).encode())
    manifest = site / "manifest.webmanifest"
    manifest.write_bytes(manifest.read_bytes().replace(b'url": "./"', b'url": "./index.html"'))


def pack(site: Path, names: list[str], out: Path) -> None:
    size, longest = sum((site / name).stat().st_size for name in names), max(names, key=len)
    limits = [
        (len(names), MOST_FILES, "files"),
        (size, MOST_BYTES, "bytes"),
        (len(longest), LONGEST_PATH, f"characters in the path {longest}"),
    ]
    for count, most, what in limits:
        if count > most:
            raise BuildError(
                f"This site has {count:,} {what}, and itch.io takes {most:,}. "
                "Publish it on another host, and link to that from itch.io."
            )
    with zipfile.ZipFile(out, "w") as archive:
        archive.comment = _COMMENT
        for name in names:
            entry = zipfile.ZipInfo(name)
            entry.external_attr = 0o100644 << 16
            archive.writestr(entry, (site / name).read_bytes(), zipfile.ZIP_DEFLATED)
