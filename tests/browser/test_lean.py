"""The lean interpreter's trap, and what happens when the whole one cannot be had."""

import pytest
from playwright.sync_api import expect

from build_tools.runtime.bundle import FOLDER
from build_tools.runtime.node import WHOLE
from tests.browser.player import Player
from tests.browser.storing import store_site, wait_for_offline_state
from tests.browser.test_tray import roll
from tests.browser.trapping import GAME, HEAR_DICE, faces_of


def expect_start(page, how):
    expect(page.locator("html")).to_have_attribute("data-interpreter", how)


def throw(page, dice):
    page.locator("[data-open-tray]").click()
    tray = page.get_by_role("dialog", name="Dice")
    roll(tray, dice)
    return [int(each) for each in tray.locator("output .die").all_inner_texts()]


@pytest.mark.parametrize("network", ["online", "offline"])
def test_a_trap_gets_one_right_answer_from_the_same_dice_and_one_log_entry(
    new_context, server, trapping_site, network
):
    server.swap(trapping_site)
    page = new_context(service_workers="allow" if network == "offline" else "block").new_page()
    if network == "offline":
        store_site(page, server)
        server.stop()
    player = Player(page, GAME).go("tasks")
    expect_start(page, "lean")
    page.evaluate(HEAR_DICE)
    task = player.roller("task").roll()
    expect_start(page, "whole")
    assert task.faces == faces_of(page.evaluate("drawn"))
    assert len(task.faces) == 2
    assert len(player.log()) == 1


def test_the_whole_interpreter_is_stored_last_and_the_site_is_not_ready_without_it(
    storing_page, server
):
    server.drop(f"*{WHOLE}")
    storing_page.goto(f"{GAME}/")
    wait_for_offline_state(storing_page, "failed")
    first = next(at for at, path in enumerate(server.requests) if WHOLE in path)
    assert set(server.requests[first:]) - {"service-worker.js"} == {f"{FOLDER}/{WHOLE}"}
    assert Player(storing_page, GAME).roller("task").roll().outcome


def test_every_start_gives_different_dice(page):
    throws = set()
    for _ in range(3):
        page.goto(f"{GAME}/")
        throws.add(tuple(throw(page, "20d20")))
    assert len(throws) == 3 and {*map(len, throws)} == {20}


def test_the_copy_of_memory_that_an_earlier_build_kept_is_cleared(storing_page, server):
    theirs, anothers = f"tableside-memory:{server.base}", "tableside-memory:/another/"
    storing_page.goto("assets/licences.txt")
    storing_page.evaluate(
        "names => Promise.all(names.map(n => caches.open(n)))", [theirs, anothers]
    )
    store_site(storing_page, server)
    kept = storing_page.evaluate("caches.keys()")
    assert anothers in kept and theirs not in kept
