"""What hosts need: an offline list that they can serve, licence notices and working workflows."""

import json
import re
import sys
import tomllib
from importlib import metadata

import pytest
import yaml

from build_tools.assets.notices import NOTICES
from build_tools.assets.offline import WORKER, list_files_for_worker
from build_tools.project import CODE
from build_tools.toolchain.packages import package_folder
from tests.frame.test_architecture import imports_of

# The first major version of each action that runs on Node 24.
ON_NODE_24 = {
    "actions/checkout": 5,
    "actions/configure-pages": 6,
    "actions/deploy-pages": 5,
    "actions/setup-node": 5,
    "actions/setup-python": 6,
    "actions/upload-pages-artifact": 5,
    "mamba-org/setup-micromamba": 3,
}


@pytest.mark.parametrize(
    "name",
    ["_headers", "_redirects", "_worker.js/index.js", "CNAME", "netlify.toml", "Web.config"],
)
def test_a_file_that_hosts_hold_back_is_not_listed_for_offline_use(tmp_path, name):
    for each in (name, "my_map.png"):
        (tmp_path / each).parent.mkdir(exist_ok=True)
        (tmp_path / each).write_text("Anything")
    (tmp_path / WORKER).write_text("const BUILD = null;")
    list_files_for_worker(tmp_path, "https://example.org/")
    build = json.loads((tmp_path / WORKER).read_text().removeprefix("const BUILD = ")[:-1])
    assert list(build["files"]) == ["my_map.png"]


def test_every_file_of_our_own_is_stored(site):
    worker = (site / WORKER).read_text(encoding="utf-8")
    names = {each.relative_to(site).as_posix() for each in site.rglob("*") if each.is_file()}
    assert {name for name in names if f'"{name}"' not in worker} <= {WORKER, ".tableside-files"}


def steps(workflow):
    jobs = yaml.safe_load((CODE / ".github/workflows" / workflow).read_text())["jobs"]
    return [step for job in jobs.values() for step in job.get("steps", ()) if "uses" in step]


def test_every_action_runs_on_a_supported_node():
    for step in steps("checks.yml") + steps("pages.yml"):
        action, version = step["uses"].split("@v")
        assert int(version) >= ON_NODE_24[action], action


def test_an_authors_workflow_builds_with_the_same_python_and_node_as_ours():
    ours, theirs = (
        re.findall(r"\w+-version: .*", (CODE / folder / ".github/workflows/pages.yml").read_text())
        for folder in ("", "template")
    )
    assert len(ours) == 2 and ours == theirs


def test_every_package_that_is_imported_is_declared():
    needed = tomllib.loads((CODE / "pyproject.toml").read_text())["project"]["dependencies"]
    declared = {re.match(r"[\w-]+", each)[0] for each in needed}
    files = (file for file in (CODE / "build_tools").rglob("*.py") if "runtime_" not in file.name)
    imported = {name.partition(".")[0] for file in files for name in imports_of(file)}
    homes = metadata.packages_distributions()
    outside = imported - {*sys.stdlib_module_names, "build_tools", "rollers"}
    assert {homes.get(e, [e])[0].lower().replace("_", "-") for e in outside} <= declared


def test_the_checks_have_a_full_clone_to_install_from():
    [checkout] = (step for step in steps("checks.yml") if "checkout" in step["uses"])
    assert checkout["with"]["fetch-depth"] == 0


def test_the_credits_link_to_the_notices_of_all_that_is_shipped(site):
    assert f'href="../{NOTICES}"' in (site / "credits/index.html").read_text(encoding="utf-8")
    text = (site / NOTICES).read_text(encoding="utf-8")
    for script in (site / "assets/js/vendor").iterdir():
        [licence] = package_folder(script.stem).glob("LICENSE*")
        assert licence.read_text(encoding="utf-8").strip() in text
    fonts = re.findall(r"assets/fonts/(\S+)-licence.txt", text)
    assert {each.name.partition("-latin")[0] for each in site.rglob("*.woff2")} == set(fonts)
    for words in (
        "The Tableside contributors",
        "PYTHON SOFTWARE FOUNDATION LICENSE VERSION 2",
        "Exhibit A - Source Code Form License Notice",
        "TERMS AND CONDITIONS FOR USE, REPRODUCTION, AND DISTRIBUTION",
        "Martin Donath",
        "Pictogrammers",
        "Emscripten authors",
        "Rich Felker",
        "Stefan Krah",
    ):
        assert words in text
