"""Each mistake of an author's gives one line, which starts with their own file and line."""

import sys

import pytest

from tests.builder.checkout import COMMAND, get, run, serving
from tests.projects import edit, new

RULES, SCREEN = "games/storm_watch/rules.py", "games/storm_watch/screen.py"
REFERENCE, PAGE = "games/storm_watch/reference.py", "docs/storm-watch/rules.md"
SETTINGS, TALES = "tableside.toml", "games/storm_watch/tales.py"
THROW = "    faces = keeper.pool(dice, 3, 6)"
IMPORT = "from rollers.words import NotNow"
HEADING = "## Biscuits {#biscuits}"


def after_the_throw(*lines):
    return RULES, THROW, "\n    ".join([THROW, *lines])


def after_the_forfeit(line):
    return TALES, "    add(winner, prize, 1)", f"    add(winner, prize, 1)\n    {line}"


def on_a_page(line):
    return PAGE, HEADING, f"{HEADING}\n\n{line}"


MISTAKES = {
    "a syntax error": (*after_the_throw("if faces"), "expected ':'"),
    "a syntax error in the reference": (REFERENCE, "def odds_table()", "def odds_table", "("),
    "an exception": (*after_the_throw("faces[3]"), "IndexError"),
    "one on rare faces": (*after_the_throw("1 / (sum(faces) - 18)"), "ZeroDivisionError"),
    "one at an input's limit": (*after_the_throw("1 / (inputs[WEATHER] - 6)"), "weather=6)"),
    "one after a question": (*after_the_forfeit("{WARMTH: 1}[prize]"), "“Give up a Biscuit”)"),
    "one after its other choice": (*after_the_forfeit("{BISCUITS: 1}[prize]"), "the blanket”)"),
    "one on a phone each": (*after_the_forfeit("rival.knows(spin_a_tale)"), "on another phone,"),
    "a change after a question": (TALES, "box.within(me.get(box) + amount)", "9", "0 to 3"),
    "dice outside work": (TALES, 'begins("Tall tales")', "dice.throw(6)", "only in work"),
    "one in a screen": (SCREEN, "seat.chose(WEATHER)", "seat.chosen", "AttributeError"),
    "an outcome that is not declared": (RULES, '"warm-up",', '"warm-up", ', "outcome “dry”"),
    "an offer's field left out": (RULES, "KNACK, WEATHER, EAT]", "KNACK, WEATHER]", "field “eat”"),
    "a change past a limit": (RULES, "{BISCUITS: biscuits - 1}", "{BISCUITS: 9}", "0 to 3"),
    "a change to no box": (RULES, "{BISCUITS: biscuits - 1}", "{WEATHER: 4}", "no field “weather”"),
    "a win that is no outcome": (SCREEN, '["done"]', '["won"]', "outcome “won”"),
    "a chip for no action": (SCREEN, '"warm-up"', '"thaw"', "action “thaw”"),
    "a chip's field left out": (SCREEN, "{WHO: me.id})", "{KNACK: 1})", "field “knack”"),
    "a seat for no sheet": (SCREEN, '"keeper", keeper_screen', '"hero", keeper_screen', "“hero”"),
    "a dead link": (*on_a_page("[Tea](tea.md)"), "dead link to tea.md"),
    "a dead anchor": (*on_a_page("[Tea](#tea)"), "dead link to #tea"),
    "a missing picture": (*on_a_page("![Map](map.png)"), "missing picture map.png"),
    "a dead link in the data": (RULES, "rules#warmth", "rules#stove", "dead link"),
    "an unknown term": (*on_a_page("[[tea]]"), "unknown term “tea”"),
    "an unknown directive": (*on_a_page("::: roler brave"), "Did you mean roller?"),
    "a repeated action": (RULES, '"warm-up",', '"brave",', "action “brave” is declared 2"),
    "a repeated field": (RULES, 'Switch("eat"', 'Switch("weather"', "field “weather”"),
    "a repeated outcome": (RULES, 'Outcome("soaked"', 'Outcome("done"', "outcome “done”"),
    "a repeated term": (REFERENCE, '"biscuit",', "'knack',", "term “knack”"),
    "a repeated heading": (*on_a_page("## Tea {#night}"), "“night” is already used"),
    "a package that is installed here": (RULES, IMPORT, f"{IMPORT}\nimport yaml", "“yaml”"),
    "a package that is not": (RULES, IMPORT, f"{IMPORT}\nimport no_such", "no_such"),
    "a module that Pyodide drops": (*after_the_throw("if not faces: import curses"), "“curses”"),
    "a data file": (RULES, IMPORT, f"{IMPORT}\nopen(__file__[:-8] + 'screen.py')", "browser"),
    "odds that never end": (*after_the_throw("while dice.throw(6) == 1: pass"), "never end"),
    "a roll that never ends": (*after_the_throw("while dice.throw(6): pass"), "never end"),
    "a setting that is not text": (SETTINGS, '"Storm Watch"', "Storm Watch", "straight quotes"),
    "an unknown setting": (SETTINGS, "description", "descripton", "Did you mean description?"),
    "a bad colour": (SETTINGS, "#12343b", "teal", "#rrggbb"),
    "a pale accent": (SETTINGS, "#0b6170", "#ffee88", "a link on a light page would not read"),
    "a pale cover": (SETTINGS, "#12343b", "#fed", "white text on the cover would not read"),
    "a missing icon": (SETTINGS, '"icon.svg"', '"logo.svg"', "no file “logo.svg”"),
}
# These show only in what a function returns, so the line is that of its action or its seat.
BLAMED = {
    "an offer's field left out": '    "brave",',
    "a win that is no outcome": "SeatKind(",
    "a chip for no action": "SeatKind(",
    "a chip's field left out": "SeatKind(",
}


@pytest.fixture
def project(tmp_path):
    return new(tmp_path / "storm-watch")


def complaint(project, *arguments, **options):
    done = run(
        *(arguments or ("build", "--strict", "--out", project / "site")),
        "--project",
        project,
        **options,
    )
    assert done.returncode == 1, done.stdout + done.stderr
    assert not (project / "site").exists()
    [line] = done.stderr.splitlines()
    return line


@pytest.mark.parametrize("mistake", MISTAKES)
def test_a_mistake_names_its_file_and_line(mistake, project):
    file, old, wrong, said = MISTAKES[mistake]
    line = edit(project / file, old, wrong)
    if mistake == "an outcome that is not declared":
        edit(project / RULES, 'result("warm"', 'result("dry"')
    if mistake in BLAMED:
        line = edit(project / file, BLAMED[mistake], BLAMED[mistake])
    message = complaint(project)
    assert message.startswith(f"tableside: {file}:{line}: "), message
    assert said in message


def test_odds_of_too_many_faces_are_blamed_on_their_action(project):
    edit(project / RULES, THROW, f"{THROW}\n    dice.pool(20, 20)")
    line = edit(project / RULES, '    "brave",', '    "brave",')
    assert f"{RULES}:{line}: These odds take over 200,000" in complaint(project)


def test_a_loop_that_throws_nothing_is_stopped(project):
    line = edit(project / RULES, *after_the_throw("while len(faces): pass")[1:])
    program = (
        "import sys; from build_tools.publishing import trial; trial.PATIENCE_SECONDS = 3; "
        "from build_tools.cli.command import main; sys.exit(main())"
    )
    message = complaint(project, command=(sys.executable, "-c", program))
    assert f"{RULES}:{line}: this has run for 3 seconds" in message


@pytest.mark.parametrize(
    ("verb", "mistake"),
    [("roll", "a syntax error"), ("roll", "an exception"), ("odds", "odds that never end")],
)
def test_the_other_verbs_name_the_line_too(verb, mistake, project):
    file, old, wrong, said = MISTAKES[mistake]
    line = edit(project / file, old, wrong)
    message = complaint(project, verb, "storm-watch", "brave")
    assert message.startswith(f"tableside: {file}:{line}: ") and said in message


def test_a_page_in_another_encoding_names_its_line(project):
    edit(project / PAGE, "# Rules\n", "# Rules\n\nCafé\n")
    (project / PAGE).write_bytes((project / PAGE).read_text("utf-8").encode("cp1252"))
    assert f"{PAGE}:3: this is not UTF-8" in complaint(project)


def test_serve_keeps_the_last_good_site_until_a_mistake_is_mended(project, capfd):
    with serving(project, COMMAND) as url:
        line = edit(project / RULES, *MISTAKES["an exception"][1:3])
        edit(project / PAGE, HEADING, "## Crackers {#biscuits}")
        assert b"Crackers" not in get(f"{url}storm-watch/rules/")
        assert f"{RULES}:{line}: IndexError" in capfd.readouterr().err
        edit(project / RULES, "faces[3]", "faces[2]")
        assert b"Crackers" in get(f"{url}storm-watch/rules/")
