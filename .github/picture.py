"""`make picture` redraws the README's picture from the built site."""

import base64
from pathlib import Path

from playwright.sync_api import Page, sync_playwright

from benchmarks.support.sites import built_site
from rollers.games import game_ids
from tests.browser.chromium import launch_chromium
from tests.browser.seat import Seat
from tests.browser.server import SiteServer

PICTURE = Path(__file__).with_name("picture.png")
FRAME = "width: 300px; margin: 20px 0 20px 20px; border: 5px solid #0c0f15; border-radius: 24px"


def home(page: Page, game: str) -> None:
    page.goto("")


def seat(page: Page, game: str) -> None:
    Seat(page, game).take()


def result(page: Page, game: str) -> None:
    Seat(page, game).take().go()


def main() -> None:
    games = game_ids()
    scenes = [(home, "", "light"), (seat, games[0], "light"), (seat, games[1], "dark")]
    with sync_playwright() as playwright, SiteServer(built_site()) as server:
        browser, phones = launch_chromium(playwright), ""
        for scene, game, scheme in [*scenes, (result, games[-1], "light")]:
            page = browser.new_page(
                base_url=server.url,
                viewport={"width": 360, "height": 720},
                color_scheme="dark" if scheme == "dark" else "light",
                device_scale_factor=2,
                reduced_motion="reduce",
                service_workers="block",
            )
            scene(page, game)
            shot = base64.b64encode(page.screenshot()).decode()
            phones += f'<img style="{FRAME}" src="data:image/png;base64,{shot}">'
        page = browser.new_page(viewport={"width": 1340, "height": 650})
        page.set_content(f'<body style="margin: 0; display: flex; background: #f6c453">{phones}')
        page.screenshot(path=PICTURE)


main()
