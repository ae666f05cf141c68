"""The same folder in a real Firefox."""

import os
import shutil
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest
from selenium import webdriver
from selenium.common.exceptions import WebDriverException
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from tests.browser.reader import HIGHLIGHTED, SATIRE_SITE, UNRELIABLE_SITE
from training.extension.chromium import PATIENCE_SECONDS, copy_extension
from training.extension.newspaper import article_page, example, story

FIREFOX = shutil.which("firefox-esr") or shutil.which("firefox")
GECKODRIVER = shutil.which("geckodriver")
BUTTON = "#extension_textforensics-BAP"
STRICT_POLICY = """<meta http-equiv="Content-Security-Policy" content="default-src 'none'">"""
# The proxy has no certificate.
MISLEADING, SATIRE = (url.replace("https:", "http:") for url in (UNRELIABLE_SITE, SATIRE_SITE))
PAGES = {MISLEADING: article_page("misleading", head=STRICT_POLICY), SATIRE: article_page("satire")}

pytestmark = pytest.mark.skipif(
    not (FIREFOX and GECKODRIVER) and os.environ.get("CI") != "true",
    reason="needs Firefox and geckodriver on PATH",
)


class Proxy(BaseHTTPRequestHandler):
    """Serves the test pages under their addresses, and refuses everything else."""

    def do_GET(self):
        self.send_response(200 if self.path in PAGES else 403)
        self.send_header("Content-Type", "text/html; charset=utf-8")
        self.end_headers()
        self.wfile.write(PAGES.get(self.path, "").encode())

    def log_message(self, *_):
        pass


@pytest.fixture(scope="module")
def firefox(running_relay, tmp_path_factory):
    assert FIREFOX and GECKODRIVER, "CI must have Firefox and geckodriver on PATH"
    with ThreadingHTTPServer(("127.0.0.1", 0), Proxy) as proxy:
        threading.Thread(target=proxy.serve_forever, daemon=True).start()
        options = webdriver.FirefoxOptions()
        options.binary_location = FIREFOX
        options.add_argument("-headless")
        preferences = {
            "network.proxy.type": 1,
            **{f"network.proxy.{scheme}": "127.0.0.1" for scheme in ("http", "ssl")},
            **{f"network.proxy.{scheme}_port": proxy.server_address[1] for scheme in ("http", "ssl")},
            "network.proxy.failover_direct": False,
            "network.proxy.allow_bypass": False,
            "network.dns.disabled": True,
            "network.captive-portal-service.enabled": False,
            "network.connectivity-service.enabled": False,
            "network.stricttransportsecurity.preloadlist": False,
            "dom.security.https_first": False,
            "extensions.webextOptionalPermissionPrompts": False,
        }
        for name, value in preferences.items():
            options.set_preference(name, value)
        service = webdriver.FirefoxService(GECKODRIVER, service_args=["--allow-system-access"])
        with webdriver.Firefox(options, service) as driver:
            folder = copy_extension(tmp_path_factory.mktemp("firefox"), running_relay.port)
            driver.install_addon(str(folder), temporary=True)
            yield driver
        proxy.shutdown()


def until(firefox, condition):
    return WebDriverWait(firefox, PATIENCE_SECONDS, 0.1, [WebDriverException]).until(lambda _: condition())


def switch_to_welcome_page(firefox):
    for handle in firefox.window_handles:
        firefox.switch_to.window(handle)
        if firefox.current_url.endswith("welcome.html"):
            return True
    return False


def open_tab(firefox, url):
    until(firefox, lambda: switch_to_welcome_page(firefox))
    firefox.switch_to.new_window("tab")
    firefox.get(url)


def card(firefox):
    return firefox.find_element(By.CSS_SELECTOR, "html > div").shadow_root.find_element(
        By.CSS_SELECTOR, ".open"
    )


def toolbar_mark(firefox):
    with firefox.context(firefox.CONTEXT_CHROME):
        return firefox.find_element(By.CSS_SELECTOR, BUTTON).get_attribute("badge")


def popup_verdict(firefox):
    """WebDriver cannot switch to a popup, so ask its frame through the browser's own window."""
    with firefox.context(firefox.CONTEXT_CHROME):
        return firefox.execute_async_script("""
            const done = arguments[0];
            const frame = document.querySelector(".webextension-popup-browser");
            frame.browsingContext.currentWindowGlobal.getActor("MarionetteCommands")
                .executeScript("return document.querySelector('.verdict h2')?.textContent", [], {})
                .then(done, () => done(null));""")


def test_a_click_gives_badges_highlights_and_the_popup(firefox, relay):
    open_tab(firefox, MISLEADING)
    with firefox.context(firefox.CONTEXT_CHROME):
        firefox.find_element(By.CSS_SELECTOR, BUTTON).click()

    verdict = until(firefox, lambda: popup_verdict(firefox))
    assert verdict == relay.analysis_of(MISLEADING)["credibility"]["label"]
    assert verdict in card(firefox).get_attribute("aria-label")
    # Styled, although the page's policy forbids styles.
    assert card(firefox).size["height"] == 66
    assert toolbar_mark(firefox) == "!"
    until(firefox, lambda: "corrupt" in firefox.execute_script(f"return {HIGHLIGHTED}"))


def test_badges_appear_by_themselves_and_follow_navigation(firefox, relay):
    until(firefox, lambda: switch_to_welcome_page(firefox))
    until(firefox, lambda: "Connected" in firefox.find_element(By.ID, "server").text)
    firefox.find_element(By.ID, "allow").click()
    until(firefox, lambda: "is on" in firefox.find_element(By.ID, "access").text)

    open_tab(firefox, SATIRE)
    until(firefox, lambda: "satire" in card(firefox).get_attribute("aria-label").lower())
    until(firefox, lambda: toolbar_mark(firefox) == "SAT")

    replace = (
        "history.pushState(null, '', '/next-story'); document.querySelector('main').innerHTML = arguments[0]"
    )
    firefox.execute_script(replace, story("sound"))
    analysis = until(firefox, lambda: relay.analysis_of("http://www.theonion.com/next-story"))
    assert analysis["article"]["title"] == example("sound")[0]
    firefox.execute_script("history.pushState(null, '', '/')")
    until(
        firefox,
        lambda: not firefox.find_elements(By.CSS_SELECTOR, "html > div") and not toolbar_mark(firefox),
    )
