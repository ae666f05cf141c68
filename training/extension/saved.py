"""The saved pages on which the extension is measured."""

from pathlib import Path

from playwright.sync_api import Page

from training.data import Row
from training.pages.saved import saved_pages


def sample_pages(data: Path, *, articles: bool, every: int = 1) -> list[Row]:
    """The English articles, or the pages that are not articles."""
    rows = saved_pages(data, ("scrapinghub", "wcxb", "formasaurus"))
    if articles:
        return [row for row in rows if row["kind"] == "article" and row["language"] == "en"][::every]
    return [row for row in rows if row["kind"] != "article"][::every]


def visit(tab: Page, pages: dict[str, str], row: Row) -> None:
    """`pages` is what the tab is served from."""
    address = row["address"].replace("http://", "https://", 1)
    pages.clear()
    pages[tab.evaluate("url => new URL(url).href", address)] = row["html"]
    tab.goto(address, wait_until="domcontentloaded")
