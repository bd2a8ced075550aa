"""The main job on each browser engine: load, roll, save, reload, go offline, roll."""

import pytest

from tests.browser.engines import PlaywrightTab, firefox_tab, webkit_tab
from tests.browser.test_lean import KEPT
from tests.browser.trapping import GAME

pytestmark = pytest.mark.engines

ROLLED = "[data-roller] output[data-outcome]"
NAME = ".card:not([data-sheet=table]) [data-field=name] input"


@pytest.fixture(params=["chromium", "firefox", "webkit"])
def tab(request):
    if request.param == "chromium":
        yield PlaywrightTab(request.getfixturevalue("storing_page"))
    else:
        with {"firefox": firefox_tab, "webkit": webkit_tab}[request.param]() as opened:
            yield opened


def roll(tab):
    assert not tab.evaluate(f"document.querySelector({ROLLED!r}) !== null")
    tab.click("[data-roller] button[type=submit]")
    tab.wait_for(f"{ROLLED} .die")


def wait_for_name(tab, name):
    tab.wait_until(f"document.querySelector({NAME!r})?.value === {name!r}")


def test_load_roll_save_reload_and_roll_offline(tab, server):
    tab.open(f"{server.url}bulletproof-blues/")
    roll(tab)
    tab.wait_for("html[data-interpreter=lean]")

    tab.click("[data-shortcut=table]")
    tab.wait_for("[data-sheets][data-live]")
    tab.click("[data-add] button")
    tab.type(NAME, "Gravel")
    tab.wait_until("!document.querySelector('[data-saving]')")
    tab.reload()
    wait_for_name(tab, "Gravel")

    tab.wait_for("html[data-offline=ready]")
    server.stop()
    tab.reload()
    wait_for_name(tab, "Gravel")
    tab.open(f"{server.url}knight-posse/")
    roll(tab)
    tab.wait_for("html[data-offline=ready]")


def test_a_first_visit_rolls_another_game_offline_without_a_reload(tab, server):
    """Python started before the service worker did, and must still fetch through it."""
    tab.open(server.url)
    tab.wait_for("html[data-offline=ready]")
    server.stop()
    tab.click("main a[href='bastard/']")
    tab.wait_for("html[data-game=bastard]")
    roll(tab)


def test_a_return_visit_resumes_and_a_trap_is_answered_by_the_whole_interpreter(
    tab, server, trapping_site
):
    server.swap(trapping_site)
    tab.open(f"{server.url}bastard/")
    roll(tab)
    tab.evaluate(f"void setInterval(async () => window.kept = await ({KEPT})(), 100)")
    tab.wait_until("window.kept === true")
    tab.wait_for("html[data-offline=ready]")
    server.stop()
    tab.open(f"{server.url}knight-posse/")
    roll(tab)
    tab.wait_for("html[data-interpreter=resumed]")
    tab.open(f"{server.url}{GAME}/")
    roll(tab)
    tab.wait_for("html[data-interpreter=whole]")
