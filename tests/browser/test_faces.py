"""The games' faces, the header and the bottom bar, in a real page."""

import pytest
from playwright.sync_api import expect

from build_tools.catalog import load_books
from tests.browser.test_access import AXE, OVERFLOW, RUN_AXE

FACES = {book.game.id: book.reference.about.face for book in load_books()}
LOADED = """async () => {
    document.body.offsetHeight;
    const fonts = [...(await document.fonts.ready)].filter(font => font.status !== "unloaded");
    return fonts.map(font => `${font.family.replaceAll('"', "")} ${font.status}`);
}"""


def typefaces(page):
    return set(page.evaluate(LOADED))


def test_the_home_page_shows_every_emblem_and_loads_no_display_face(page):
    page.goto("")
    expect(page.locator(".game-cards .emblem:visible")).to_have_count(len(FACES))
    assert typefaces(page) == {"Figtree loaded"}


@pytest.mark.parametrize("game", FACES)
def test_a_game_loads_only_its_own_face_and_passes_axe_in_it(new_context, game):
    page = new_context(reduced_motion="reduce", viewport={"width": 360, "height": 640}).new_page()
    page.goto(f"{game}/")
    assert typefaces(page) == {"Figtree loaded", f"{FACES[game].typeface.name} loaded"}
    page.evaluate(AXE.read_text(encoding="utf-8") + ";0")
    for scheme, cover in zip(("light", "dark"), FACES[game].cover, strict=True):
        page.emulate_media(color_scheme=scheme)
        painted = f"rgb{tuple(bytes.fromhex(cover[1:]))}"
        expect(page.locator(".top")).to_have_css("background-color", painted)
        expect(page.locator("meta[name=theme-color]")).to_have_attribute("content", cover)
        assert page.evaluate(RUN_AXE) == []
    assert page.locator(".top").bounding_box()["height"] <= 48
    assert page.locator(".bar").bounding_box()["height"] <= 56
    page.set_viewport_size({"width": 320, "height": 568})
    page.evaluate("() => document.documentElement.style.fontSize = '200%'")
    assert page.evaluate(OVERFLOW) == 0


def test_the_bar_marks_the_tab_in_view_and_leads_back_to_the_last_game(page, server):
    page.goto("bastard/rolling/")
    expect(page.locator(".bar > *")).to_have_text(["Rules", "Play", "Table", "Dice", "Search"])
    current = page.locator(".bar > [aria-current]")
    expect(current).to_have_text("Rules")
    expect(page.locator("#page[data-mounting]")).to_have_count(0)
    for tab in ("Play", "Table"):
        page.goto("credits/")
        expect(current).to_have_count(0)
        link = page.locator(f"[data-shortcut={tab.lower()}]")
        expect(link).to_have_attribute("href", f"{server.url}bastard/{tab.lower()}/")
        link.click()
        expect(current).to_have_text(tab)
