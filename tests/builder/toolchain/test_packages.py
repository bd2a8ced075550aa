"""Fetching pinned packages, with a stand-in for npm."""

import base64
import hashlib
import tarfile
from concurrent.futures import ThreadPoolExecutor

import pytest

from build_tools.errors import BuildError
from build_tools.toolchain.packages import PINS, Pin, package_folder


@pytest.fixture
def npm(tmp_path, monkeypatch):
    """Pins a package called tiny, in an empty cache. Gives a way to script what npm does."""
    (tmp_path / "index.js").write_text("export {};")
    with tarfile.open(tmp_path / "tiny.tgz", "w:gz") as archive:
        archive.add(tmp_path / "index.js", "package/dist/index.js")
    digest = hashlib.sha512((tmp_path / "tiny.tgz").read_bytes()).digest()
    monkeypatch.setitem(PINS, "tiny", Pin("1.0.0", base64.b64encode(digest).decode()))
    monkeypatch.setenv("TABLESIDE_CACHE", str(tmp_path / "cache"))
    monkeypatch.setenv("PATH", str(tmp_path))

    def script(line=f"/bin/cp '{tmp_path}/tiny.tgz' ."):
        (tmp_path / "npm").write_text(f"#!/bin/sh\n{line}\n")
        (tmp_path / "npm").chmod(0o755)

    return script


def test_builds_at_once_share_one_whole_copy_and_then_need_no_network(npm):
    npm()
    with ThreadPoolExecutor(4) as pool:
        (folder,) = set(pool.map(package_folder, ["tiny"] * 4))
    npm("exit 1")
    assert (package_folder("tiny") / "dist/index.js").read_text() == "export {};"
    assert list(folder.parent.iterdir()) == [folder]


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        (None, "needs Node 20 or later"),
        ("exit 1", "needs a network connection"),
        ("echo other > tiny.tgz", "does not match its pinned hash"),
    ],
)
def test_a_failed_fetch_says_why_and_leaves_nothing(npm, tmp_path, line, cause):
    if line:
        npm(line)
    with pytest.raises(BuildError, match=cause):
        package_folder("tiny")
    assert not list((tmp_path / "cache/packages").iterdir())


def test_a_cache_that_cannot_be_written_names_the_setting(npm, tmp_path):
    (tmp_path / "cache").write_text("a file in the way")
    with pytest.raises(BuildError, match="set TABLESIDE_CACHE"):
        package_folder("tiny")
