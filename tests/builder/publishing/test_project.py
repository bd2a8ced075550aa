"""`tableside new`, and what the command makes of a project."""

import ast
import importlib
import json
import re
import shutil
import sys
import tomllib

import pytest

from build_tools.pages.signatures import public_names
from build_tools.project import CODE
from build_tools.publishing.settings import read_project
from build_tools.runtime.bundle import FOLDER
from build_tools.runtime.node import ask_runtime
from rollers.games import find_game, game_ids
from tests.builder.books import write
from tests.builder.checkout import contents, run
from tests.builder.runtime.shipped import files_of
from tests.command import tableside
from tests.play import start_request
from tests.projects import built, edit, new, with_all_that_the_manual_adds

PUBLIC = public_names()


@pytest.fixture(scope="module")
def project(tmp_path_factory):
    return new(tmp_path_factory.mktemp("projects") / "Tide's Turn")


def answer(project, line):
    done = run(*line.split(), cwd=project / "docs")
    assert done.returncode == 0, done.stderr
    return done.stdout


@pytest.mark.parametrize(
    ("folder", "title", "game"),
    [
        ("lantern_run", "Lantern Run", "lantern-run"),
        ('Café "Noir" & co', "Café Noir Co", "cafe-noir-co"),
        ("7th-sea", "7th Sea", "game-7th-sea"),
        ("d20", "D20", "game-d20"),
        ("tools", "Tools", "game-tools"),
        ("class", "Class", "class"),
        ("bastard", "Bastard", "bastard"),
        ("灯台", "灯台", "game"),
    ],
)
def test_a_new_project_is_named_after_its_folder_and_passes_its_test(folder, title, game, tmp_path):
    project = tmp_path / folder
    assert tableside("new", str(project), "--python").status == 0
    assert read_project(project).name == title
    assert (project / "docs" / game / "index.md").is_file()
    tested = run("discover", "tests", cwd=project, command=(sys.executable, "-m", "unittest"))
    assert tested.returncode == 0 and "Ran 4 tests" in tested.stderr, tested.stderr


def test_a_new_project_has_no_code_and_the_manual_adds_a_rule_to_it(tmp_path):
    project = tmp_path / "storm-watch"
    assert tableside("new", str(project)).status == 0 and not [*project.rglob("*.py")]
    assert (
        "## Try it" in (readme := (project / "README.md").read_text()) and "## Publish it" in readme
    )

    def rolled(*arguments):
        done = run("roll", "storm-watch", *arguments, cwd=project)
        return done.stdout + done.stderr

    assert "9: The job is done." in rolled("mend-it", "knack=1", "--dice", "4,4")
    manual = (CODE / "docs/manual/what-rolls.md").read_text(encoding="utf-8")
    [(name, code)] = re.findall(
        r"^`(\S+)`:\n\n```python\n(.*?)^```", manual, re.MULTILINE | re.DOTALL
    )
    write(project, {name: code})
    assert "there is a wet goat in the pantry" in rolled("watch", "--dice", "6,5,5,3")
    assert "Pockets: An oilskin" in run("character", "storm-watch", cwd=project).stdout
    program = "from rollers import *; use_project('.'); print(action_odds('storm-watch', 'watch'))"
    assert (
        "'job': Fraction(1, 1)" in run("-c", program, cwd=project, command=[sys.executable]).stdout
    )


@pytest.mark.parametrize("folder", [".", "notes.txt"])
def test_new_refuses_a_folder_that_holds_files(folder, tmp_path):
    (tmp_path / "notes.txt").write_text("Mine")
    refused = tableside("new", str(tmp_path / folder))
    assert refused.status == 2 and "notes.txt" in refused.error
    assert contents(tmp_path) == {"notes.txt": b"Mine"}


def test_the_workflow_installs_a_copy_of_this_very_tableside(project, tmp_path):
    wheel = project / (project / "requirements.txt").read_text().splitlines()[-1]
    pip = (sys.executable, "-m", "pip", "install", "--no-index", "--no-deps", "--no-compile")
    assert run("--target", tmp_path, wheel, command=pip).returncode == 0
    listed = run(
        "list", cwd=project, command=[tmp_path / "bin/tableside"], PYTHONPATH=str(tmp_path)
    )
    assert "tides-turn" in listed.stdout
    packed = tomllib.loads((CODE / "pyproject.toml").read_text())["tool"]["hatch"]["build"]
    assert all(
        (tmp_path / e).exists() for e in packed["targets"]["wheel"]["force-include"].values()
    )


def test_the_workflow_is_added_to_a_book_and_replaces_nobody_elses(tmp_path):
    for _ in range(2):
        assert "GitHub" in tableside("workflow", str(tmp_path)).out
    assert len((tmp_path / "requirements.txt").read_text().splitlines()) == 2
    (tmp_path / ".github/workflows/pages.yml").write_text("name: Jekyll")
    before = contents(tmp_path)
    assert tableside("workflow", str(tmp_path)).status == 2
    assert contents(tmp_path) == before


def test_every_verb_knows_the_projects_game_from_inside_its_folder(project):
    rolled = json.loads(answer(project, "roll tides-turn brave knack=2 --dice 1,2,6 --json"))
    assert (rolled["outcome"], rolled["total"]) == ("done", 4)
    odds = json.loads(answer(project, "odds tides-turn brave knack=0 --json"))
    assert odds["outcomes"] == {"done": "1/2", "soaked": "1/2"}
    assert {"tides-turn", *game_ids()} <= set(answer(project, "list").split())
    save = project.parent / "keeper.json"
    save.write_text(answer(project, "character tides-turn --json"))
    assert "(Keeper, Tide’s Turn)" in answer(project, f"show {save}")
    assert run("roll", "tides-turn", "brave", "knack=9", "--project", project).returncode == 2
    assert not list(project.rglob("__pycache__"))


def test_a_folder_without_markdown_is_no_project(tmp_path):
    refused = tableside("list", "--project", str(tmp_path))
    assert refused.status == 2 and "Markdown" in refused.error


def test_settings_are_read_as_people_save_them(tmp_path):
    text = "\ufeffName = ' Mud '\r\nsmall_print = 'Mine'\r\n[colors]\r\nCover = '#12C'\r\n"
    (tmp_path / "tableside.toml").write_bytes(text.encode())
    project = read_project(tmp_path)
    assert (project.name, project.small_print, project.colours.cover) == ("Mud", "Mine", "#12C")


def test_the_site_is_the_projects_alone_and_builds_alike_anywhere(project, tmp_path):
    copy = shutil.copytree(project, tmp_path / "one")
    edit(copy / "tableside.toml", 'name = "Tide’s Turn"', "name = 'Salt <b>& \"Co\"'")
    other = shutil.copytree(copy, tmp_path / "other")
    files = contents(built(copy))
    assert files == contents(built(other))
    for part in (copy / "site").rglob("*.bin"):
        files |= files_of(part)
    names = [each for name in game_ids() for each in (name, find_game(name).title)]
    theirs = "|".join(re.sub(r"\W+", "[-_ ]?", name.strip("!")) for name in names)
    found = re.compile(f"{theirs}|unofficial".encode(), re.IGNORECASE)
    assert [name for name in files if found.search(name.encode() + files[name])] == []
    assert b"Salt <b>" not in files["index.html"] + files["tides-turn/index.html"]
    manifest = json.loads(files["manifest.webmanifest"])
    assert (manifest["name"], manifest["theme_color"]) == ('Salt <b>& "Co"', "#12343b")
    assert files["assets/icon.svg"] == (copy / "icon.svg").read_bytes()
    assert b"--accent-light: #0b6170" in files["assets/site.css"]


def test_what_the_library_imports_only_on_use_is_shipped_too(tmp_path):
    project = new(tmp_path / "storm-watch")
    rules = project / "games/storm_watch/rules.py"
    edit(
        rules,
        "from rollers.dice",
        "import collections\nfrom urllib import parse\nfrom rollers.dice",
    )
    rare = "if inputs[KNACK] == 2 and faces == (6, 5, 6): collections.Counter(faces).most_common(2)"
    edit(rules, "    _, middle,", f"    {rare}\n    _, middle,")
    request = start_request("storm-watch", "brave", knack=2)
    request["command"]["typed"] = "6 5 6"
    [rolled] = ask_runtime(built(project) / FOLDER, [(json.dumps(request), "")])
    assert json.loads(rolled)["open"]["outcome"] == "done"


def test_every_public_name_exists():
    assert len(PUBLIC) > 10
    for module, names in PUBLIC.items():
        assert set(names) <= set(vars(importlib.import_module(module)))


def test_the_signatures_show_a_scripts_verbs_and_none_of_its_plumbing():
    shown = set(re.findall(r"def (\w+)", tableside("names", "Play", "Part").out))
    assert {"cast", "begins", "says", "picks", "may", "does"} <= shown
    assert not {"__init__", "work", "result"} & shown


def test_a_project_reaches_every_signature_by_the_command_that_its_readme_names(project):
    assert "tableside names" in (project / "README.md").read_text(encoding="utf-8")
    assert "rollers.account: Account" in answer(project, "names")
    printed = answer(project, f"names {' '.join(PUBLIC)}")
    assert "def owe(self, title: str, *offers: Offer)" in printed
    assert "def __getitem__(self, field: Field[T]) -> T:" in printed
    for name in (each for names in PUBLIC.values() for each in names):
        assert re.search(rf"^(class |def |[\w, ]*){name}\b", printed, re.MULTILINE), name


def test_an_authors_site_has_the_manuals_drawings_and_names_none_of_our_games(tmp_path):
    site = built(new(tmp_path / "storm-watch"), "--strict")
    pages = {page: page.read_text("utf-8") for page in site.glob("manual/**/index.html")}
    shown = {
        (page.parent / source).resolve()
        for page, text in pages.items()
        for source in re.findall(r'<img src="([^"]+)" alt="[^"]', text)
    }
    assert shown and shown == {*site.resolve().glob("assets/manual/*")}
    titles = [find_game(game).title for game in game_ids()]
    assert not [title for title in titles for text in pages.values() if title in text]


def test_a_mistyped_public_name_gets_a_suggestion():
    refused = tableside("names", "Acount")
    assert refused.status == 2 and "Did you mean Account?" in refused.error


def frame_names_used(file):
    for node in ast.walk(ast.parse(file.read_bytes())):
        if isinstance(node, ast.ImportFrom) and re.match(r"rollers\.(?!games)", node.module or ""):
            yield from ((node.module, each.name) for each in node.names)
        elif isinstance(node, ast.Attribute) and ast.unparse(node.value) == "engine":
            yield "rollers.engine", node.attr


@pytest.mark.parametrize(
    "folder",
    ["rollers/games", "template/python/games", "tests/release/game", "tests/release/project"],
)
def test_every_game_is_built_from_public_names_alone(folder):
    used = {each for file in (CODE / folder).glob("*/**/*.py") for each in frame_names_used(file)}
    assert used
    assert {(module, name) for module, name in used if name not in PUBLIC.get(module, ())} == set()


def test_a_roll_prints_what_to_call_out_and_what_an_offer_costs(tmp_path):
    project = new(tmp_path / "storm-watch")
    edit(project / "games/storm_watch/rules.py", "{EAT: True}", '{EAT: True}, price="1 Biscuit"')
    assert "Say: Something else breaks!" in answer(project, "roll storm-watch warm-up")
    assert "the 6 (1 Biscuit)" in answer(project, "roll storm-watch brave who=maren --dice 1,2,6")


def test_the_command_tells_its_version():
    version = tomllib.loads((CODE / "pyproject.toml").read_text())["project"]["version"]
    assert run("--version").stdout == f"tableside {version}\n"


def test_a_png_icon_and_a_typeface_of_the_authors_own_are_shipped(tmp_path, site):
    project = with_all_that_the_manual_adds(tmp_path / "storm-watch")
    shutil.copy(site / "assets/icon-192.png", project / "icon.png")
    shutil.copy(
        next(site.glob("assets/fonts/bangers*.woff2")), project / "docs/storm-watch/a.woff2"
    )
    edit(project / "tableside.toml", "icon.svg", "icon.png")
    edit(project / "games/storm_watch/reference.py", '"Anton"', '"Own", file="a.woff2"')
    made = built(project)
    assert 'url("fonts/../../storm-watch/a.woff2")' in (made / "assets/site.css").read_text()
    assert 'as="font" href="a.woff2"' in (made / "storm-watch/index.html").read_text()
    assert (made / "storm-watch/a.woff2").is_file()
    # A picture that failed to draw would leave a flat square, which packs far smaller.
    assert (made / "assets/icon-180.png").stat().st_size > 2000
