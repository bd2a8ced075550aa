"""A GM's own Markdown, from a laptop to a phone with no signal."""

import re
from pathlib import Path

from playwright.sync_api import expect

from rollers.saves import read_save
from tests.browser.player import settle
from tests.browser.seat import Seat
from tests.browser.storing import store_site
from tests.browser.test_evening import ONWARD, barriers, press

GAME = "bastard"
SAMPLE = Path(__file__).parents[1] / "prep/toll.md"
TOLL = SAMPLE.read_text(encoding="utf-8")
LAPTOP = {"viewport": {"width": 1280, "height": 800}, "is_mobile": False, "has_touch": False}


def tap(page, name):
    page.get_by_role("button", name=re.compile(f"^{name}")).last.click()
    settle(page)


def write(page, name, text):
    tap(page, name)
    page.get_by_label("Markdown", exact=True).fill(text)
    settle(page)


def test_prep_goes_from_a_laptop_to_a_phone_and_runs_offline(new_context, storing_page, server):
    laptop = new_context(**LAPTOP).new_page()
    laptop.goto(f"{GAME}/table/")
    tap(laptop, "Your prep")
    write(laptop, "New page", TOLL)
    expect(laptop.locator(".prep-report")).to_have_text(
        "This page has 3 scenes and 1 random table."
    )
    box = laptop.get_by_label("Markdown", exact=True)
    box.press("Control+End")
    laptop.keyboard.insert_text("x" * 100_000)
    expect(laptop.locator(".prep [role=alert]")).to_contain_text("this page holds 100,000")
    expect(box).to_have_value(TOLL)
    assert not barriers(laptop)
    tap(laptop, "All prep")
    tap(laptop, "Send as a link")
    link = laptop.get_by_label("Link", exact=True).input_value()

    phone = storing_page
    store_site(phone, server)
    server.stop()
    phone.goto(link)
    press(phone, "[data-import]")
    phone.get_by_role("link", name="Your prep").click()
    tap(phone, "The Toll Only for you")
    tap(phone, "Run it")
    expect(phone.locator("[data-scene='1'] .scene-aloud")).to_contain_text("A groat a leg")
    tap(phone, "Roll d6")
    expect(phone.locator(".prep-tables output")).to_have_attribute(
        "data-outcome", re.compile("^[1-6]$")
    )
    phone.get_by_label("Your notes").fill("Soot owes the Eel.")
    press(phone, ONWARD)
    phone.reload()
    expect(phone.locator("[data-scene='2'] h2")).to_have_text("The café")
    expect(phone.get_by_label("Your notes")).to_have_value("Soot owes the Eel.")
    assert not barriers(phone)

    press(phone, "[data-key=scenes]")
    for name in ("Your prep", "The Toll Only for you"):
        tap(phone, name)
    write(phone, "Write", TOLL.replace("## Tables", "## The far bank\n\nMud.\n\n## Tables"))
    tap(phone, "Close")
    expect(phone.locator(".scene-where b")).to_have_text("Scene 2 of 4")
    for title in ("The bridge", "The far bank", "The ending"):
        press(phone, ONWARD)
        expect(phone.locator(".scene-top h2")).to_have_text(title)

    phone.goto(f"{GAME}/?q=troll")
    press(phone, "[data-hit=prep]")
    expect(
        phone.locator(".prep").get_by_text("Nobody has told the troll.").last
    ).to_be_in_viewport()
    tap(phone, "Close")
    expect(phone.locator("[data-log]")).to_contain_text("The Toll begins")
    expect(phone.locator("[data-log]")).not_to_contain_text("Tables")


def test_a_player_fetches_nothing_of_it_until_an_invite_brings_house_rules(new_context):
    gm, player = new_context().new_page(), new_context().new_page()
    fetched = []
    player.context.on("request", lambda request: fetched.append(request.url.rpartition("/")[2]))
    player.goto(f"{GAME}/table/")
    settle(player)
    Seat(player, GAME).take("player")
    assert "main.js" in fetched
    assert not [each for each in fetched if each.startswith(("prep.", "markdown-it."))]

    Seat(gm, GAME).take("gm")
    press(gm, "[data-key=prep]")
    gm.locator(".prep input[type=file]").set_input_files(SAMPLE)
    tap(gm, "All prep")
    write(gm, "House rules", "Luck comes back at *dawn*. <b>No</b> phones.")
    gm.goto(f"{GAME}/table/")
    with gm.expect_download() as backup:
        tap(gm, "Back up this table")
    sheets = read_save(backup.value.path().read_bytes()).sheets
    assert [each["values"]["text"] for each in sheets if each["kind"] == "page"] == [TOLL]
    tap(gm, "Invite")
    player.goto(gm.get_by_label("Link", exact=True).input_value())
    press(player, "[data-join]")
    player.wait_for_url("**/play/")
    player.goto(f"{GAME}/table/")
    rules = player.locator("[data-house-rules]")
    expect(rules).to_have_text("Luck comes back at dawn. <b>No</b> phones.")
    tap(player, "Your prep")
    expect(player.locator(".prep-list bdi")).to_have_text(["House rules"])
