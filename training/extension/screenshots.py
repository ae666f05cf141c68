"""Take the pictures in the README and the manual, with the real server and an invented article."""

import base64

from playwright.sync_api import Position

from training.benchmarks.server import running_server
from training.data import REPOSITORY
from training.extension.chromium import chromium_with_extension
from training.extension.newspaper import article_page

IMAGES = REPOSITORY / "docs" / "images"
ADDRESS = "https://harlow-bay-bugle.example.com/2026/02/the-truth-about-your-tap-water"
FIRST_LOADED_WORD: Position = {"x": 190, "y": 14}
SHEET = "display: grid; margin: 0; background: #0b0c13"
ROW = "display: flex; align-items: start; gap: 20px; padding: 21px"
FRAME = "border-radius: 12px; box-shadow: 0 10px 36px #0a0e2840, 0 0 0 1px #8886"


def picture(png: bytes, style: str) -> str:
    return f'<img src="data:image/png;base64,{base64.b64encode(png).decode()}" style="{style}">'


def main() -> None:
    IMAGES.mkdir(parents=True, exist_ok=True)
    with running_server() as server, chromium_with_extension(server.port, scale=1.5) as browser:
        page = browser.open(ADDRESS, article_page("misleading"))
        page.set_viewport_size({"width": 1240, "height": 720})
        browser.analyse_by_click(page)
        page.wait_for_function("CSS.highlights.size === 4")
        page.locator("article p").first.hover(position=FIRST_LOADED_WORD)
        article = page.screenshot()

        report = browser.open_report(page)
        report.set_viewport_size({"width": 420, "height": 600})
        report.wait_for_selector(".map")
        top = report.screenshot()
        report.emulate_media(color_scheme="dark")
        report.click("[data-signal=tone] > summary")
        report.mouse.move(0, 0)
        parts = []
        for selector in (".signal", ".barcode", ".map"):
            report.locator(selector).first.evaluate("part => part.closest('section').scrollIntoView()")
            parts.append(picture(report.screenshot(), f"width: 386px; {FRAME}"))

        # A browser's screenshots never include its popups, so lay the popup over the page.
        sheets = {
            "popup.png": picture(article, "width: 1240px")
            + picture(top, f"position: absolute; top: 12px; right: 16px; width: 420px; {FRAME}"),
            "popup-dark.png": f'<div style="{ROW}">{"".join(parts)}</div>',
        }
        sheet = browser.context.new_page()
        sheet.set_viewport_size({"width": 1240, "height": 720})
        for name, markup in sheets.items():
            sheet.set_content(f'<!doctype html><body style="{SHEET}">{markup}')
            sheet.locator("body").screenshot(path=IMAGES / name)


if __name__ == "__main__":
    main()
