"""Export, import, shared links and the CSV log."""

import csv
import io
import json
from pathlib import Path

from playwright.sync_api import expect

from tests.browser.player import Player, settle
from tests.browser.saved import (
    choose_file,
    confirm_import,
    downloaded,
    export,
    open_saves,
    stored,
)

SAVES = sorted((Path(__file__).parents[1] / "saves").glob("*.json"))


def by_id(records):
    return sorted(records, key=lambda record: (record["game"], record["id"]))


def test_every_kept_file_imports_into_a_new_browser_and_exports_the_same(page):
    saves = [json.loads(file.read_text(encoding="utf-8")) for file in SAVES]
    assert len(saves) >= 5
    for save in saves:
        choose_file(page, json.dumps(save).encode("utf-16"))
        confirm_import(page)
    exported = export(page)
    assert by_id(exported["sheets"]) == by_id(each for save in saves for each in save["sheets"])
    log = [entry for entry in exported["log"] if entry["title"] != "Import"]
    assert by_id(log) == by_id(entry for save in saves for entry in save["log"])


def test_a_bad_file_is_refused_by_name_and_changes_nothing(page, tmp_path):
    Player(page, "badass-city").add_sheet("badass", "Gravel")
    good = json.dumps(export(page))
    before = stored(page)
    for data, said in [
        (good.replace('"harm": 0', '"harm": "three"'), "sheets[0].values.harm"),
        (good.replace('"d10"', '"d7"'), "d7"),
        (good.replace('"sheets"', '"shoots"'), "sheets: needs a list"),
        (good.replace('"harm"', '"__proto__"'), "__proto__"),
        (good[:-1] + ",}", "not valid JSON at line 1"),
        ("", "empty"),
        ("[]", "not a Tableside export"),
        (b"\x89PNG\r\n\x1a\n\xff", "not a text file"),
    ]:
        choose_file(page, data if isinstance(data, bytes) else data.encode())
        expect(page.locator(".problem")).to_contain_text(said)
    giant = tmp_path / "giant.json"
    giant.write_bytes(b" " * 50_000_000)
    page.get_by_label("Import a file").set_input_files(giant)
    expect(page.locator(".problem")).to_contain_text("the limit is 32 MB")
    assert stored(page) == before

    choose_file(page, good.replace('"score": 0', '"score": "-3"').encode("utf-8-sig"))
    expect(page.locator(".import")).to_contain_text("Gravel (Badass, Badass City)")


def test_an_old_backup_replaces_nothing_unasked_and_can_be_undone(page):
    player = Player(page, "badass-city")
    player.add_sheet("badass", "Gravel")
    backup = export(page)
    player.sheet("Gravel").set(harm=2)

    def harms():
        return [sheet["values"]["harm"] for sheet in stored(page)["sheets"]]

    choose_file(page, backup)
    page.get_by_role("button", name="Cancel").click()
    assert harms() == [2]
    for choice, after in [("Keep both", [2, 0]), ("Replace mine", [0])]:
        choose_file(page, backup)
        page.locator(".import select").select_option(label=choice)
        confirm_import(page)
        assert harms() == after
        page.get_by_role("button", name="Undo the import").click()
        assert harms() == [2]


def test_a_sheet_and_the_readings_pass_to_another_phone_by_link(page, new_context, server):
    def link():
        expect(page.get_by_role("img", name="QR code")).to_be_visible()
        return page.get_by_role("textbox", name="Link").input_value()

    player = Player(page, "bastard")
    player.add_sheet("character", "Soot 🔥", luck=3).press("Share")
    sheet_link = link()
    player.go("rulings").page.locator("[data-reading$=BA-1]").check()
    page.get_by_role("button", name="Share our table's readings").click()
    readings_link = link()

    friend = Player(new_context().new_page(), "bastard")
    friend.sheet().set(bank=5)
    friend.dismiss_notices()
    friend.page.goto(sheet_link)
    confirm_import(friend.page)
    friend.page.goto(readings_link)
    friend.page.locator(".import select").select_option(label="Take the new values")
    confirm_import(friend.page)
    assert (friend.sheet("Soot 🔥").read("luck"), friend.sheet().read("bank")) == (3, 5)
    roller = friend.roller("challenge", "index").set(pool=2).roll("6 6 4")
    assert roller.faces == [6, 6, 4]
    assert "BA-1" in roller.text
    assert not any("share=" in request for request in server.requests)

    open_saves(friend.page)
    friend.page.goto(sheet_link[:-20])
    expect(friend.page.locator(".problem")).to_contain_text("cut short")


def test_the_csv_log_holds_no_formula_and_keeps_numbers_numeric(page):
    player = Player(page, "badass-city")
    card = player.add_sheet("badass", "Gravel")
    names = ["=1+1", "+1 with chain", "-x", "@x", "\t=2", 'a, "b"']
    for score, name in enumerate(names, 1):
        card.set(name=name, notes=f"{name}\nnext", score=-score)
    settle(page)
    for label in ("Export as CSV", "CSV with secrets"):
        text = downloaded(page, label).decode("utf-8-sig")
        head, *rows = csv.reader(io.StringIO(text, newline=""), quoting=csv.QUOTE_NONNUMERIC)
        assert {len(row) for row in rows} == {len(head)}
        cells = [cell for row in rows for cell in row]
        assert not [
            cell for cell in cells if str(cell)[:1] in "=+-@\t" and cell and cell == str(cell)
        ]
        assert {-3, "'=1+1", 'a, "b"'} <= set(cells)
        assert ("'@x\nnext" in cells) == ("secrets" in label)
