"""Fixtures for tests in a real browser.

Pages carry a Content-Security-Policy that forbids eval, so give `wait_for_function` an arrow
function, not a bare expression.
"""

from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.chromium import PHONE, launch_chromium
from tests.browser.player import QUICK_THUMB
from tests.browser.server import SiteServer
from tests.browser.storing import store_site
from tests.browser.trapping import with_a_trap

# A guard against a hang on a busy machine, not a measurement.
TIMEOUT_MS = 60_000
expect.set_options(timeout=TIMEOUT_MS)


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        if Path(__file__).parent in item.path.parents:
            item.add_marker("browser")


@pytest.fixture
def server(site):
    with SiteServer(site) as running:
        yield running


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        chromium = launch_chromium(playwright)
        yield chromium
        chromium.close()


@pytest.fixture
def problems():
    """Page errors, policy violations and outside requests. Any left here fail the test."""
    found = []
    yield found
    assert not found


@pytest.fixture
def new_context(browser, server, problems):
    """Makes a fresh phone, given any of Playwright's context options.

    Storing the whole site is slow, so service workers are off unless `service_workers="allow"`.
    """
    contexts = []

    def check_origin(request):
        if not request.url.startswith((f"{server.origin}/", "blob:", "data:", "file:")):
            problems.append(f"Request to another origin: {request.url}")

    def check_policy(message):
        if message.type == "error" and "Content Security Policy" in message.text:
            problems.append(message.text)

    def make(**options):
        defaults = {**PHONE, "base_url": server.url, "service_workers": "block"}
        context = browser.new_context(**{**defaults, **options})
        context.set_default_timeout(TIMEOUT_MS)
        context.add_init_script(QUICK_THUMB)
        context.on("request", check_origin)
        context.on("console", check_policy)
        context.on("weberror", lambda web: problems.append(web.error.stack or web.error.message))
        contexts.append(context)
        return context

    yield make
    for context in contexts:
        context.close()


@pytest.fixture
def context(new_context):
    return new_context()


@pytest.fixture
def page(context):
    """A blank tab. Addresses are relative to the site's root: `page.goto("tools/")`."""
    return context.new_page()


@pytest.fixture
def storing_page(new_context):
    """A blank tab that may store the site."""
    return new_context(service_workers="allow").new_page()


@pytest.fixture
def offline_page(storing_page, server):
    """The home page after one visit, with the server gone."""
    store_site(storing_page, server)
    server.stop()
    return storing_page


@pytest.fixture(scope="session")
def trapping_site(site, tmp_path_factory):
    return with_a_trap(site, tmp_path_factory.mktemp("trapping") / "site")
