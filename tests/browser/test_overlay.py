"""The badges on the page: what the reader can do with them, and what the page cannot."""

import pytest

from tests.browser.reader import CARD, DISMISS, HIGHLIGHTED, MISLEADING, SOUND, UNRELIABLE_SITE
from textforensics.schema import Badge
from training.extension.chromium import Popup
from training.extension.newspaper import article_page

CARD_INTERIOR = {"x": 868, "y": 722, "width": 384, "height": 56}
HOSTILE = """<style>
    html > div, aside, button, span { display: none !important; font-size: 40px !important }
    * { letter-spacing: 4px !important; text-transform: uppercase !important;
        direction: rtl; --surface: lime }
    html { transform: translateX(0) }
    footer { position: fixed; inset: 0; z-index: 2147483647; max-width: none; background: #ccc }
</style>
<meta http-equiv="Content-Security-Policy"
    content="default-src 'none'; require-trusted-types-for 'script'">"""
WHAT_THE_PAGE_SEES = """() => {
    const host = document.querySelector("html > div");
    const covered = [];
    for (let x = 800; x < innerWidth; x += 4) for (let y = 650; y < innerHeight; y += 4) {
        if (document.elementFromPoint(x, y) === host) covered.push(`${x},${y}`);
    }
    const { outerHTML, innerText, shadowRoot: root } = host;
    return { outerHTML, innerText, root, covered, highlights: CSS.highlights.size };
}"""


def test_clicking_the_overlay_opens_the_analysis(auto):
    page = auto.open(MISLEADING, article_page("misleading"))
    badges = auto.badges(page)
    page.mouse.click(*CARD)
    assert Popup(auto.browser).text(".verdict h2") in badges


def test_dismissing_it_also_clears_the_highlights_until_the_next_click(reader):
    page = reader.open(MISLEADING, article_page("misleading"))
    reader.click(page)
    reader.until(lambda: "corrupt" in page.evaluate(HIGHLIGHTED))
    page.mouse.click(*DISMISS)
    reader.sees_no_badges(page)
    assert page.evaluate(HIGHLIGHTED) == []
    reader.click(page)
    assert reader.badges(page)


def test_the_keyboard_reaches_and_dismisses_it(auto):
    page = auto.open(SOUND, article_page("sound"))
    auto.badges(page)
    page.focus("footer a")
    page.keyboard.press("Tab")
    page.keyboard.press("Escape")
    auto.sees_no_badges(page)


def test_it_moves_nothing_and_leaves_the_body_as_it_was(reader):
    page = reader.open(MISLEADING, article_page("misleading"))
    layout = """[document.body.outerHTML, ...[...document.querySelectorAll("html, body *")].map(
        (element) => [element.scrollHeight, element.getBoundingClientRect().toJSON()])]"""
    before = page.evaluate(layout)
    reader.click(page)
    reader.until(lambda: page.evaluate(HIGHLIGHTED))
    assert page.evaluate(layout) == before


def test_the_pages_css_and_policy_do_not_change_it(auto):
    pictures = []
    for head in ("", HOSTILE):
        page = auto.open(SOUND, article_page("sound", head=head))
        auto.badges(page)
        pictures.append(page.screenshot(clip=CARD_INTERIOR, caret="initial"))
    assert pictures[0] == pictures[1]


@pytest.mark.parametrize("width", [1280, 360])
def test_badges_that_do_not_fit_are_counted_and_not_cut(reader, width):
    labels = ["Unknown publisher", "Clickbait headline", "Body contradicts headline", "Leans right"]

    def add_badges(analysis):
        analysis.badges[1:] = [Badge(kind="tone", label=label, level="info", detail="") for label in labels]

    reader.relay.amend = add_badges
    page = reader.open(MISLEADING, article_page("misleading"))
    page.set_viewport_size({"width": width, "height": 800})
    reader.click(page)
    *shown, rest = reader.in_overlay(
        page,
        """[...this.querySelectorAll(".chips [data-words]")].map((text) =>
            text.scrollWidth > text.clientWidth ? "cut" : text.dataset.words)""",
    )
    assert shown == labels[: len(shown)] != []
    assert rest == f"+{len(labels) - len(shown)}"
    assert reader.in_overlay(page, "this.querySelector('.more').getBoundingClientRect().right") < width - 16


def test_it_is_dark_on_a_dark_page(auto):
    colours = []
    for head in ("", "<style>body { background: #111; color: #eee }</style>"):
        page = auto.open(SOUND, article_page("sound", head=head))
        auto.badges(page)
        colours.append(auto.in_overlay(page, "getComputedStyle(this.querySelector('.card')).backgroundColor"))
    assert colours == ["rgb(255, 255, 255)", "rgb(27, 30, 43)"]


def test_the_page_cannot_read_the_verdict(auto):
    seen, badges = [], []
    for url, name in ((SOUND, "sound"), (UNRELIABLE_SITE, "misleading")):
        page = auto.open(url, article_page(name))
        badges.append(auto.badges(page))
        seen.append(page.evaluate(WHAT_THE_PAGE_SEES))
        assert not page.evaluate("label => find(label)", auto.analysis(url)["badges"][0]["label"])
    assert badges[0] != badges[1]
    assert seen[0] == seen[1]
    assert seen[0]["covered"]
    assert seen[0]["root"] is None


def test_it_returns_when_the_page_removes_it(auto):
    page = auto.open(SOUND, article_page("sound"))
    badges = auto.badges(page)
    page.evaluate("document.querySelector('html > div').remove()")
    assert auto.badges(page) == badges
