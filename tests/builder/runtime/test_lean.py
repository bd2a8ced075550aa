"""The lean interpreter answers as the whole one does or traps, and seldom traps."""

import base64
import json
import os
import random
import subprocess
import sys

import pytest

from build_tools.project import CODE
from build_tools.runtime import lean
from build_tools.runtime.bytecode import compile_parts, unzipped, zipped
from build_tools.runtime.node import LEAN, WHOLE, ask_runtime, ask_seeded
from rollers.frame.drafts import makers_of
from rollers.games import find_game, game_ids
from tests.builder.runtime.listening import listen
from tests.games.test_random_play import Evening
from tests.play import start_request
from tests.test_cases import CASES

SCRIPTS = "aZ9 -+_'’ßİıǅéøЖя名前한글עבריתالعربية٣३Ⅷ½ﬃ\u0301\u200d\ufeff🎲𝟗"


def compare(runtime, questions, most_traps=0):
    questions = list(dict.fromkeys(questions))
    thin, whole = (ask_seeded(runtime, questions, runtime / name) for name in (LEAN, WHOLE))
    assert all(whole)
    assert not [
        q for q, one, other in zip(questions, thin, whole, strict=True) if one and one != other
    ]
    trapped = [question for question, answer in zip(questions, thin, strict=True) if not answer]
    assert len(trapped) <= most_traps * len(questions), trapped[:3]
    return [*map(json.loads, whole)]


def plain(op, **request):
    return json.dumps({"op": op, **request}, ensure_ascii=False), ""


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
    compare(runtime, questions, most_traps=0.005)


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


PROBE = """
from zlib import crc32
def answer(request, sheets):
    letters = "".join(map(chr, [*range(0xD800), *range(0xE000, 0x110000)]))
    if request == "names":
        import unicodedata
        return unicodedata.name("a", "") + "\\u4e00".encode("utf-8").hex()
    cased = [getattr(letters, each)() for each in ("lower", "upper", "title", "casefold")]
    kinds = [bytes(map(getattr(str, "is" + each), letters)) for each in
        ("alnum", "decimal", "digit", "numeric", "space", "printable", "identifier")]
    import math
    numbers = [f(n / 7) for n in range(1, 3000) for f in (math.log, math.sin, math.sqrt, math.atan)]
    return str([crc32(repr(each).encode()) for each in (*cased, *kinds, numbers)])
start = resume = str
"""


def write_probe(runtime, folder, source):
    """A runtime whose loader is this source."""
    probe = compile_parts({"probe": {"runtime_loader.py": source.encode()}})["probe"]
    (folder / "library.zip").write_bytes(zipped(unzipped(runtime / "library.zip") | probe))
    (folder / "core.zip").write_bytes(b"")


def test_every_start_walks_a_set_in_the_order_that_was_recorded(runtime, tmp_path):
    write_probe(runtime, tmp_path, "start = str\nanswer = lambda text, _: ''.join({*text})")
    questions = [("abcdefghijklmnopqrstuvwxyz", "")]
    recorded = ask_seeded(tmp_path, questions, runtime / WHOLE)
    assert ask_runtime(tmp_path, questions) == recorded


def test_the_blanked_tables_change_nothing_but_what_their_doors_lead_to(runtime, tmp_path):
    write_probe(runtime, tmp_path, PROBE)
    [tables] = lean.UNUSED_TABLES.values()
    everything = range(len(lean.whole().bodies))
    blanked = tmp_path / "blanked.wasm"
    blanked.write_bytes(lean.whole().cut(everything, [each.addresses for each in tables]))
    questions = [("text and numbers", ""), ("names", "")]
    with_blanks, whole = (ask_seeded(tmp_path, questions, at) for at in (blanked, runtime / WHOLE))
    assert with_blanks[0] == whole[0] != ""
    assert with_blanks[1] != whole[1]
    assert ask_seeded(tmp_path, questions[1:], runtime / LEAN) == [""]


@pytest.mark.parametrize("door", ["PyInit_unicodedata", "iconv"])
def test_a_door_is_cut_even_if_it_ran(door):
    [tables], place = lean.UNUSED_TABLES.values(), lean.whole().place_of(door)
    assert lean._cut({place}, tables) == lean._cut(set(), tables) != lean._cut({place + 1}, tables)
