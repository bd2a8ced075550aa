"""Joining the page's modules into one script."""

import subprocess

import pytest

from build_tools.assets.scripts import joined
from build_tools.errors import BuildError
from build_tools.toolchain.packages import node_program


def printed_by(script):
    command = [node_program("node"), "--input-type=module"]
    return subprocess.check_output(command, input=script, encoding="utf-8").split()


def test_a_joined_script_runs_alone_in_order_and_follows_an_edit(tmp_path):
    main, late = tmp_path / "main.js", tmp_path / "deep/late.js"
    late.parent.mkdir()
    main.write_text('console.log("first"); await import("./deep/late.js");')
    late.write_text('console.log("−1");', encoding="utf-8")
    assert printed_by(joined(tmp_path, "main.js")) == ["first", "−1"]
    late.write_text('console.log("edited");')
    assert printed_by(joined(tmp_path, "main.js")) == ["first", "edited"]


@pytest.mark.parametrize("line", ['import "./gone.js";', "let = = 1;"])
def test_a_fault_in_a_module_is_named_with_its_file_and_line(tmp_path, line):
    (tmp_path / "main.js").write_text('import "./part.js";')
    (tmp_path / "part.js").write_text(f"\n{line}")
    with pytest.raises(BuildError, match=r"part\.js:2:"):
        joined(tmp_path, "main.js")


def test_the_site_ships_one_script_for_the_page_with_the_libraries_apart(site):
    folder = site / "assets/js"
    shipped = {file.relative_to(folder).as_posix() for file in folder.rglob("*.*")}
    libraries = {"vendor/minisearch.js", "vendor/uqr.js", "paper/booklet.js", "paper/filled.js"}
    assert shipped == {
        "main.js",
        "evening.js",
        "prep.js",
        "worker.js",
        "vendor/markdown-it.js",
        *libraries,
    }
    main = (folder / "main.js").read_text(encoding="utf-8")
    assert all(f'import("./{library}")' in main for library in libraries)
