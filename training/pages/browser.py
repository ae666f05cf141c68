"""A Chromium that shows saved pages under their real addresses and reaches nothing else."""

import shutil
from collections.abc import Mapping
from urllib.parse import urldefrag, urlsplit

from playwright.sync_api import BrowserContext, Page, Route

CHROMIUM_ARGUMENTS = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--no-first-run",
    "--disable-quic",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost",
]


def find_chromium() -> str | None:
    """None leaves the choice to Playwright, whose own build `make test` then installs."""
    # Google Chrome is not looked for: it ignores --load-extension.
    return shutil.which("chromium") or shutil.which("chromium-browser")


def serve_pages(
    context: BrowserContext | Page, pages: Mapping[str, str], server_port: int | None = None
) -> None:
    """Answers from `pages` (address to markup; it may change later), and lets only the backend through."""

    def answer(route: Route) -> None:
        url = urldefrag(route.request.url).url
        if url in pages and route.request.is_navigation_request():
            route.fulfill(body=pages[url].encode(errors="replace"), content_type="text/html; charset=utf-8")
        elif url.startswith("chrome-extension://") or urlsplit(url).netloc == f"127.0.0.1:{server_port}":
            route.continue_()
        else:
            route.abort()

    context.route("**/*", answer)
