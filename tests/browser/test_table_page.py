"""The Table page: invites between phones, several tables, and tonight's log."""

import base64
import json
import re
import zlib
from datetime import UTC, datetime, timedelta

from playwright.sync_api import expect

from tests.browser.player import Player, settle
from tests.browser.saved import downloaded, export, stored
from tests.browser.seat import Seat
from tests.browser.storing import store_site


def tap(page, label):
    page.get_by_role("button", name=label, exact=True).click()
    settle(page)


def name_box(page):
    return page.get_by_label("The table’s name")


def people(page, where):
    return page.get_by_role("list", name=where).locator("bdi")


def add_name(page, name):
    page.get_by_label("Name of someone on another phone").fill(name)
    tap(page, "Add name")


def test_an_invite_passes_between_two_phones_with_no_signal_and_no_secret(
    page, storing_page, server
):
    host, guest = Player(page, "badass-city"), storing_page
    store_site(guest, server)
    host.add_sheet("badass", "Gravel", notes="I took the money")
    host.sheet().set(day=3)
    host.go("table")
    name_box(page).fill("<b>Fridays</b>")
    add_name(page, "Ada")
    page.locator("[data-reading]").check()
    tap(page, "Invite")
    expect(page.get_by_role("img", name="QR code")).to_be_visible()
    link = page.get_by_label("Link", exact=True).input_value()
    sent = json.loads(zlib.decompress(base64.urlsafe_b64decode(link.split("#invite=")[1] + "==")))
    [sheet] = sent["sheets"]
    assert set(sheet["values"]) <= {"day", "scene", "audience", "readings", "company"}
    assert "money" not in json.dumps(sent)
    server.stop()

    guest.goto(link[:-9])
    expect(guest.locator("[data-invite]")).to_contain_text("damaged")
    tap(guest, "Close")
    assert stored(guest) == {"sheets": [], "log": []}

    guest.goto(link)
    tap(guest, "I’m Ada")
    guest.wait_for_url("**/badass-city/play/")
    ada = Player(guest, "badass-city").go("table")
    expect(name_box(guest)).to_have_value("<b>Fridays</b>")
    expect(people(guest, "On other phones")).to_have_text(["Gravel"])
    expect(guest.locator("[data-reading]")).to_be_checked()
    assert ada.sheet().read("day") == 3
    ada.sheet().set(day=4)

    ada.go("table")
    guest.get_by_label("Paste an invite").fill(link)
    tap(guest, "Open invite")
    tap(guest, "Keep mine as they are")
    guest.wait_for_url("**/badass-city/play/")
    assert ada.sheet().read("day") == 4

    guest.get_by_label("Paste an invite").fill(link)
    tap(guest, "Open invite")
    expect(guest.locator("[data-invite] li")).to_have_text([re.compile("Day.*4.*3")])
    tap(guest, "Set mine right")
    guest.wait_for_url("**/badass-city/play/")
    assert ada.sheet().read("day") == 3
    assert [table["name"] for table in export(guest)["tables"]] == ["<b>Fridays</b>"]


def test_a_character_made_before_an_invite_can_come_along(page, new_context):
    Player(page, "bastard").go("table")
    add_name(page, "Ada")
    add_name(page, "Bo")
    tap(page, "Invite")
    link = page.get_by_label("Link", exact=True).input_value()
    guest = Seat(new_context().new_page(), "bastard").take("player", "Soot")
    guest.page.goto(link)
    tap(guest.page, "I’m Ada")
    tap(guest.page, "Join, and bring Soot")
    expect(guest.page.locator(".seat-name")).to_have_text("Soot")
    assert len({sheet["table"] for sheet in export(guest.page)["sheets"]}) == 2
    Player(guest.page, "bastard").go("table")
    expect(people(guest.page, "On other phones")).to_have_text(["Bo"])


def test_a_phone_holds_several_tables_of_a_game(page):
    player = Player(page, "bastard")
    player.add_sheet("character", "Soot")
    player.go("table")
    tap(page, "New table")
    expect(name_box(page)).to_have_value("Table 2")
    player.add_sheet("character", "Rivet")
    player.reload()
    assert player.roller("challenge", "rule").choices("who") == ["Someone else", "Rivet"]
    player.go("table")
    tap(page, "Go to Unnamed table")
    expect(people(page, "On this phone")).to_have_text(["Soot"])
    assert player.roller("challenge", "rule").choices("who") == ["Someone else", "Soot"]
    assert [table["name"] for table in export(page)["tables"]] == ["", "Table 2"]


def test_foes_are_not_among_the_people_at_the_table(page):
    player = Player(page, "knight-posse")
    player.add_sheet("creature", "Grub")
    player.add_sheet("knight", "Sir Anvil")
    player.go("table")
    expect(people(page, "On this phone")).to_have_text(["Sir Anvil"])


def test_putting_a_table_away_is_undone_at_once_or_later(page):
    player = Player(page, "bastard").go("table")
    name_box(page).fill("Fridays")
    add_name(page, "Ada")
    player.dismiss_notices()
    tap(page, "Put this table away")
    expect(name_box(page)).to_have_value("")
    tap(page, "Undo")
    expect(name_box(page)).to_have_value("Fridays")

    tap(page, "Put this table away")
    expect(name_box(page)).to_have_value("")
    assert [(each["name"], each["away"]) for each in export(page)["tables"]] == [("Fridays", True)]
    player.go("table")
    page.get_by_text("Put away (1)").click()
    tap(page, "Bring back Fridays")
    expect(people(page, "On other phones")).to_have_text(["Ada"])
    [table] = json.loads(downloaded(page, "Back up this table"))["tables"]
    assert (table["name"], "away" in table) == ("Fridays", False)


def test_the_log_shows_tonight_and_all_that_is_older_is_one_tap_away(page):
    last_week = datetime(2030, 1, 1, 20, tzinfo=UTC)
    page.clock.set_fixed_time(last_week)
    player = Player(page, "bastard").go("table")
    page.locator("[data-reading]").first.evaluate(
        "box => { for (let count = 0; count < 120; count++) box.click(); }"
    )
    page.clock.set_fixed_time(last_week + timedelta(days=7))
    player.reload()
    add_name(page, "Ada")
    rows = page.locator("[data-log] li:visible")
    expect(rows).to_have_count(1)
    page.get_by_text("Earlier", exact=True).click()
    expect(rows).to_have_count(121)
    expect(rows.last).to_contain_text("2030")
