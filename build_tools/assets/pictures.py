"""An author's pictures, scaled for a phone by Pillow, and kept in the cache."""

import hashlib
import json
import warnings
from pathlib import Path
from typing import NamedTuple

from PIL import Image, ImageFile, ImageOps

from build_tools.shelf import limits
from build_tools.toolchain.cache import cached, fingerprint

WHOLE = ".whole.webp"
"""Ends the name of the copy that opens at a tap. The service worker knows it too."""

_ENDINGS = (".apng", ".avif", ".bmp", ".gif", ".jpeg", ".jpg", ".png", ".svg", ".tif", ".tiff")
_IN_A_PAGE, _AT_A_TAP = (1000, 4000), (3200, 12_000)
_QUALITY = 75
# A drawing this small keeps every pixel.
_SMALL_BYTES = 100_000

# A browser shows as much of a damaged picture as it can, so its author may never have noticed.
ImageFile.LOAD_TRUNCATED_IMAGES = True


class Scaled(NamedTuple):
    """whole: a larger copy, if the picture has more to show than `shown` does."""

    shown: Path
    size: tuple[int, int]
    whole: Path | None


def is_picture(name: str) -> bool:
    return name.lower().endswith((*_ENDINGS, ".webp"))


def scaled(file: Path) -> Scaled | None:
    """None if Pillow cannot read it. No copy keeps what a camera wrote, such as where it was."""
    recipe = (hashlib.sha256(file.read_bytes()).hexdigest(), Path(__file__).read_bytes())
    folder = cached(f"pictures/{fingerprint(recipe)}", lambda folder: _scale(file, folder))
    if not (folder / "size.json").is_file():
        return None
    whole = folder / "whole.webp"
    size = tuple(json.loads((folder / "size.json").read_bytes()))
    return Scaled(folder / "shown.webp", size, whole if whole.is_file() else None)


def _scale(file: Path, folder: Path) -> None:
    folder.mkdir()
    try:
        with warnings.catch_warnings(action="ignore"), Image.open(file) as opened:
            if opened.width * opened.height > limits.PIXELS:
                return
            if getattr(opened, "is_animated", False) and opened.format != "MPO":
                opened.save(folder / "shown.webp", save_all=True, quality=_QUALITY, method=2)
                size = opened.size
            else:
                size = _save_still(opened, folder, file.stat().st_size)
    except (OSError, SyntaxError, ValueError, Image.DecompressionBombError) as error:
        if getattr(error, "errno", None):
            raise
        return
    (folder / "size.json").write_text(json.dumps(size), encoding="utf-8")


def _save_still(opened: Image.Image, folder: Path, stored_bytes: int) -> tuple[int, int]:
    exact = opened.format != "JPEG" and stored_bytes < _SMALL_BYTES
    upright = ImageOps.exif_transpose(opened)
    if upright.mode.startswith("I;16"):
        upright = upright.point(lambda shade: shade / 256)
    picture = upright.convert("RGBA" if upright.has_transparency_data else "RGB")
    if picture.width > 1.2 * _IN_A_PAGE[0] or picture.height > _IN_A_PAGE[1]:
        picture.thumbnail(_AT_A_TAP)
        picture.save(folder / "whole.webp", quality=_QUALITY, lossless=exact, method=0)
        picture.thumbnail(_IN_A_PAGE)
        exact = False
    picture.save(folder / "shown.webp", quality=_QUALITY, lossless=exact)
    return picture.size
