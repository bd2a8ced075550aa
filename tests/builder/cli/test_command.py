"""The command as a person meets it: help, mistakes, offers and odd terminals."""

import os
import shlex
import subprocess
import sys
from pathlib import Path

import pytest

from build_tools.cli import command
from rollers.games import find_game, game_ids
from tests.command import tableside

ROOT = Path(__file__).parents[3]
COMMAND = [sys.executable, "-m", "build_tools.cli.command"]
TASK = ["bulletproof-blues", "task", "rank=3"]
FAILED_TASK = ["bulletproof-blues", "task", "who=kestrel", "using=reason", "--dice=3,4"]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["rol"], "Did you mean roll?"),
        (["roll"], "takes dice"),
        (["roll", "2d6", "--jsn"], "Did you mean --json?"),
        (["roll", "2d6", "--dice"], "--dice"),
        (["roll", "2d6", "--dice", "7,1"], "cannot show 7"),
        (["roll", "2d6", "--other-reading", "x"], "goes with a game"),
        (["roll", "2d6+*3"], "\n  2d6+*3\n      ^"),
        (["roll", "bulletproof-blue", "task"], "Did you mean bulletproof-blues?"),
        (["roll", "bulletproof-blues"], "Name an action"),
        (["roll", "bulletproof-blues", "tusk"], "Did you mean task?"),
        (["roll", *TASK, "rank=4"], "given twice"),
        (["roll", *TASK, "12"], "INPUT=VALUE"),
        (["odds", "2d6", "--dice", "1,2"], "no option “--dice”"),
        (["roll", "2d6", "--answer", "+2"], "goes with a game"),
        (["odds", *TASK, "--answer", "+2"], "no option “--answer”"),
        (["roll", *FAILED_TASK, "--answer", "-2"], "Choose from +2, +3, +4 or Other."),
        (["roll", *FAILED_TASK, "--answer="], "Choose from +2, +3, +4 or Other."),
        (["roll", *FAILED_TASK, "--answer=+2", "--answer=+3"], "“+3” answers nothing"),
        (["roll", *TASK, "--dice=1,1", "--answer=+2"], "“+2” answers nothing"),
        (["roll", *FAILED_TASK, "--answer=Other; bonus=9"], "Choose from plot-bonus."),
        (["roll", *FAILED_TASK, "--answer=+2; plot-bonus=9"], "no input of “+2”"),
        (["roll", *FAILED_TASK, "--answer=Other; plot-bonus=99"], "from 1 to 30"),
        (["build"], "--out"),
        (["build", "--out=--"], "--out"),
        (["build", "--out", "a\0b"], "--out"),
        (["build", "--out", "site", "--site-url", "http://["], "--site-url"),
        (["build", "--out", "site", "--site-url", "http://example.org:x"], "--site-url"),
        (["build", "--out", "site", "--site-url", "example.org"], "--site-url"),
        (["serve", "--port=--"], "--port"),
        (["roll", *TASK, "--other-reading=--"], "--other-reading"),
        (["roll", "3d6", "--dice", "3 + 5"], "cannot show +"),
        (["serve", "--port", "-1"], "from 0 to 65535"),
        (["serve", "now"], "one argument too many"),
    ],
)
def test_bad_input_exits_2_with_one_message(arguments, message):
    run = tableside(*arguments)
    assert (run.status, run.out, run.error.count("tableside: ")) == (2, "", 1)
    assert message in run.error


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ([], "commands:"),
        (["help", "help"], "commands:"),
        (["--help", "--help"], "commands:"),
        (["roll", "Badass", "Knight", "Posse", "rez", "--help"], "paladin"),
        (["list", "megapolitus freebooters"], "freebooters opening"),
        (["roll", "6x4d6k3"], "type 6#4d6k3"),
        (["help", "roll"], "--dice FACES"),
        (["serve", "-h"], "--port N"),
        (["roll", *TASK, "--help"], "difficulty"),
        (["list"], "Bulletproof Blues"),
        (["odds", *TASK], "13/18"),
        (["odds", "d6!"], "about 1 in 2,100,000,000"),
    ],
)
def test_answers_in_text(arguments, words):
    run = tableside(*arguments)
    assert run.status == 0
    assert words in run.out


def test_a_loop_of_links_is_no_folder(tmp_path):
    (tmp_path / "loop").symlink_to("loop")
    run = tableside("build", "--out", str(tmp_path / "loop"))
    assert (run.status, "--out takes" in run.error) == (2, True)


def test_an_unforeseen_fault_is_one_line_unless_more_is_asked_for(monkeypatch):
    monkeypatch.setitem(command.VERBS, "list", lambda options: 1 / 0)
    monkeypatch.delenv(command.DEBUG, raising=False)
    run = tableside("list")
    assert (run.status, run.error.count("\n"), "ZeroDivisionError" in run.error) == (1, 1, True)
    monkeypatch.setenv(command.DEBUG, "1")
    with pytest.raises(ZeroDivisionError):
        tableside("list")


@pytest.mark.parametrize(("faces", "total"), [("-,-", -2), ("--", -2), ("-+", 0), ("+ 0", 1)])
def test_fate_faces_are_not_taken_for_options(faces, total):
    for dice in (["--dice", faces], [f"--dice={faces}"]):
        assert tableside("roll", "2dF", *dice, "--json").json["total"] == total


def test_minus_signs_and_unquoted_words_are_taken_as_typed():
    assert tableside("roll", "2dF", "--dice", "-1,0", "--json").json["total"] == -1
    assert tableside("roll", "--json", "-d4", "+", "6", "--dice", "1").json["total"] == 5
    assert tableside("roll", "Bulletproof", "Blues", "TASK", "Rank=3").status == 0


@pytest.mark.parametrize("game", game_ids())
def test_list_names_every_action_and_input(game):
    out = tableside("list", game).out
    for action in find_game(game).actions:
        assert f"{game} {action.id}:" in out
        assert all(f"\n  {field.name} " in out for field in action.fields)


def test_a_printed_offer_can_be_run_and_keeps_the_faces():
    move = "badass-city move move=bring-the-pain hard=d10 slick=d4 cool=d8 fucked-up=d6"
    move = [*move.split(), "--dice=1,4,3,2"]
    printed = [line for line in tableside("roll", *move).out.splitlines() if "=Add an" in line]
    before = tableside("roll", *move, "--json").json
    after = tableside(*shlex.split(printed[0])[1:], "--json").json
    assert (after["dice"], after["total"]) == (before["dice"], before["total"] + 1)


def test_each_printed_answer_can_be_run_and_keeps_the_answers_before_it():
    def printed(arguments, words):
        [line] = [each for each in tableside(*arguments).out.splitlines() if words in each]
        return shlex.split(line.replace("PLOT-BONUS", "5"))[1:]

    rescued = printed(["roll", *FAILED_TASK], "--answer=Other")
    extreme = tableside(*printed(rescued, "--answer=Expertise"), "--json").json
    assert (extreme["outcome"], extreme["total"]) == ("extreme-success", 15)


def test_an_ascii_terminal_gets_plain_signs():
    plain = {**os.environ, "PYTHONIOENCODING": "ascii"}
    run = subprocess.run([*COMMAND, "odds", "dF"], cwd=ROOT, env=plain, capture_output=True)
    assert (run.returncode, run.stderr) == (0, b"")
    assert b"-1   33.33%      100%   33.33%  ####" in run.stdout


def test_a_closed_pipe_is_quiet():
    reader, writer = os.pipe()
    os.close(reader)
    run = subprocess.run([*COMMAND, "odds", "9d6"], cwd=ROOT, stdout=writer, stderr=subprocess.PIPE)
    os.close(writer)
    assert (run.returncode, run.stderr) == (141, b"")


@pytest.mark.parametrize(
    ("code", "unwanted"),
    [
        ("from build_tools.cli.command import main; main(['roll', 'd6'])", "mkdocs"),
        (f"from build_tools.cli.command import main; main({['odds', *TASK]})", "rollers.notation"),
        ("import rollers.engine", "rollers.notation"),
    ],
)
def test_nothing_heavy_is_imported_early(code, unwanted):
    check = f"{code}; import sys; sys.exit({unwanted!r} in sys.modules)"
    assert subprocess.run([sys.executable, "-c", check], cwd=ROOT).returncode == 0


@pytest.mark.parametrize("words", [["roll", "2d6"], ["odds", "2d6"], ["roll", *TASK]])
def test_a_roll_and_its_odds_import_none_of_the_builder(words):
    code = (
        f"from build_tools.cli.command import main; main({words}); import sys; print(*sys.modules)"
    )
    done = subprocess.run([sys.executable, "-c", code], cwd=ROOT, capture_output=True, text=True)
    loaded = done.stdout.splitlines()[-1].split()
    own = {each.split(".")[1] for each in loaded if each.startswith("build_tools.")}
    assert own == {"cli", "errors", "project", "publishing"}
    assert not {"subprocess", "tomllib", "xml"} & {*loaded}
