"""The user's cache folder, which several builds may fill at once."""

import hashlib
import os
import tempfile
from collections.abc import Callable
from pathlib import Path

from platformdirs import user_cache_path

from build_tools.errors import BuildError


def cache_root() -> Path:
    return Path(os.environ.get("TABLESIDE_CACHE") or user_cache_path("tableside"))


def cached(name: str, make: Callable[[Path], object]) -> Path:
    """The cache entry of this name. If it is missing, `make` creates it at the path it is given.

    An entry appears by one rename, so it is either whole or absent.
    """
    entry = cache_root() / name
    if entry.exists():
        return entry
    with _scratch_beside(entry) as scratch:
        draft = Path(scratch) / entry.name
        make(draft)
        try:
            draft.rename(entry)
        except OSError:
            if not entry.exists():  # Otherwise another build got there first.
                raise
    return entry


def store(name: str, content: bytes) -> None:
    cached(name, lambda path: path.write_bytes(content))


def fingerprint(*inputs: object) -> str:
    """A name for whatever is made from these inputs: text, bytes, and lists or dicts of them."""
    return hashlib.sha256(repr(inputs).encode()).hexdigest()[:32]


def _scratch_beside(entry: Path) -> tempfile.TemporaryDirectory[str]:
    try:
        entry.parent.mkdir(parents=True, exist_ok=True)
        return tempfile.TemporaryDirectory(dir=entry.parent, prefix=".draft-")
    except OSError as error:
        raise BuildError(
            f"Cannot write to the cache in {cache_root()} ({error.strerror}): "
            "set TABLESIDE_CACHE to another folder."
        ) from None
