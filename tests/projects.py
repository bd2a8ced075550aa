"""An author's project, made and run through the command."""

import re
import shutil

from build_tools.project import CODE
from build_tools.publishing.new import new_project
from tests.builder.checkout import append, run

MANUAL = (CODE / "docs/manual/extras.md").read_text(encoding="utf-8")
RELEASED_GAME = CODE / "tests/release/game"
RELEASED_PROJECT = CODE / "tests/release/project"
PAGES_ALONE = {
    "index.md": "# Mud & Marrow\n\nA game of *very* bad\nweather.\n\nSee [wading](wading.md).\n",
    "armour.md": "# Armour\n\n| Kind | Soaks |\n|---|---|\n| Oilskin | 2 |\n",
    "wading.md": "# Wading\n\n## Deep café water\n\nRoll 2d6+1 or [sink](#deep-cafe-water).\n",
}


def new(folder):
    new_project(folder, python=True)
    return folder


def empty(folder):
    """A project with settings and no game."""
    new(folder)
    for name in ("games", "tests", "docs"):
        shutil.rmtree(folder / name)
    return folder


def of_pages_alone(folder):
    pages = empty(folder) / "docs/mud"
    pages.mkdir(parents=True)
    for name, text in PAGES_ALONE.items():
        (pages / name).write_text(text, encoding="utf-8")
    return folder


def with_all_that_the_manual_adds(folder):
    new(folder)
    found = re.findall(
        r"^(Add to )?`(\S+)`:\n\n```\w+\n(.*?)^```", MANUAL, re.MULTILINE | re.DOTALL
    )
    assert len(found) == 6
    for adds, name, text in found:
        (folder / name).touch(exist_ok=bool(adds))
        append(folder / name, text)
    return folder


def edit(file, old, new):
    """Returns the line on which the new text ends."""
    before, found, after = file.read_text(encoding="utf-8").partition(old)
    assert found, old
    file.write_text(before + new + after, encoding="utf-8")
    return (before + new).count("\n") + 1


def built(project, *arguments):
    done = run("build", "--project", project, "--out", project / "site", *arguments)
    assert done.returncode == 0, done.stderr
    return project / "site"
