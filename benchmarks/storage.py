"""A roll with 200 characters and 10,000 log entries stored, against a roll with none."""

from functools import partial

from playwright.sync_api import Browser, Page, sync_playwright

from benchmarks.support.report import ratios, take_turns, within
from benchmarks.support.sites import built_site
from benchmarks.tap import PAUSE_MS, main_button_ms
from rollers.games import find_game, game_ids
from rollers.model import Game
from rollers.sheets import TABLE
from tests.browser.chromium import PHONE, launch_chromium
from tests.browser.player import settle
from tests.browser.seat import Seat
from tests.browser.server import SiteServer

CHARACTERS = 200
ENTRIES = 10_000
MOST = 1.5
ROUNDS = 21
# Copies of the roll that is already in the log, and of an example character.
FILL = """async ([game, kind, values, characters, entries]) => {
  const table = await (await import("../../assets/js/this-phone.js")).tableOf(game);
  const roll = table.state.log.findLast(({ dice }) => dice?.length);
  const id = (at) => `0${String(at).padStart(8, "0")}-a`;
  const changes = Array.from({ length: characters }, (_, at) => {
    const after = { kind, values: { ...values, name: `${values.name} ${at}` } };
    return { sheet: id(at), key: null, before: null, after };
  });
  const log = Array.from({ length: entries }, (_, at) => ({ ...roll, id: id(at) }));
  await table.send({ do: "import", batch: { changes, log } });
  await table.sync();
  const whole = await table.whole();
  if (table.unsaved || whole.log.length < entries || whole.sheets.size < characters)
    throw new Error("The table was not filled.");
}"""


def main() -> bool:
    with sync_playwright() as playwright, SiteServer(built_site()) as server:
        server.add_module("saves/this-phone.js")
        browser = launch_chromium(playwright)
        found = {name: _ratio(browser, server.url, find_game(name)) for name in game_ids()}
    met = [within(f"Full against empty, {name}", ratio, MOST) for name, ratio in found.items()]
    return all(met)


def _ratio(browser: Browser, root: str, game: Game) -> list[float]:
    pages = {name: browser.new_page(service_workers="block", **PHONE) for name in ("empty", "full")}
    for page in pages.values():
        Seat(page, game.id, root).take("player")
        _tap(page)
    kind = next(kind for kind in game.sheets if kind.id != TABLE and kind.examples)
    values = next(iter(kind.examples.values())).written(kind.fields)
    pages["full"].evaluate(FILL, [game.id, kind.id, values, CHARACTERS, ENTRIES])
    pages["full"].locator("html:not([data-saving])").wait_for(timeout=120_000)
    for page in pages.values():
        page.reload()
        settle(page)
    times = take_turns({name: partial(_tap, page) for name, page in pages.items()}, ROUNDS)
    for page in pages.values():
        page.close()
    return ratios(times["full"], times["empty"])


def _tap(page: Page) -> float:
    page.wait_for_timeout(PAUSE_MS)
    return main_button_ms(page)
