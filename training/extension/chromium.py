"""The extension in a real Chromium, driven as a reader would: for tests, screenshots and benchmarks."""

import base64
import itertools
import json
import shutil
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, TypeVar
from urllib.parse import urlsplit

from playwright.sync_api import BrowserContext, CDPSession, Page, sync_playwright

from textforensics.paths import BUNDLED_EXTENSION
from training.pages.browser import CHROMIUM_ARGUMENTS, find_chromium, serve_pages

ALL_SITES = ["http://*/*", "https://*/*"]
PATIENCE_SECONDS = 40

Value = TypeVar("Value")


def copy_extension(folder: Path, port: int) -> Path:
    """A copy with another default port, so that it never calls a server that you are running."""
    copy = Path(shutil.copytree(BUNDLED_EXTENSION, folder / "extension"))
    settings = copy / "common" / "settings.js"
    before, after = settings.read_text("utf-8").split("port: 8477")
    settings.write_text(f"{before}port: {port}{after}", "utf-8")
    return copy


class Chromium:
    def __init__(self, context: BrowserContext) -> None:
        assert context.browser
        self.context = context
        self.cdp = context.browser.new_browser_cdp_session()
        self.worker = next(iter(context.service_workers), None) or context.wait_for_event("serviceworker")
        self.id = urlsplit(self.worker.url).netloc
        self.origin = f"chrome-extension://{self.id}"
        self.pages: dict[str, str] = {}
        """Markup by address. Tabs can load nothing else."""
        self.home = self.until(lambda: next((p for p in context.pages if "welcome" in p.url), None))
        """The welcome page, kept open as a place from which to call the extension's APIs."""
        self.home.wait_for_load_state()

    def until(self, condition: Callable[[], Value | None]) -> Value:
        deadline = time.monotonic() + PATIENCE_SECONDS
        while not (value := condition()):
            if time.monotonic() > deadline:
                raise TimeoutError(f"Still {value!r} after {PATIENCE_SECONDS} s")
            # Unlike time.sleep, this lets Playwright deliver events.
            self.context.pages[0].wait_for_timeout(40)
        return value

    def open(self, url: str, markup: str | None = None, server_port: int | None = None) -> Page:
        page = self.context.new_page()
        if markup is not None:
            self.pages[url] = markup
        serve_pages(page, self.pages, server_port)
        page.goto(url, wait_until="domcontentloaded")
        return page

    def store_settings(self, **settings: object) -> None:
        self.home.evaluate("settings => chrome.storage.local.set({settings})", settings)

    def approve_prompts(self, patterns: Sequence[str] = ALL_SITES) -> None:
        """Headless Chromium cannot show a permission prompt, so say yes on its extensions page instead."""
        page = self.context.new_page()
        page.goto("chrome://extensions", wait_until="commit")
        for pattern in patterns:
            page.evaluate(
                "([id, pattern]) => chrome.developerPrivate.addHostPermission(id, pattern)",
                [self.id, pattern],
            )
        page.close()

    def set_site_access(self, granted: bool) -> None:
        """To https sites only, because withdrawing http would cut off the server too."""
        method = "request" if granted else "remove"
        assert self.home.evaluate(f"chrome.permissions.{method}({{origins: ['https://*/*']}})")
        registered = "chrome.scripting.getRegisteredContentScripts()"
        self.until(lambda: ("https://*/*" in str(self.home.evaluate(registered))) == granted)

    def tab_id(self, page: Page) -> int:
        """Brings the page to the front, which closes any popup."""
        page.bring_to_front()
        query = "chrome.tabs.query({active: true, windowId: %d}).then(([tab]) => tab.id)"
        with self.session(page) as session:
            return int(self.home.evaluate(query % session.send("Browser.getWindowForTarget")["windowId"]))

    def toolbar(self, tab_id: int) -> tuple[str, str]:
        """The badge's text and the icon's tooltip."""
        script = (
            "tabId => Promise.all([chrome.action.getBadgeText({tabId}), chrome.action.getTitle({tabId})])"
        )
        return tuple(self.home.evaluate(script, tab_id))

    @contextmanager
    def session(self, page: Page) -> Iterator[CDPSession]:
        session = self.context.new_cdp_session(page)
        try:
            yield session
        finally:
            session.detach()

    def overlay(self, page: Page) -> str | None:
        """The badges on the page, as a screen reader announces them."""
        with self.session(page) as session:
            nodes = session.send("Accessibility.getFullAXTree")["nodes"]
        names = (node.get("name", {}).get("value", "") for node in nodes)
        return next((name for name in names if name.endswith("Open the analysis")), None)

    def find_target(self, kind: str, url: str) -> str | None:
        targets = self.cdp.send("Target.getTargets", {"filter": [{"type": kind}]})["targetInfos"]
        return next((target["targetId"] for target in targets if target["url"] == url), None)

    def find_popup(self) -> str | None:
        return self.find_target("page", f"{self.origin}/popup/popup.html")

    def click_toolbar(self, page: Page) -> "Popup":
        page.bring_to_front()
        tab = self.until(lambda: self.find_target("tab", page.url))
        self.cdp.send("Extensions.triggerAction", {"id": self.id, "targetId": tab})
        return Popup(self)

    def analyse_by_click(self, page: Page) -> None:
        """Clicks the toolbar icon, waits for the verdict and closes the popup."""
        popup = self.click_toolbar(page)
        popup.text(".verdict h2")
        popup.close()

    def open_report(self, page: Page) -> Page:
        """The popup in a tab, where Playwright can work its controls. The page must be readable already."""
        report = self.open(f"{self.origin}/popup/popup.html?tab={self.tab_id(page)}")
        report.wait_for_selector(".verdict")
        return report


class Popup:
    """The real toolbar popup, which Playwright does not list among the pages."""

    _ids = itertools.count(1)

    def __init__(self, browser: Chromium) -> None:
        self._browser = browser
        self._target = browser.until(browser.find_popup)
        attached = browser.cdp.send("Target.attachToTarget", {"targetId": self._target, "flatten": False})
        self._session = attached["sessionId"]

    def send(self, method: str, **params: object) -> Any:
        number = next(self._ids)
        cdp = self._browser.cdp
        replies: dict[int | None, Any] = {}

        def keep(event: dict[str, str]) -> None:
            reply = json.loads(event["message"])
            replies[reply.get("id")] = reply

        cdp.on("Target.receivedMessageFromTarget", keep)
        message = json.dumps({"id": number, "method": method, "params": params})
        cdp.send("Target.sendMessageToTarget", {"sessionId": self._session, "message": message})
        reply = self._browser.until(lambda: replies.get(number))
        cdp.remove_listener("Target.receivedMessageFromTarget", keep)
        return reply.get("result", {})

    def evaluate(self, script: str) -> Any:
        reply = self.send("Runtime.evaluate", expression=script, returnByValue=True, awaitPromise=True)
        return reply.get("result", {}).get("value")

    def text(self, selector: str) -> str:
        """Waits for the element."""
        script = f"document.querySelector({json.dumps(selector)})?.textContent"
        return str(self._browser.until(lambda: self.evaluate(script)))

    def screenshot(self) -> bytes:
        return base64.b64decode(self.send("Page.captureScreenshot")["data"])

    def close(self) -> None:
        self._browser.cdp.send("Target.closeTarget", {"targetId": self._target})
        self._browser.until(lambda: not self._browser.find_popup())


@contextmanager
def chromium_with_extension(port: int, scale: float = 1) -> Iterator[Chromium]:
    with TemporaryDirectory() as folder, sync_playwright() as playwright:
        extension = copy_extension(Path(folder), port)
        context = playwright.chromium.launch_persistent_context(
            Path(folder) / "profile",
            executable_path=find_chromium(),
            channel="chromium",
            viewport={"width": 1280, "height": 800},
            device_scale_factor=scale,
            args=[
                *CHROMIUM_ARGUMENTS,
                f"--load-extension={extension}",
                f"--disable-extensions-except={extension}",
                "--enable-unsafe-extension-debugging",
                # The popup is cut to fit the screen.
                "--screen-info={1600x1200}",
            ],
        )
        context.set_default_timeout(PATIENCE_SECONDS * 1000)
        try:
            yield Chromium(context)
        finally:
            context.close()
