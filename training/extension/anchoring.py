"""Measure how many of an analysis's spans the extension finds again in the saved articles."""

import re
import unicodedata
from collections import Counter

from playwright.sync_api import sync_playwright

from textforensics import pipeline
from textforensics.paths import BUNDLED_EXTENSION
from training.data import command_line, write_results
from training.extension.saved import sample_pages, visit
from training.pages.browser import CHROMIUM_ARGUMENTS, find_chromium, serve_pages

SCRIPTS = ("stories", "visibility", "capture", "anchor", "highlights")
ANCHOR_ALL = """const anchor = createAnchorer(window.textNodes, analysis.article.text);
    return Object.entries(evidenceByKind(analysis)).flatMap(([kind, findings]) => {
        let previous;
        return findings.toSorted((a, b) => a.start - b.start).map(({ start, end }) => {
            const range = anchor({ start, end });
            const inOrder = !previous || range?.compareBoundaryPoints(Range.START_TO_START, previous) >= 0;
            previous = range ?? previous;
            return { kind, start, end, found: range?.toString() ?? "", inOrder };
        });
    });"""


def letters(text: str) -> str:
    return re.sub(r"[\W_]", "", unicodedata.normalize("NFKD", text)).lower()


def main() -> None:
    options = command_line(__doc__).parse_args()
    source = "\n".join((BUNDLED_EXTENSION / "content" / f"{name}.js").read_text("utf-8") for name in SCRIPTS)
    capture = f"async () => {{ {source}; return Object.assign(window, await capturePage()).html }}"
    rows = sample_pages(options.data, articles=True)
    spans: Counter[str] = Counter()
    anchored: Counter[str] = Counter()
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=find_chromium(), args=CHROMIUM_ARGUMENTS)
        tab = browser.new_page(bypass_csp=True)
        pages: dict[str, str] = {}
        serve_pages(tab, pages)
        for row in rows:
            visit(tab, pages, row)
            analysis = pipeline.analyze(html=tab.evaluate(capture), url=tab.url)
            for span in tab.evaluate(f"analysis => {{ {source}; {ANCHOR_ALL} }}", analysis.model_dump()):
                quote = analysis.article.text[span["start"] : span["end"]]
                # A range on other words, or on the same words earlier in the page, is a miss.
                right = bool(span["found"]) and letters(span["found"]) == letters(quote) and span["inOrder"]
                spans.update(["all", span["kind"]])
                anchored.update(["all", span["kind"]] * right)
                if not right:
                    print(f"{row['id']}: {quote[:80]!r} gave {span['found'][:80]!r}")
    shares = {kind: {"spans": count, "anchored": anchored[kind] / count} for kind, count in spans.items()}
    write_results("anchoring", {"pages": len(rows), **shares})
    print(shares)


if __name__ == "__main__":
    main()
