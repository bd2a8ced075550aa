"""One small way to drive a tab in each browser engine.

Playwright drives only its own builds of Firefox and WebKit, so the system's go through Selenium.
"""

import os
import shutil
import subprocess
import time
from contextlib import contextmanager
from pathlib import Path

from selenium import webdriver
from selenium.webdriver.common.by import By

from tests.browser.storing import PATIENCE_MS


class Tab:
    def wait_for(self, selector):
        self.wait_until(f"document.querySelector({selector!r}) !== null")

    def wait_until(self, expression):
        deadline = time.monotonic() + PATIENCE_MS / 1000
        while not self.evaluate(expression):
            if time.monotonic() > deadline:
                text = self.evaluate("document.body.innerText")
                raise AssertionError(f"Never true: {expression}\nThe page says:\n{text}")
            time.sleep(0.1)


class PlaywrightTab(Tab):
    def __init__(self, page):
        self.page = page
        self.open, self.reload, self.evaluate = page.goto, page.reload, page.evaluate

    def click(self, selector):
        self.page.locator(selector).first.click()

    def type(self, selector, text):
        self.page.locator(selector).first.fill(text)


class SeleniumTab(Tab):
    def __init__(self, driver):
        self.driver = driver
        self.open = driver.get

    def reload(self):
        # Firefox's driver refreshes with a hard reload, which passes over the service worker.
        self.open(self.driver.current_url.partition("#")[0])

    def evaluate(self, expression):
        return self.driver.execute_script(f"return {expression}")

    def _find(self, selector):
        self.wait_for(selector)
        element = self.driver.find_element(By.CSS_SELECTOR, selector)
        # Selenium would scroll it to an edge, under the site's fixed bars.
        script = "arguments[0].scrollIntoView({block: 'center', behavior: 'instant'})"
        self.driver.execute_script(script, element)
        return element

    def click(self, selector):
        self._find(selector).click()

    def type(self, selector, text):
        field = self._find(selector)
        field.clear()
        field.send_keys(text)


def _program(*names):
    found = next(filter(None, map(shutil.which, names)), None)
    assert found, f"{names[0]} is not on PATH. `make test-browsers` installs it."
    return found


@contextmanager
def firefox_tab():
    options = webdriver.FirefoxOptions()
    options.add_argument("-headless")
    if esr := shutil.which("firefox-esr"):
        options.binary_location = esr
    # Firefox's own calls home go nowhere. Addresses on this machine need no look-up.
    options.set_preference("network.dns.disabled", True)
    service = webdriver.FirefoxService(_program("geckodriver"))
    with webdriver.Firefox(options, service) as driver:
        yield SeleniumTab(driver)


@contextmanager
def _virtual_screen():
    command = [_program("Xvfb"), "-displayfd", "1", "-screen", "0", "1280x1024x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as screen:
        try:
            yield f":{screen.stdout.readline().strip()}"
        finally:
            screen.terminate()


@contextmanager
def webkit_tab():
    options = webdriver.WebKitGTKOptions()
    options.binary_location = str(max(Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser")))
    options.add_argument("--automation")
    with _virtual_screen() as display:
        environment = {**os.environ, "DISPLAY": display}
        service = webdriver.WebKitGTKService(_program("WebKitWebDriver"), env=environment)
        with webdriver.WebKitGTK(options, service) as driver:
            yield SeleniumTab(driver)
