import json
import shutil
import socket
import struct

import pytest

from build_tools.errors import BuildError
from build_tools.site import build_site
from tests.browser.server import BUILT_FOR
from tests.builder.checkout import append, contents, copy_sources, run


def one_line(result):
    assert result.returncode == 1
    [line] = result.stderr.splitlines()
    return line


@pytest.fixture
def last_build(site, tmp_path):
    return shutil.copytree(site, tmp_path / "out" / "site")


def test_a_build_elsewhere_on_another_day_is_byte_identical(site, last_build, tmp_path):
    (last_build / "index.html").write_text("An older build")
    result = run(
        *("build", "--out", last_build, "--site-url", BUILT_FOR),
        cwd=copy_sources(tmp_path / "elsewhere"),
        SOURCE_DATE_EPOCH="1000000000",
        PYTHONHASHSEED="7",
    )
    assert result.returncode == 0, result.stderr
    first, second = contents(site), contents(last_build)
    assert [name for name in first | second if first.get(name) != second.get(name)] == []
    assert list(last_build.parent.iterdir()) == [last_build]


def test_a_failed_build_leaves_the_last_good_site(site, last_build, tmp_path):
    sources = copy_sources(tmp_path / "sources")
    append(sources / "docs/index.md", "\n[A dead link](nowhere.md)\n")
    assert "nowhere.md" in one_line(run("build", "--out", last_build, cwd=sources))
    assert contents(last_build) == contents(site)
    assert list(last_build.parent.iterdir()) == [last_build]


def test_a_folder_of_other_files_is_refused(tmp_path):
    (tmp_path / "thesis.txt").write_text("Years of work")
    assert "thesis.txt" in one_line(run("build", "--out", tmp_path))
    assert contents(tmp_path) == {"thesis.txt": b"Years of work"}


def test_a_file_added_to_the_last_build_is_not_deleted(last_build):
    (last_build / "assets/map.png").write_text("Drawn by the GM")
    with pytest.raises(BuildError, match=r"other files, such as assets/map\.png"):
        build_site(last_build, BUILT_FOR)
    assert (last_build / "assets/map.png").exists()


@pytest.mark.parametrize("out", ["notes", "notes/site"])
def test_a_file_in_the_way_is_refused(tmp_path, out):
    (tmp_path / "notes").write_text("Mine")
    with pytest.raises(BuildError, match="notes"):
        build_site(tmp_path / out, BUILT_FOR)
    assert contents(tmp_path) == {"notes": b"Mine"}


def test_missing_node_gives_one_line(tmp_path):
    empty = str(tmp_path / "empty")
    result = run("build", "--out", tmp_path / "site", PATH=empty, TABLESIDE_CACHE=empty)
    assert "needs Node 20" in one_line(result)
    assert not (tmp_path / "site").exists()


def test_no_network_gives_one_line(tmp_path):
    result = run(
        *("build", "--out", tmp_path / "site"),
        TABLESIDE_CACHE=str(tmp_path / "cache"),
        npm_config_cache=str(tmp_path / "npm"),
        npm_config_offline="true",
    )
    assert "needs a network connection" in one_line(result)
    assert not (tmp_path / "site").exists()


def test_a_busy_port_gives_one_line():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        assert f"Port {port} is in use" in one_line(run("serve", "--port", port))


def test_the_icons_have_the_sizes_that_phones_are_told(site):
    icons = json.loads((site / "manifest.webmanifest").read_bytes())["icons"]
    for icon in [*icons, {"src": "assets/icon-180.png", "sizes": "180x180"}]:
        width, height = struct.unpack_from(">II", (site / icon["src"]).read_bytes(), 16)
        assert f"{width}x{height}" == icon["sizes"]


def test_nothing_that_pages_never_load_is_shipped(site):
    assert not (site / "assets/javascripts").exists()
    assert not list(site.rglob("*.map"))
