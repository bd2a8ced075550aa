"""Draws the home-screen icons from the site's icon. Phones take only PNG there."""

import base64
import hashlib
import json
import shutil
import subprocess
from pathlib import Path

from build_tools.errors import BuildError
from build_tools.project import PNG
from build_tools.toolchain.cache import cached
from build_tools.toolchain.packages import PINS, node_program, package_folder

SIZES = (180, 192, 512)

_RENDERER = "@resvg/resvg-wasm"
_SCRIPT = Path(__file__).with_name("icons.mjs")


def add_icons(site: Path, own: Path | None = None) -> None:
    """own: the project's file. The renderer draws no PNG that lies inside a nested SVG."""
    manifest = json.loads((site / "manifest.webmanifest").read_bytes())
    picture = _on_background(
        (own or site / "assets/icon.svg").read_bytes(), manifest["background_color"]
    )
    recipe = repr((picture, SIZES, PINS[_RENDERER], _SCRIPT.read_bytes()))
    name = f"icons/{hashlib.sha256(recipe.encode()).hexdigest()[:16]}"
    for icon in cached(name, lambda folder: _draw(picture, folder)).iterdir():
        shutil.copyfile(icon, site / "assets" / icon.name)


def data_address(picture: bytes) -> str:
    kind = "png" if picture.startswith(PNG) else "svg+xml"
    return f"data:image/{kind};base64,{base64.b64encode(picture).decode()}"


def _on_background(icon: bytes, colour: str) -> str:
    """Phones crop an icon to their own shape, so it gets a margin and fills its square."""
    return (
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100">'
        f'<rect width="100" height="100" fill="{colour}"/>'
        f'<image x="5" y="5" width="90" height="90" href="{data_address(icon)}"/></svg>'
    )


def _draw(picture: str, folder: Path) -> None:
    folder.mkdir()
    arguments = map(str, (_SCRIPT, package_folder(_RENDERER), folder, *SIZES))
    drawn = subprocess.run(
        [node_program("node"), *arguments], input=picture.encode(), capture_output=True
    )
    if drawn.returncode:
        said = " ".join(drawn.stderr.decode(errors="replace").split())
        raise BuildError(f"Cannot draw the icons: {said[:200]}")
