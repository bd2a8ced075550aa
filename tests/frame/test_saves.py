import codecs
import json
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from build_tools.cli.show import show
from rollers.games import find_game, game_ids
from rollers.saves import LARGEST_FILE, read_save
from rollers.words import InputError
from tests.frame.sheet_strategies import save_files

SAVES = Path(__file__).parents[1] / "saves"


def knight(**values):
    sheet = {"game": "knight-posse", "id": "k1", "kind": "knight", "version": 1, "revision": 4}
    return sheet | {"values": {"name": "Sir Zoë", "health": 2} | values}


def text_of(*sheets, **top):
    save = {"format": "tableside", "version": 1, "sheets": sheets, "log": []} | top
    return json.dumps(save, indent=1, ensure_ascii=False)


@pytest.mark.parametrize("game", game_ids())
@given(data=st.data())
def test_reading_an_export_returns_the_same_data(game, data):
    save = data.draw(save_files(find_game(game)))
    assert read_save(json.dumps(save).encode()) == (save["sheets"], save["log"])


@pytest.mark.parametrize("game", game_ids())
def test_a_version_1_file_of_each_game_opens_whole(game):
    file = SAVES / f"{game}-v1.json"
    saved = json.loads(file.read_text(encoding="utf-8"))
    assert saved["sheets"] and saved["log"]
    assert json.loads(show(file, as_json=True)) == {key: saved[key] for key in ("sheets", "log")}
    assert find_game(game).title in show(file, as_json=False)


@pytest.mark.parametrize(
    "encode",
    [
        lambda text: text.encode("utf-8-sig"),
        lambda text: text.encode("utf-16"),
        lambda text: codecs.BOM_UTF16_BE + text.encode("utf-16-be"),
        lambda text: text.encode("utf-16-le"),
        lambda text: text.encode("cp1252"),
        lambda text: text.replace("\n", "\r\n").encode(),
        lambda text: text.replace(": 2", ': " 2"').replace(": 1", ': "1"').encode(),
    ],
)
def test_a_file_is_read_as_editors_save_it(encode):
    assert read_save(encode(text_of(knight()))).sheets == [knight()]


def test_unknown_keys_are_kept():
    sheet = knight(horse="Bess") | {"colour": "red"}
    assert read_save(text_of(sheet).encode()).sheets == [sheet]


@pytest.mark.parametrize(
    ("data", "said"),
    [
        ("", "empty"),
        (b"\x89PNG\r\n\x1a\n\xff", "not a text file"),
        ("[]", "not a Tableside export"),
        ('{"name": "other app"}', "not a Tableside export"),
        ('{"format": "tableside",\n}', "not valid JSON at line"),
        ("[" * 100_000, "nests too deeply"),
        ('{"format": "tableside", "version": 1}', "sheets: needs a list"),
        (text_of(version=999), "newer Tableside"),
        (text_of(knight(health="three")), "sheets[0].values.health"),
        (text_of(knight(health=float("nan"))), "not a usable number"),
        (text_of(knight(__proto__=1)), "__proto__"),
        (text_of(knight(), knight()), "two sheets have the id"),
        (text_of(knight() | {"game": "chess"}), "sheets[0].game"),
        (text_of(knight() | {"kind": "badass"}), "sheets[0].kind"),
        (text_of(knight() | {"id": "a\tb"}), "sheets[0].id"),
        (text_of(log=[{"game": "dice", "id": "first"}]), "log[0].id"),
        (text_of(log=[{"game": "dice", "id": "0mjk1x2yz-1"}]), "log[0].time"),
        (b" " * (LARGEST_FILE + 1), "the limit is 32 MB"),
    ],
    ids=lambda each: str(each[:24]),
)
def test_a_bad_file_is_refused_with_its_cause(data, said):
    with pytest.raises(InputError) as refused:
        read_save(data if isinstance(data, bytes) else data.encode())
    assert said in str(refused.value)


def test_show_prints_names_as_text_and_names_a_missing_file(tmp_path):
    file = tmp_path / "save.json"
    with pytest.raises(InputError, match="Cannot read"):
        show(file, as_json=False)
    file.write_text(text_of(knight(name="\x1b[2JSir Wipe")), encoding="utf-8")
    assert show(file, as_json=False).startswith(" [2JSir Wipe (")
