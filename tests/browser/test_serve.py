"""`tableside serve` shows every edit, with the service worker installed."""

import pytest
from playwright.sync_api import expect

from tests.browser.chromium import PHONE
from tests.browser.storing import PATIENCE_MS, roll_main_roller, wait_for_offline_state
from tests.builder.checkout import append, copy_sources, serving

# An edit to Python that shows in every page.
PYTHON_EDIT = """
_plain_policy = policy_for
def policy_for(html):
    return _plain_policy(html) + "; media-src 'none'"
"""


@pytest.fixture
def page(browser):
    with browser.new_context(**PHONE) as context:
        context.set_default_timeout(PATIENCE_MS)
        yield context.new_page()


def test_edits_show_at_the_next_reload_and_the_site_still_works_offline(page, tmp_path, capfd):
    sources = copy_sources(tmp_path)
    with serving(sources) as url:
        page.goto(url)
        wait_for_offline_state(page)

        append(sources / "docs/index.md", "\nA line added while serving.\n")
        append(sources / "build_tools/assets/policy.py", PYTHON_EDIT)
        assert "media-src 'none'" in page.reload().text()
        expect(page.locator("main")).to_contain_text("A line added while serving.")

        append(sources / "docs/index.md", "\n[A dead link](nowhere.md)\n")
        page.reload()
        expect(page.locator("main")).to_contain_text("A line added while serving.")
        assert "nowhere.md" in capfd.readouterr().err

        assert page.goto(f"{url}no/such/page/").status == 404
        expect(page.locator("h1")).to_have_text("No such page")
        expect(page.locator("#notices")).not_to_contain_text("version")
    page.goto(f"{url}bulletproof-blues/")
    roll_main_roller(page)
