"""Steps that tests of offline use share."""

from playwright.sync_api import expect

# A guard against a hang, not a measurement.
PATIENCE_MS = 120_000


def wait_for_offline_state(page, state="ready"):
    expect(page.locator("html")).to_have_attribute("data-offline", state, timeout=PATIENCE_MS)


def store_site(page, server, path=""):
    """Visit one page, and wait until the whole site is on the device."""
    page.goto(server.url + path)
    wait_for_offline_state(page)
