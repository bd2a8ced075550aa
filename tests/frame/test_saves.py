import base64
import codecs
import json
import zlib
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from build_tools.cli.show import show
from rollers import bridge
from rollers.fields import ROW_ID, Rows
from rollers.games import find_game, game_ids
from rollers.saves import LARGEST_FILE, read_save
from rollers.saves.migrations import STEPS, VERSION, upgraded
from rollers.words import InputError
from tests.frame.sheet_strategies import save_files

SAVES = Path(__file__).parents[1] / "saves"
LINKS = json.loads((SAVES.parent / "release/links.json").read_text())
FIRST = {"table": "first"}


def knight(**values):
    sheet = {"game": "knight-posse", "id": "k1", "kind": "knight", "version": 2, "revision": 4}
    return sheet | {"values": {"name": "Sir Zoë", "health": 2} | values}


def trackers(**values):
    return knight() | {"id": "table", "kind": "table", "values": values}


def entry(**more):
    told = {"title": "d6", "headline": "4", "public": None, "dice": [], "steps": [], "changed": []}
    return {"game": "knight-posse", "id": "0mjk1x2yz-1", "time": "2026-01-02T03:04Z"} | told | more


def table(game="knight-posse", key="first", **more):
    return {
        "game": game,
        "id": key,
        "name": "",
        "seat": [],
        "open": None,
        "owed": [],
        "held": [],
    } | more


def step(title="Rez"):
    return {"id": "1.00", "roll": "1", "title": title, "offers": []}


def shown(before):
    return {"sheet": "Zoë", "field": "Health", "before": before, "after": 1}


def text_of(*sheets, **top):
    save = {"format": "tableside", "version": 2, "sheets": sheets, "log": []} | top
    return json.dumps(save, indent=1, ensure_ascii=False)


def read(*sheets, **top):
    return read_save(text_of(*sheets, **top).encode())


def nested(depth):
    return json.loads("[" * depth + "]" * depth)


@pytest.mark.parametrize("game", game_ids())
@given(data=st.data())
def test_reading_an_export_returns_the_same_data(game, data):
    save = data.draw(save_files(find_game(game)))
    assert read_save(json.dumps(save).encode()) == (save["tables"], save["sheets"], save["log"])


@pytest.mark.parametrize("file", sorted(SAVES.iterdir()), ids=lambda file: file.name)
def test_every_kept_file_opens_whole(file):
    saved = json.loads(file.read_text(encoding="utf-8"))
    assert saved["sheets"] and saved["log"]
    games = dict.fromkeys(each["game"] for each in saved["sheets"] + saved["log"])
    if saved["version"] == 1:
        saved["tables"] = [table(game) for game in games]
        saved["sheets"] = [sheet | FIRST | {"version": 2} for sheet in saved["sheets"]]
        saved["log"] = [each | FIRST for each in saved["log"]]
    whole = {key: saved[key] for key in ("tables", "sheets", "log")}
    assert json.loads(show(file, as_json=True)) == whole
    printed = show(file, as_json=False)
    assert all(find_game(game).title in printed for game in games if game in game_ids())


@pytest.mark.parametrize("game", game_ids())
def test_a_version_1_file_of_each_game_is_kept(game):
    assert (SAVES / f"{game}-v1.json").exists()


@pytest.mark.parametrize(("name", "more"), [("sheet", {}), ("readings", {"partial": True})])
def test_a_link_from_the_release_joins_the_table_in_use(name, more):
    link = LINKS[name].removeprefix("#share=")
    (sheet,) = json.loads(zlib.decompress(base64.urlsafe_b64decode(link + "==")))["sheets"]
    answer = json.loads(bridge.answer(json.dumps({"op": "saves.read", "link": link})))
    assert len(answer.pop("labels")) == 1
    sheets = [{"revision": 1} | sheet | {"version": 2} | more]
    assert answer == {"tables": [], "sheets": sheets, "log": []}


def test_each_version_leads_to_the_next():
    assert list(STEPS) == list(range(1, VERSION))


READINGS_ALONE = trackers(readings=["KP-1"])
WITH_TRACKERS = trackers(readings=["KP-1"], act=2)
FROM_1 = {
    "nothing": (([], []), ([], [])),
    "a backup": (([knight()], [entry()]), ([knight() | FIRST], [entry() | FIRST])),
    "a log alone": (([], [entry()]), ([], [entry() | FIRST])),
    "two sheets": (
        ([knight(), READINGS_ALONE], []),
        ([knight() | FIRST, READINGS_ALONE | FIRST], []),
    ),
    "one sheet": (([knight()], []), ([knight()], [])),
    "the trackers": (([WITH_TRACKERS], []), ([WITH_TRACKERS], [])),
    "shared readings": (([READINGS_ALONE], []), ([READINGS_ALONE | {"partial": True}], [])),
    "readings in a backup": (
        ([READINGS_ALONE], [entry()]),
        ([READINGS_ALONE | FIRST], [entry() | FIRST]),
    ),
    "keys that meant nothing": (([knight() | {"table": 3, "partial": 1}], []), ([knight()], [])),
    "damage, left for the check": (([5, None], "log"), ([5, None], "log")),
}


@pytest.mark.parametrize(("before", "after"), FROM_1.values(), ids=FROM_1)
def test_format_1_becomes_format_2(before, after):
    old = {"format": "tableside", "version": 1, "sheets": before[0], "log": before[1]}
    assert upgraded(old) == old | {"version": 2, "tables": [], "sheets": after[0], "log": after[1]}


def test_what_is_left_out_takes_its_default():
    bare = {"game": "Knight Posse", "id": "friday"}
    save = read(knight() | {"table": "monday"}, knight(), tables=[bare], log=[entry()])
    assert save.tables == [table(key="friday"), table(key="monday"), table()]
    assert save.sheets == [knight() | {"table": "monday"}, knight()]
    assert save.log == [entry() | FIRST]
    assert read_save(b'{"format": "tableside", "version": 2, "sheets": []}') == ([], [], [])


def test_an_id_need_only_be_unique_at_its_table():
    places = [FIRST, {"table": "friday"}]
    sheets, log = ([record | place for place in places] for record in (knight(), entry()))
    log.append(entry(game="dice") | FIRST)
    assert read(*sheets, log=log)[1:] == (sheets, log)


def test_a_hand_edited_entry_comes_out_in_its_usual_form():
    die, change = {"sides": "6", "face": 4.0, "tone": None}, shown(10**400) | {"secret": "false"}
    edited = entry(id="1zzzzzzzz-a", headline=4, dice=[die], changed=[change], local={}, mood=1)
    del edited["public"]
    changed = [shown(str(10**400)) | {"secret": False}]
    usual = entry(id="1zzzzzzzz-a", dice=[{"sides": 6, "face": 4}], changed=changed, mood=1)
    assert read(log=[edited]).log == [usual | FIRST]


def test_rows_neither_gain_nor_lose_ids():
    game, kind, field = next(
        (game, kind, field)
        for game in map(find_game, game_ids())
        for kind in game.sheets
        for field in kind.fields
        if isinstance(field, Rows) and kind.id != "table"
    )
    values = {field.name: [{}, {ROW_ID.name: "2"}, {ROW_ID.name: "0mjk1x2yz-1-3"}]}
    sheet = knight() | {"game": game.id, "kind": kind.id, "values": values}
    assert read(sheet).sheets == [sheet]


def test_nesting_up_to_the_limit_is_read_and_brackets_in_text_do_not_count():
    sheet = knight(deep=nested(28), motto='\\"' + "[{" * 40 + "\\", reply="[" * 40)
    assert read(sheet).sheets == [sheet]


@pytest.mark.parametrize(
    "encode",
    [
        lambda text: text.encode("utf-8-sig"),
        lambda text: text.encode("utf-16"),
        lambda text: codecs.BOM_UTF16_BE + text.encode("utf-16-be"),
        lambda text: text.encode("utf-16-le"),
        lambda text: text.replace("\n", "\r\n").encode(),
        lambda text: text.replace(": 2", ': " 2"').replace(": 4", ': "4"').encode(),
    ],
)
def test_a_file_is_read_as_editors_save_it(encode):
    assert read_save(encode(text_of(knight()))).sheets == [knight()]


def test_unknown_keys_are_kept():
    sheet = knight(horse="Bess", constructor="Wren") | {"colour": "red"}
    assert read_save(text_of(sheet).encode()).sheets == [sheet]


@pytest.mark.parametrize(
    ("data", "said"),
    [
        ("", "empty"),
        (b"\x89PNG\r\n\x1a\n\xff", "not UTF-8 text"),
        ("[]", "not a Tableside export"),
        ('{"name": "other app"}', "not a Tableside export"),
        ('{"format": "tableside",\n}', "not valid JSON at line"),
        ("[" * 100_000, "nests too deeply: the limit is 32 levels"),
        (text_of(knight(deep=nested(29))), "the limit is 32 levels"),
        (text_of(knight(motto='"]]]]\\', deep=nested(29))), "the limit is 32 levels"),
        ('{"a": 1, "b": 1, "b": 2}', "“b” twice in one place: the limit is once"),
        ("[" + "9" * 5000 + "]", "absurdly long number"),
        (text_of(knight() | {"version": 3}), "sheets[0].version"),
        (text_of(knight() | {"table": ""}), "sheets[0].table: needs one line"),
        (text_of(knight() | {"partial": "a bit"}), "sheets[0].partial: needs true or false"),
        (text_of(knight() | {"values": []}), "sheets[0].values: needs an object"),
        (text_of(5, version=1), "sheets[0]: needs an object"),
        (text_of(tables={}), "tables: needs a list"),
        (text_of(tables=[table(), table()]), "tables[1].id: two tables have the id"),
        (text_of(tables=[table(key="x" * 81)]), "tables[0].id: needs one line"),
        (text_of(tables=[table("site", "friday")]), "tables[0].id: My screen has one table"),
        (text_of(tables=[table(seat="k1")]), "tables[0].seat: needs a list"),
        (text_of(tables=[table(owed=[step([])])]), "tables[0].owed[0].title: needs text"),
        (text_of(tables=[table(held=[{"sides": 6}])]), "held[0].face: needs a whole number"),
        (text_of(log=[entry(game="dice", table="friday")]), "log[0].table: Dice tray has one"),
        (text_of(log=[entry(), entry() | FIRST]), "log[1].id: two log entries have the id"),
        (text_of(log=[entry(id="0MJK1X2YZ-1")]), "log[0].id"),
        (text_of(log=[entry(id="0mjk1x2yz")]), "log[0].id"),
        (text_of(log=[entry(changed=[shown(True)])]), "log[0].changed[0].before: needs text or"),
        (text_of(log=[entry(dice=[{"sides": 2**53, "face": 1}])]), "sides: needs a smaller"),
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
        (text_of(log=[entry(time=None)]), "log[0].time"),
        (b" " * (LARGEST_FILE + 1), "the limit is 64 MB"),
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
    file.write_text(text_of(knight(name="HALF")).replace("HALF", "\\ud83d"), encoding="utf-8")
    assert show(file, as_json=False).startswith("? (")


def test_show_names_a_table_where_a_game_has_several_and_lists_what_it_is_owed(tmp_path):
    def headings(*tables):
        file = tmp_path / "save.json"
        sheets = [knight() | {"table": each["id"]} for each in tables]
        file.write_text(text_of(*sheets, tables=tables), encoding="utf-8")
        blocks = show(file, as_json=False).split("\n\n")[:-1]
        return [each if each.startswith("Still") else each.split("\n")[0] for each in blocks]

    friday = table(key="f1", name="Friday", owed=[step("Rez Zoë")])
    title = find_game("knight-posse").title
    zoe = f"Sir Zoë (Knight, {title})"
    assert headings(friday) == [zoe, f"Still to do in {title}:\n  Rez Zoë"]
    assert headings(table(), friday) == [
        f"{zoe}, at the table “first”",
        f"{zoe}, at the table “Friday”",
        f"Still to do in {title}, at the table “Friday”:\n  Rez Zoë",
    ]
