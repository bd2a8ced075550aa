"""Reading saves on the real Pyodide, from a part that nothing else downloads."""

import base64
import json
import shutil

import pytest

from build_tools.errors import BuildError
from build_tools.runtime.node import ask_runtime, import_everything
from build_tools.runtime.packing import packed
from rollers.games import find_game, game_ids
from tests.builder.runtime.shipped import files_of


def ask(runtime, *requests):
    return [
        json.loads(each) for each in ask_runtime(runtime, [(json.dumps(r), "") for r in requests])
    ]


def reading(data):
    return {"op": "saves.read", "file": base64.b64encode(data).decode(), "size": len(data)}


def pinned(name, **more):
    pin = {"game": "site", "id": "p1", "kind": "pin", "values": {"name": name, **more}}
    return json.dumps({"format": "tableside", "version": 2, "sheets": [pin]}, ensure_ascii=False)


@pytest.fixture
def spare(runtime, tmp_path):
    return shutil.copytree(runtime, tmp_path / "runtime")


def test_every_encoding_is_read(runtime):
    unicode = ("utf-8", "utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be")
    cases = [(mark, "Zoë’s 名前", each) for each in unicode for mark in ("", "\ufeff")]
    files = [(mark + pinned(name)).encode(encoding) for mark, name, encoding in cases]
    names = [each["sheets"][0]["values"]["name"] for each in ask(runtime, *map(reading, files))]
    assert names == [name for _, name, _ in cases]


def test_an_absurd_file_is_refused_and_python_lives_on(runtime):
    keys = "".join(f'"key{each}": 0, ' for each in range(44_000))
    texts = [f'{{{keys}"key43999": 0}}', "[" * 5000 + "]" * 5000, '{"a":' * 5000 + "0" + "}" * 5000]
    deepest = pinned("Ada", deep=json.loads('{"a":' * 28 + "0" + "}" * 28))
    *refusals, after = ask(runtime, *(reading(each.encode()) for each in (*texts, deepest)))
    assert len(texts[0]) > 640_000
    assert [each["error"]["message"] for each in refusals] == [
        "The file gives the field “key43999” twice in one place: the limit is once.",
        *2 * ["The file nests too deeply: the limit is 32 levels."],
    ]
    assert after["labels"] == ["Ada (Pin, My screen)"]


def test_only_the_saves_carry_what_only_they_need(runtime):
    theirs = ("encodings/utf_16", "json/decoder", "rollers/saves/")
    for part in runtime.rglob("*.bin"):
        held = {start for start in theirs for path in files_of(part) if path.startswith(start)}
        assert held == (set(theirs) if part.name == "saves.bin" else set())


def test_a_roll_the_tray_and_the_lab_never_ask_for_the_saves(spare):
    (spare / "saves.bin").unlink()
    requests = [
        {"op": "tray.roll", "expression": "4d6kh3 # Café", "typed": ""},
        {"op": "lab.compare", "questions": [{"dice": "3d6!"}]},
    ]
    play = {"seat": [], "open": None, "owed": [], "held": []}
    for game in map(find_game, game_ids()):
        action = game.actions[0]
        inputs = {each.name: each.write(each.default) for each in action.fields if each.required}
        command = {"do": "start", "place": "", "action": action.id, "inputs": inputs}
        requests.append(
            {"op": "play.turn", "game": game.id, "play": play, "id": "1", "command": command}
        )
    assert not [each for each in ask(spare, *requests) if "error" in each]


def test_the_import_check_notices_a_module_missing_from_the_saves(spare):
    files = files_of(spare / "saves.bin")
    del files["json/scanner.pyc"]
    (spare / "saves.bin").write_bytes(packed(files))
    with pytest.raises(BuildError, match="cannot import name 'scanner'"):
        import_everything(spare)
