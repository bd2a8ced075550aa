"""The main job on each browser engine: load, roll, save, reload, go offline, roll."""

import pytest

from build_tools.runtime.bundle import FOLDER
from build_tools.runtime.node import GLUE, LEAN, WHOLE
from tests.browser.engines import PlaywrightTab, firefox_tab, webkit_tab
from tests.browser.trapping import GAME, HEAR_DICE, faces_of

pytestmark = pytest.mark.engines

ROLLED = "[data-roller] output[data-outcome]"
NAME = ".card:not([data-sheet=table]) [data-field=name] input"
NOTICE = "[data-notice=python]"
SPOIL_STORED = """async (name, how) => {
    const cache = await caches.open((await caches.keys())[0]);
    const key = (await cache.keys()).find(each => each.url.includes(name));
    const old = await cache.match(key);
    const bytes = new Uint8Array(await old.arrayBuffer());
    bytes[bytes.length - 1] ^= 1;
    await (how === "lose" ? cache.delete(key) : cache.put(key, new Response(bytes, old)));
    window.spoilt = true;
}"""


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


def roll_into_the_trap(tab, server):
    tab.open(f"{server.url}{GAME}/tasks/")
    tab.wait_for("html[data-interpreter=lean]")
    tab.evaluate(f"void ({HEAR_DICE})()")
    tab.click("[data-roller] button[type=submit]")


def expect_the_dice_that_were_drawn(tab):
    tab.wait_for("html[data-interpreter=whole]")
    tab.wait_for(f"{ROLLED} .die")
    faces = tab.evaluate(f"[...document.querySelectorAll('{ROLLED} .die')].map(e => +e.innerText)")
    assert len(faces) == 2 and faces == faces_of(tab.evaluate("window.drawn"))


def expect_notice(tab, words):
    tab.wait_until(f"document.querySelector('{NOTICE}')?.innerText.includes({words!r})")


def one_bit_wrong(file):
    """In its data, so that it still compiles."""
    content = bytearray(file.read_bytes())
    content[content.rindex(b"C.UTF-8")] ^= 1
    return bytes(content)


@pytest.mark.parametrize("network", ["online", "offline"])
def test_a_trap_is_answered_by_the_whole_interpreter_from_the_same_dice(
    tab, server, trapping_site, network
):
    server.swap(trapping_site)
    if network == "offline":
        tab.open(server.url)
        tab.wait_for("html[data-offline=ready]")
        server.stop()
    roll_into_the_trap(tab, server)
    expect_the_dice_that_were_drawn(tab)


def test_each_missing_or_damaged_file_is_named_and_a_retry_rolls(tab, server, trapping_site):
    def spoil(name, fault):
        server.heal()
        server.drop("service-worker.js")  # Or it would store the sound files, and answer with them.
        fault(f"{FOLDER}/{name}")

    def flip(path):
        server.replace(path, one_bit_wrong(trapping_site / path), "application/wasm")

    server.swap(trapping_site)
    for name, fault, words in (
        (LEAN, flip, "damaged"),
        (LEAN, server.drop, "could not be downloaded"),
        ("core.bin", server.corrupt, "could not be downloaded"),
        (f"games/{GAME}.bin", server.drop, "could not be downloaded"),
        (WHOLE, flip, "damaged"),
        (WHOLE, server.drop, "could not be downloaded"),
        (GLUE, server.drop, "could not be downloaded"),
    ):
        spoil(name, fault)
        tab.open(f"{server.url}{GAME}/tasks/")
        tab.click("[data-roller] button[type=submit]")
        expect_notice(tab, words)
        assert not tab.evaluate(f"document.querySelector({ROLLED!r}) !== null")
    server.heal()
    tab.click(f"{NOTICE} button")
    tab.wait_for(f"{ROLLED} .die")


def test_offline_a_stored_file_that_is_damaged_or_lost_is_named_and_then_mended(
    tab, server, trapping_site
):
    def spoil_and_roll(name, how):
        tab.evaluate(f"void ({SPOIL_STORED})({name!r}, {how!r})")
        tab.wait_until("window.spoilt === true")
        tab.open(f"{server.url}{GAME}/tasks/")
        tab.click("[data-roller] button[type=submit]")

    server.swap(trapping_site)
    tab.open(server.url)
    tab.wait_for("html[data-offline=ready]")
    server.stop()
    spoil_and_roll(WHOLE, "flip")
    expect_notice(tab, "damaged")
    spoil_and_roll(WHOLE, "lose")
    # WebKit stores it again, out of its own cache.
    tab.wait_for(f"{NOTICE}, html[data-interpreter=whole] {ROLLED} .die")
    spoil_and_roll(LEAN, "flip")
    expect_notice(tab, "damaged")
    server.start()
    tab.click(f"{NOTICE} button")
    tab.wait_for(f"html[data-interpreter=whole] {ROLLED} .die")
