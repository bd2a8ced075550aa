"""An adventure on the play screen, from its first scene to its recap."""

import pytest
from playwright.sync_api import expect

from build_tools.catalog import load_books
from tests.browser.player import Player, settle

BOOKS = load_books()
every_game = pytest.mark.parametrize("book", BOOKS, ids=[book.game.id for book in BOOKS])


@every_game
def test_a_starters_page_hides_its_spoilers_and_leads_to_the_scene_in_play(page, book):
    player = Player(page, book.game.id)
    for _ in range(2):
        player.go("starter")
        expect(page.get_by_text("We wrote this starter")).to_be_visible()
        expect(page.locator("#table-cast")).to_be_hidden()
        assert page.locator("#contents [aria-current] + ul").count() == 0
        page.locator(".spoilers > summary").click()
        page.locator("[data-cast] a").click()
        expect(page.locator("[data-scene='1']")).to_contain_text("Read aloud")
        settle(page)
    assert sum("begins" in entry for entry in player.log()) == 1
