"""Pinning things, and opening My screen."""

import re

from playwright.sync_api import expect

from tests.browser.player import settle


def pin(page, *selectors):
    """The first heading, table or roller that each selector finds."""
    anchors = [page.locator(f"main {each}").first.get_attribute("id") for each in selectors]
    page.locator("[data-open-pins]").click()
    for anchor in anchors:
        page.locator(f".pins [value='{anchor}']").check()
    settle(page)
    page.keyboard.press("Escape")
    expect(page.locator(".pins")).to_have_count(0)


def roller_address(site, game, *, shut):
    """A roller with odds, on one of the game's rules pages."""
    for file in sorted((site / game).rglob("index.html")):
        html = file.read_text(encoding="utf-8")
        for anchor, rest in re.findall(r'<div class="roller" id="([^"]+)"(.*?)</form>', html):
            if "data-chance" in rest and rest.startswith(" data-shut") == shut:
                return f"{file.parent.relative_to(site).as_posix()}/#{anchor}"
    raise AssertionError(f"{game} has no such roller")


def pin_roller(page, address):
    page.goto(address)
    settle(page)
    pin(page, ":target")


def my_screen(page):
    """Its panels."""
    page.goto("tools/my-screen/")
    settle(page)
    return page.locator(".pinned > section")
