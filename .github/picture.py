"""`make picture` redraws the README's picture from the built site."""

import base64
import tempfile
from pathlib import Path

from playwright.sync_api import Page, sync_playwright

from benchmarks.support.sites import built_site
from build_tools.publishing.new import new_project
from rollers.games import game_ids
from tests.browser.chromium import launch_chromium
from tests.browser.player import settle
from tests.browser.seat import Seat
from tests.browser.server import SiteServer
from tests.projects import built

PICTURE = Path(__file__).with_name("picture.png")
FRAME = "width: 300px; margin: 20px 0 20px 20px; border: 5px solid #0c0f15; border-radius: 24px"


def chapter(page: Page, game: str) -> None:
    page.goto(f"{game}/")
    page.locator(".read-next a").last.click()


def result(page: Page, game: str) -> None:
    Seat(page, game).take().go()


def scene(page: Page, game: str) -> None:
    Seat(page, game).take("gm")
    page.locator("[data-run-starter]").click()
    page.locator("[data-scene]").wait_for()


def random_table(page: Page, game: str) -> None:
    page.goto(f"{game}/rules/#what-breaks")
    settle(page)
    page.get_by_role("button", name="Roll 2d6: What breaks").click()
    page.locator("output[data-outcome]").wait_for()


def authors_site(folder: Path) -> Path:
    new_project(folder)
    return Path(built(folder))


def main() -> None:
    games = game_ids()
    with (
        tempfile.TemporaryDirectory() as scratch,
        sync_playwright() as playwright,
        SiteServer(built_site()) as ours,
        SiteServer(authors_site(Path(scratch, "storm-watch"))) as theirs,
    ):
        browser, phones = launch_chromium(playwright), ""
        for show, server, game, scheme in (
            (chapter, ours, games[0], "light"),
            (result, ours, games[1], "dark"),
            (scene, ours, games[-1], "light"),
            (random_table, theirs, "storm-watch", "light"),
        ):
            page = browser.new_page(
                base_url=server.url,
                viewport={"width": 360, "height": 720},
                color_scheme="dark" if scheme == "dark" else "light",
                device_scale_factor=2,
                reduced_motion="reduce",
                service_workers="block",
            )
            show(page, game)
            settle(page)
            shot = base64.b64encode(page.screenshot()).decode()
            phones += f'<img style="{FRAME}" src="data:image/png;base64,{shot}">'
        page = browser.new_page(viewport={"width": 1340, "height": 650})
        page.set_content(f'<body style="margin: 0; display: flex; background: #f6c453">{phones}')
        page.screenshot(path=PICTURE)


main()
