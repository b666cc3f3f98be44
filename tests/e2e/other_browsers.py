"""Real Firefox and WebKit. Playwright drives only its own builds of them, so Selenium does."""

import contextlib
import os
import shutil
import subprocess

import pytest
from selenium import webdriver
from selenium.common.exceptions import WebDriverException
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

HOW_TO_GET = (
    "Install Debian's firefox-esr, webkit2gtk-driver and xvfb, put conda-forge's geckodriver on "
    "PATH, and set HANGMAN_OLDEST_FIREFOX to a Firefox 115. .ci/run does all that."
)
PATIENCE_SECONDS = 60


def find(*names):
    if path := next(filter(None, map(shutil.which, names)), None):
        return path
    give_up = pytest.fail if os.environ.get("HANGMAN_EVERY_BROWSER") else pytest.skip
    return give_up(f"{names[0]} was not found. {HOW_TO_GET}")


def firefox(program=None):
    options = webdriver.FirefoxOptions()
    options.binary_location = program or find("firefox-esr", "firefox")
    options.add_argument("-headless")
    options.set_preference("network.dns.disabled", True)  # so that it reaches no real service
    return webdriver.Firefox(options, webdriver.FirefoxService(find("geckodriver")))


def oldest_firefox():
    return firefox(find(os.environ.get("HANGMAN_OLDEST_FIREFOX", "Firefox 115")))


@contextlib.contextmanager
def webkit():
    driver, command = find("WebKitWebDriver"), (find("Xvfb"), "-displayfd", "1")
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as screen:
        try:
            environment = {**os.environ, "DISPLAY": ":" + screen.stdout.readline().strip()}
            service = webdriver.WebKitGTKService(driver, env=environment)
            with webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), service) as browser:
                yield browser
        finally:
            screen.terminate()


class Tab:
    """Each look-up waits until the thing is there."""

    def __init__(self, browser, url):
        self.browser, self.url = browser, url

    def until(self, condition):
        wait = WebDriverWait(self.browser, PATIENCE_SECONDS, 0.05, [WebDriverException])
        return wait.until(lambda _: condition())

    def value(self, expression):
        return self.browser.execute_script("return " + expression)

    def find(self, selector):
        return self.until(lambda: self.browser.find_element(By.CSS_SELECTOR, selector))

    def __getitem__(self, test_id):
        return self.find(f"[data-testid={test_id}]")

    def click(self, selector):
        """It is tried again while the shield against double taps is in the way."""
        self.until(lambda: self.find(selector).click() or True)

    def type(self, keys):
        webdriver.ActionChains(self.browser, duration=0).send_keys(keys).perform()

    def open(self, suffix=""):
        self.browser.get("about:blank")
        self.browser.get(self.url + suffix)
        self.find("html[data-ready]")
        self.value("void (console.log = line => window.secret = line.split(': ')[1])")
        return self

    def next_word(self):
        """The first word was printed before anybody listened, so that round is played blind."""
        self.type("abcdefghijklmnopqrstuvwxyz")
        self.click("[data-testid=play-again]")
        return self.until(lambda: self.value("window.secret")).lower()

    def outcome(self):
        return self.find("[data-testid=result][open]").get_attribute("data-outcome")

    def style(self, selector, name):
        self.find(selector)
        return self.value(f"getComputedStyle(document.querySelector({selector!r})).{name}")
