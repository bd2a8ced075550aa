"""The lean interpreter answers as the whole one does or traps, and seldom traps."""

import base64
import json
import os
import random
import subprocess
import sys
import zlib

from build_tools.project import CODE
from build_tools.runtime.node import LEAN, STOCK, ask_seeded
from build_tools.toolchain.packages import package_folder
from rollers.book.tables import RandomTable, Row
from rollers.frame.drafts import makers_of
from rollers.games import find_game, game_ids
from rollers.sheets import TABLE
from tests.builder.runtime.listening import listen
from tests.games.test_random_play import Evening
from tests.play import start_request
from tests.test_cases import CASES

SCRIPTS = "aZ9 -+_'’ßİıǅéøЖя名前한글עבריתالعربية٣३Ⅷ½ﬃ\u0301\u200d\ufeff🎲𝟗"


def compare(runtime, questions, most_traps=0):
    questions = list(dict.fromkeys(questions))
    # Pyodide's own binary, since the site's whole interpreter has some data blanked too.
    interpreters = (runtime / LEAN, package_folder("pyodide") / STOCK)
    thin, whole = (ask_seeded(runtime, questions, each) for each in interpreters)
    assert all(whole)
    assert not [
        q for q, one, other in zip(questions, thin, whole, strict=True) if one and one != other
    ]
    trapped = [question for question, answer in zip(questions, thin, strict=True) if not answer]
    assert len(trapped) <= most_traps * len(questions), trapped[:3]
    return [*map(json.loads, whole)]


def plain(op, **request):
    return json.dumps({"op": op, **request}, ensure_ascii=False), ""


def as_bytes(save):
    return json.dumps(save, ensure_ascii=False).encode()


def as_link(save):
    return base64.urlsafe_b64encode(zlib.compress(as_bytes(save))).decode()


def heard(tmp_path, *arguments):
    file = tmp_path / "heard.jsonl"
    command = [sys.executable, "-m", "pytest", "-p", "tests.builder.runtime.listening", *arguments]
    environment = os.environ | {"TABLESIDE_HEARD": str(file)}
    subprocess.run(command, cwd=CODE, env=environment, check=True, capture_output=True)
    return [tuple(json.loads(line)) for line in file.read_text(encoding="utf-8").splitlines()]


def as_a_request(verb, *words):
    words = " \0".join(words).replace("--dice \0", "--dice=").split(" \0")
    typed = "".join(each.removeprefix("--dice=") for each in words if each.startswith("--dice="))
    first, *rest = [each for each in words if not each.startswith("--")] or [""]
    inputs = dict(each.split("=", 1) for each in rest[1:] if "=" in each)
    if verb == "odds":
        action = {"game": first, "action": "".join(rest[:1]), "inputs": inputs, "sheets": {}}
        asked = action if rest else {"dice": first}
        return plain("lab.compare", questions=[asked])
    if not rest:
        return plain("tray.roll", expression=first, typed=typed)
    request = start_request(first, rest[0], **inputs)
    request["command"]["typed"] = typed
    return plain(**request)


def test_every_case(runtime):
    answers = compare(runtime, [as_a_request(*case.values[0]["args"]) for case in CASES])
    assert 0 < sum("error" in each for each in answers) < len(answers) / 3


def test_every_scene(runtime, tmp_path):
    questions = heard(tmp_path, "tests/games", "-k", "scene or starter or practice")
    assert {json.loads(text)["game"] for text, _ in questions} == {*game_ids()}
    compare(runtime, questions)


def test_every_generator(runtime):
    def requests(game, turn):
        yield plain("making.character", game=game, put={}, roll=[], turn=turn)
        for idea in makers_of(find_game(game)).ideas:
            yield plain("making.idea", game=game, idea=idea.id, turn=turn)

    answers = compare(runtime, [q for g in game_ids() for n in range(25) for q in requests(g, n)])
    assert not [each for each in answers if "error" in each]


def test_random_play_that_was_not_rehearsed(runtime, monkeypatch):
    questions = []
    listen(monkeypatch.setattr, questions.append)
    for evening in (Evening(game, seed) for game in game_ids() for seed in range(201, 205)):
        for action in evening.game.actions:
            evening.follow(action)
    monkeypatch.undo()
    assert len(questions) > 300
    compare(runtime, questions)


def test_no_import_needs_the_whole_interpreter(runtime):
    files = [each.read_text("utf-8") for each in sorted((CODE / "tests/saves").iterdir())]
    texts = [*files, *(each.replace('"name": "', f'"name": "{SCRIPTS}') for each in files)]
    saved = [text.encode(each) for text in texts for each in ("utf-8", "utf-16")]
    requests = [plain("saves.read", file=base64.b64encode(each).decode()) for each in saved]
    assert not [each for each in compare(runtime, requests) if "error" in each]


def test_bad_input_and_text_in_other_scripts(runtime):
    chance = random.Random(2)

    def text(letters=SCRIPTS):
        return "".join(chance.choices(letters, k=chance.randint(0, 12)))

    def requests():
        game = find_game(chance.choice(game_ids()))
        action = chance.choice([each for each in game.actions if each.fields and not each.slow])
        yield plain(
            **start_request(game.id, action.id, **{chance.choice(action.fields).name: text()})
        )
        yield plain("making.character", game=game.id, values={}, put={"name": text()}, roll=[])
        yield plain("tray.roll", expression=f"2d6 {chance.choice('# [')}{text()}", typed="")
        yield plain("tray.roll", expression=text("123468dddkhlr!<>=+-*/(){},f%"), typed="")
        yield plain("saves.invite", link=text())

    compare(runtime, [each for _ in range(150) for each in requests()], most_traps=0.01)


def test_dice_that_were_not_rehearsed_in_the_tray_and_the_lab(runtime):
    chance = random.Random(3)
    ways = ("", "", "kh2", "kl1", "dl1", "dl2", "dh1", "!", "!!", "r1", "ro<2", ">=4", ">=5f1")

    def pool():
        sides = chance.choice((4, 6, 6, 8, 10, 12))
        return f"{chance.randint(2, 5)}d{sides}{chance.choice(ways)}"

    def requests():
        more = chance.choice(("", f" + {pool()}", f" - {chance.randint(1, 9)}", " * 3", " / 2"))
        dice = pool() + more + chance.choice(("", "", f" >= {chance.randint(2, 30)}"))
        yield plain("tray.roll", expression=dice, typed="")
        yield plain("keys.press", expression=dice, key=chance.choice(("d8", "d20", "+1", "−1")))
        yield plain("keys.hint", expression=dice)
        yield plain(
            "lab.compare", questions=[{"dice": dice}, {"dice": pool()}][: chance.randint(1, 2)]
        )

    answers = compare(runtime, [each for _ in range(260) for each in requests()])
    assert sum("error" not in each for each in answers) > 900


def test_random_tables_and_moves_that_were_not_rehearsed(runtime):
    chance = random.Random(5)

    def words():
        return "".join(chance.choices(SCRIPTS, k=chance.randint(1, 12)))

    def table(name, *more):
        edge, columns = chance.randint(2, 9), chance.randint(1, 3)
        pieces = [words(), {"dice": f"{chance.randint(1, 4)}d6 * 10"}, *more]
        rows = [
            Row(words(), [band], [chance.sample(pieces, 2) for _ in range(columns)])
            for band in ((None, edge), (edge + 1, edge + 3), (edge + 4, None))
        ]
        dice = chance.choice(("d20", "2d6", "3d6", "d66", "d100", "2d8kh1", "d6 + d12"))
        return RandomTable(name, words(), dice, rows, columns=[words() for _ in range(columns)])

    def request():
        outer, stats = table("outer", {"table": "inner"}), {}
        if chance.random() < 0.4:
            stats = {words(): str(chance.randint(-3, 3))}
            outer = outer._replace(formula="2d6 + {0}", stats=[*stats], move=True)
        tables = [outer._replace(apart=chance.random() < 0.3), table("inner")]
        return plain("book.roll", tables=tables, game="", seat=[], stats=stats, typed="")

    assert sum("rolled" in each for each in compare(runtime, [request() for _ in range(300)])) > 270


def test_saves_and_invites_of_tables_that_were_not_rehearsed(runtime, monkeypatch):
    asked = []
    listen(monkeypatch.setattr, asked.append)
    for evening in (Evening(game, 301) for game in game_ids()):
        for action in evening.game.actions:
            evening.follow(action)
    monkeypatch.undo()

    def requests(request, sheets):
        place = {"game": json.loads(request)["game"], "table": "friday"}
        lines = (line.split("\t") for line in sheets.splitlines())
        sheets = [json.loads(record) | place | {"id": key} for key, record in lines]
        table = {"game": place["game"], "id": "friday", **json.loads(request)["play"]}
        save = {"format": "tableside", "version": 2, "tables": [table], "sheets": sheets}
        own = [each for each in sheets if each["id"] == TABLE]
        own = own or [{**place, "id": TABLE, "kind": TABLE, "values": {}}]
        invite = save | {"tables": [{"game": place["game"], "id": "friday"}], "sheets": own}
        yield plain("saves.read", file=base64.b64encode(as_bytes(save)).decode())
        yield plain("saves.read", link=as_link(save))
        yield plain("saves.invite", link=as_link(invite))
        yield plain("saves.compare", pairs=[[each, each | {"values": {}}] for each in sheets])

    # Many requests share one table, and a repeated question is asked only once.
    tables = {next(requests(*moment)): moment for moment in asked}
    moments = random.Random(4).sample([*tables.values()], 60)
    answers = compare(runtime, [each for moment in moments for each in requests(*moment)])
    assert not [each for each in answers if "error" in each]
    assert {each["game"] for each in answers if "common" in each} == {*game_ids()}
