"""The saved pages, as they are and as the extension captures them."""

import json
import lzma
from pathlib import Path
from urllib.parse import urlsplit

from playwright.sync_api import Error, sync_playwright

from textforensics.paths import BUNDLED_EXTENSION
from training.data import Row, read_rows
from training.pages.browser import CHROMIUM_ARGUMENTS, find_chromium, serve_pages

SETS = ("scrapinghub", "wcxb", "trafilatura", "readability", "formasaurus")
_SCRIPTS = ("top-level-domains", "stories", "gate", "visibility", "capture")


def saved_pages(data: Path, sets: tuple[str, ...] = SETS) -> list[Row]:
    """Each row also gets its `set` and the `address` that the extension would send for it."""
    rows = [{**row, "set": name} for name in sets for row in read_rows(data / "pages" / f"{name}.jsonl.xz")]
    for number, row in enumerate(rows):
        parts = urlsplit(row["url"] or "")
        known = parts._replace(path=parts.path or "/", fragment="").geturl()
        row["address"] = (
            known if parts.scheme and parts.hostname else f"https://site{number}.example.com/page"
        )
    return rows


def captured_pages(data: Path, work: Path, sets: tuple[str, ...] = SETS) -> list[Row]:
    """Rows with the extension's `html`, `headline` and `passes_gate`; captured once, and kept in `work`."""
    work.mkdir(parents=True, exist_ok=True)
    rows = []
    for name in sets:
        cache = work / f"captured-{name}.jsonl.xz"
        if not cache.exists():
            lines = "".join(json.dumps(row) + "\n" for row in _capture(saved_pages(data, (name,))))
            cache.write_bytes(lzma.compress(lines.encode(), preset=0))
        rows += read_rows(cache)
    return rows


def _capture(rows: list[Row]) -> list[Row]:
    source = "\n".join((BUNDLED_EXTENSION / "content" / f"{name}.js").read_text("utf-8") for name in _SCRIPTS)
    script = f"""async () => {{ {source}
        const {{ html, title }} = await capturePage();
        return {{ html, headline: title ?? null, passes_gate: mayBeArticle() }};
    }}"""
    pages: dict[str, str] = {}
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=find_chromium(), args=CHROMIUM_ARGUMENTS)
        context = browser.new_context(bypass_csp=True)
        serve_pages(context, pages)
        tab = context.new_page()
        for row in rows:
            pages.clear()
            pages[tab.evaluate("url => new URL(url).href", row["address"])] = row["html"]
            try:
                tab.goto(row["address"], wait_until="domcontentloaded")
                row.update(tab.evaluate(script))
            except Error as error:
                # Counted as a page on which the extension shows nothing.
                print(f"{row['id']} was not captured: {error.message.splitlines()[0]}")
                row.update(html="<html></html>", headline=None, passes_gate=False)
                tab.close()
                tab = context.new_page()
    return rows
