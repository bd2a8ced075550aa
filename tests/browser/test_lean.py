"""The lean interpreter's trap, and the copy of memory from which a later visit resumes."""

import json
import re

import pytest
from playwright.sync_api import expect

from build_tools.runtime.bundle import FOLDER
from build_tools.runtime.node import WHOLE
from tests.browser.player import Player
from tests.browser.storing import store_site, wait_for_offline_state
from tests.browser.test_tray import roll
from tests.browser.trapping import GAME

COPY = "new URL('../../python-memory', document.querySelector('script[type=module]').src)"
KEPT = f"async () => Boolean(await caches.match({COPY}))"
REWRITE = f"""async (damage) => {{
    const name = (await caches.keys()).find(each => each.includes("memory"));
    const [cache, old] = [await caches.open(name), await caches.match({COPY})];
    const [bytes, headers] = [new Uint8Array(await old.arrayBuffer()), new Headers(old.headers)];
    if (damage === "a flipped bit") bytes[bytes.length >> 1] ^= 1;
    const about = headers.get("X-About");
    if (damage === "a moved run") headers.set("X-About", about.replace("[0,", "[4,"));
    const body = damage === "cut short" ? bytes.subarray(0, 1e6) : bytes;
    await cache.put({COPY}, new Response(body, damage === "no headers" ? {{}} : {{ headers }}));
}}"""


def expect_start(page, how):
    expect(page.locator("html")).to_have_attribute("data-interpreter", how)


def wait_for_copy(page):
    page.evaluate(f"void setInterval(async () => window.kept = await ({KEPT})(), 100)")
    page.wait_for_function("() => window.kept")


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
    expect_start(page, re.compile("lean|resumed"))
    page.evaluate(
        "() => { window.drawn = []; window.dice = new BroadcastChannel('dice');"
        " dice.onmessage = ({ data }) => drawn.push(data); }"
    )
    task = player.roller("task").roll()
    expect_start(page, "whole")
    assert task.faces == [face for byte in page.evaluate("drawn") if (face := byte % 8 + 1) <= 6]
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


def test_twenty_restores_give_different_dice(page):
    page.goto(f"{GAME}/")
    throws = {tuple(throw(page, "20d20"))}
    wait_for_copy(page)
    for _ in range(20):
        page.reload()
        expect_start(page, "resumed")
        throws.add(tuple(throw(page, "20d20")))
    assert len(throws) == 21 and {*map(len, throws)} == {20}


def test_a_damaged_copy_or_one_from_another_build_leads_to_a_normal_start(page, server, site):
    def restart(how):
        page.reload()
        expect_start(page, how)
        assert Player(page, GAME).roller("task").roll("3 4").faces == [3, 4]

    page.goto(f"{GAME}/")
    for damage in ("a flipped bit", "a moved run", "cut short", "no headers", "another build"):
        wait_for_copy(page)
        restart("resumed")
        page.wait_for_timeout(2000)  # Any newer copy has been kept by now.
        if damage == "another build":
            contents = json.loads((site / FOLDER / "contents.json").read_text()) | {"build": "next"}
            server.replace("*contents.json", json.dumps(contents).encode(), "application/json")
        else:
            page.evaluate(REWRITE, damage)
        restart("lean")
        page.wait_for_timeout(2000)


def test_a_full_disk_drops_the_copy_before_it_drops_a_save(page):
    player = Player(page, GAME).go("tasks")
    player.roller("task").roll()
    wait_for_copy(page)
    page.wait_for_timeout(2000)
    page.evaluate(
        f"""() => {{
            const put = IDBObjectStore.prototype.put;
            IDBObjectStore.prototype.put = function (...given) {{
                if (!window.kept) return put.apply(this, given);
                throw new DOMException("Full.", "QuotaExceededError");
            }};
            const remove = Cache.prototype.delete;
            Cache.prototype.delete = async function (key) {{
                const had = await remove.call(this, key);
                window.kept = await ({KEPT})();
                return had;
            }};
        }}"""
    )
    player.roller("task").roll()
    assert not page.evaluate(KEPT)
    assert page.locator("[data-notice]", has_text="Not saved").count() == 0
    player.reload()
    assert len(player.log()) == 2
