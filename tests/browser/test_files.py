"""Export, import, shared links and the CSV log."""

import csv
import io
import json
from pathlib import Path

from playwright.sync_api import expect

from rollers.saves import LARGEST_FILE, read_save
from tests.browser.player import Player, settle
from tests.browser.saved import (
    FREE_STORAGE,
    choose_file,
    confirm_import,
    downloaded,
    export,
    open_saves,
    stored,
)
from tests.browser.seat import Seat

EVENING = Path(__file__).parents[1] / "saves/evening-v1.json"
FRIDAYS = EVENING.with_name("fridays-v2.json")
FILL_AFTER = """room => {
    const put = window.realPut = IDBObjectStore.prototype.put;
    IDBObjectStore.prototype.put = function (...given) {
        if (--room < 0) throw new DOMException("Full", "QuotaExceededError");
        return put.apply(this, given);
    };
}"""


def test_a_bad_file_is_refused_by_name_and_changes_nothing(page, tmp_path):
    Player(page, "badass-city").add_sheet("badass", "Gravel")
    good = json.dumps(export(page))
    before = stored(page)
    for data, said in [
        (good.replace('"harm": 0', '"harm": "three"'), "sheets[0].values.harm"),
        ("[" * 5000 + "]" * 5000, "the limit is"),
    ]:
        choose_file(page, data.encode())
        expect(page.locator(".problem")).to_contain_text(said)
    giant = tmp_path / "giant.json"
    giant.write_bytes(b" " * (LARGEST_FILE + 1))
    page.get_by_label("Import a file").set_input_files(giant)
    expect(page.locator(".problem")).to_contain_text("the limit is 64 MB")
    assert stored(page) == before

    choose_file(page, good.replace('"score": 0', '"score": "-3"').encode("utf-16"))
    expect(page.locator(".import")).to_contain_text("Gravel (Badass, Badass City)")


def test_an_import_asks_again_if_the_sheet_is_played_meanwhile_and_can_be_undone(context, page):
    player = Player(context.new_page(), "badass-city")
    card = player.add_sheet("badass", "Gravel")
    backup = export(page)
    card.set(harm=1)

    def harms():
        return [sheet["values"]["harm"] for sheet in stored(page)["sheets"]]

    choose_file(page, backup)
    page.get_by_role("button", name="Cancel").click()
    choose_file(page, backup)
    page.locator(".import select").select_option(label="Replace mine")
    card.set(harm=2)
    page.get_by_role("button", name="Import", exact=True).click()
    expect(page.locator(".import")).to_contain_text("Choose again")
    assert harms() == [2]
    page.locator(".import select").select_option(label="Replace mine")
    confirm_import(page)
    assert harms() == [0]
    page.get_by_role("button", name="Undo the import").click()
    expect(page.locator(".import")).to_contain_text("was undone")
    assert harms() == [2]


def test_another_groups_backup_arrives_as_its_own_table(page):
    dm = Seat(page, "bastard").take("gm")
    before = dm.meters
    choose_file(page, FRIDAYS.read_bytes())
    expect(page.locator(".import")).to_contain_text("This arrives as a table of its own")
    confirm_import(page)
    assert dm.open().meters == before
    expect(Seat(page, "knight-posse").open().screen.locator(".seat-name")).to_have_text("Sir Zoë")


def test_an_import_shows_its_progress_and_is_all_stored_once_it_says_so(context, page):
    save = json.loads(FRIDAYS.read_text(encoding="utf-8"))
    roll = next(entry for entry in save["log"] if entry["game"] == "knight-posse")
    save["log"] = [
        roll | {"table": f"t{table}", "id": f"0m{count:07}-{table}"}
        for table in range(50)
        for count in range(300)
    ]
    choose_file(page, save)
    page.locator("[data-import]").wait_for()
    before = stored(page)
    page.evaluate(FILL_AFTER, 7000)
    page.locator("[data-import]").click()
    expect(page.locator(".import .problem")).to_contain_text("Nothing was imported")
    assert stored(page) == before

    page.evaluate(FREE_STORAGE)
    page.locator("[data-import]").click()
    page.locator("progress[value]").wait_for()
    page.locator("[data-imported]").wait_for()
    page.close()
    kept = export(context.new_page())
    assert sum(table["id"].startswith("t") for table in kept["tables"]) == 50
    assert sum(entry["title"] == roll["title"] for entry in kept["log"]) == 15_000
    assert len(kept["sheets"]) == len(save["sheets"])


def test_a_backup_takes_the_local_date(new_context):
    page = new_context(timezone_id="America/Los_Angeles").new_page()
    page.clock.set_fixed_time("2030-03-02T04:00:00Z")
    open_saves(page)
    with page.expect_download() as download:
        page.locator("[data-export]").click()
    assert download.value.suggested_filename == "tableside-private-backup-2030-03-01.json"


def test_a_backup_of_65000_entries_is_read_back(page, tmp_path):
    save = json.loads(EVENING.read_text(encoding="utf-8"))
    roll = next(entry for entry in save["log"] if entry["dice"])
    save["log"] = [roll | {"id": f"0m{count:07}-a"} for count in range(65_000)]
    file = tmp_path / "long.json"
    file.write_text(json.dumps(save, indent=1))
    assert file.stat().st_size > 34_000_000
    page.set_default_timeout(300_000)
    open_saves(page)
    page.get_by_label("Import a file").set_input_files(file)
    confirm_import(page)
    exported = downloaded(page, "Export everything")
    again = read_save(exported)
    assert len(again.sheets) == len(save["sheets"])
    assert sum(entry["title"] == roll["title"] for entry in again.log) == 65_000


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
    friend.page.get_by_text("Before you import").wait_for()
    friend.page.reload()
    confirm_import(friend.page)
    assert "#" not in friend.page.url
    friend.page.goto(readings_link)
    expect(friend.page.locator(".import")).to_contain_text("yours is none, the new one BA-1")
    confirm_import(friend.page)
    assert (friend.sheet("Soot 🔥").read("luck"), friend.sheet().read("bank")) == (3, 5)
    roller = friend.roller("challenge", "rule").set(pool=2).roll("6 6 4")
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
