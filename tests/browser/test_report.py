"""The report that the popup and the paste page share."""

from html import escape

import pytest
from playwright.sync_api import expect

from tests.browser.reader import MISLEADING, SOUND, UNRELIABLE_SITE, text_of
from textforensics.badges import badges
from textforensics.schema import Lean
from training.extension.newspaper import article_page, story

MARKUP = '<img src=x onerror="document.title=1"></style><script>document.title=1</script>'
CHANNELS = r"element => getComputedStyle(element).backgroundColor.match(/\d+/g).map(Number)"


@pytest.fixture
def shown(auto):
    report = auto.report(auto.open(UNRELIABLE_SITE, article_page("misleading")))
    return report, auto.analysis(UNRELIABLE_SITE)


def test_it_leads_with_the_verdict_then_the_reasons_with_their_sentences(shown):
    report, analysis = shown
    assert report.locator(".report :is(h2, h3)").all_text_contents()[:2] == [
        analysis["credibility"]["label"],
        "Why",
    ]
    reasons = analysis["credibility"]["reasons"]
    assert any(reason["spans"] for reason in reasons)
    for item, reason in zip(report.locator(".reasons > li").all(), reasons, strict=True):
        assert reason["text"] in item.text_content()
        assert item.locator(".quote").all_text_contents() == [
            text_of(analysis, span) for span in reason["spans"]
        ]


def test_every_signal_is_drawn(shown):
    report, analysis = shown
    for name in ("tone", "emotion", "persuasion", "subjectivity", "clickbait", "stance"):
        row = report.locator(f"[data-signal={name}]")
        row.locator("summary").first.press("Enter")
        expect(row.get_by_text(analysis[name]["description"])).to_be_visible()
    summary = report.locator("section", has_text="In its own words").locator(".quote")
    assert summary.all_text_contents() == [
        text_of(analysis, span) for span in analysis["summary"]["sentences"]
    ]


@pytest.mark.parametrize(
    ("side", "shares", "badge"),
    [
        ("left", (0.8, 0.15, 0.05), "Leans left"),
        ("centre", (0.1, 0.8, 0.1), None),
        ("right", (0.05, 0.15, 0.8), "Leans right"),
    ],
)
def test_lean_is_drawn_towards_its_side_and_is_no_warning(auto, side, shares, badge):
    scores = dict(zip(("left", "centre", "right"), shares, strict=True))
    lean = Lean(label=side, scores=scores, description=f"It reads like outlets of the {side}.")

    def add_lean(analysis):
        analysis.lean = lean
        analysis.badges = badges(analysis)

    auto.relay.amend = add_lean
    page = auto.open(SOUND, article_page("sound"))
    report = auto.report(page)
    row = report.locator("[data-signal=lean].neutral")
    row.locator("summary").click()

    expect(row.locator("summary strong")).to_have_text(side.capitalize())
    expect(row.get_by_text(lean.description)).to_be_visible()
    expect(row.locator(".scores li").first).to_have_text(f"{side.capitalize()}80%")
    place = row.locator(".scale").evaluate("scale => Number(scale.style.getPropertyValue('--share'))")
    assert list(scores)[int(place * 3)] == side
    leaning = report.locator(".verdict .chip.neutral", has_text="Leans").all_text_contents()
    assert leaning == [label for label in auto.badges(page).split(". ") if "Leans" in label]
    assert leaning == ([badge] if badge else [])


def test_fact_check_searches_are_plain_links_and_nothing_is_fetched(auto):
    report = auto.report(auto.open(SOUND, article_page("sound")))
    claims = auto.analysis(SOUND)["claims"]
    links = report.get_by_role("link", name="Search fact-checks")
    assert claims
    assert links.evaluate_all("links => links.map((link) => [link.getAttribute('href'), link.rel])") == [
        [claim["search_url"], "noreferrer"] for claim in claims
    ]
    assert (
        report.evaluate(
            "performance.getEntriesByType('resource').filter(({name}) => name.startsWith('http'))"
        )
        == []
    )


def test_the_publishers_community_is_drawn(shown):
    report, analysis = shown
    peers = analysis["publisher"]["community"]["peers"][:8]
    assert peers
    expect(report.locator(".peers li")).to_have_text(
        [f"{peer['domain']}, {peer['rating']}" for peer in peers]
    )


def test_a_bar_shows_its_sentences_on_hover_and_on_focus(shown):
    report, analysis = shown
    bars = analysis["topology"]["persistence"]["bars"]
    rows, sentences = report.locator(".bar"), report.locator(".behind .quote")
    expect(rows).to_have_count(len(bars))
    rows.last.hover()
    expect(sentences).to_have_text([text_of(analysis, span) for span in bars[-1]["spans"]])
    report.mouse.move(0, 0)
    rows.first.focus()
    expect(sentences).to_have_text([text_of(analysis, span) for span in bars[0]["spans"]])


def test_a_clicked_bar_keeps_its_sentences_while_the_pointer_moves_to_them(shown):
    report, _ = shown
    rows = report.locator(".bar")
    rows.first.click()
    rows.last.hover()
    expect(rows.first).to_have_attribute("aria-pressed", "true")
    report.locator(".behind").hover()
    rows.last.hover()
    expect(rows.last).to_have_attribute("aria-pressed", "true")


def test_the_map_shows_where_the_article_lands(shown, relay):
    report, analysis = shown
    expect(report.locator(".map .dot").first).to_be_visible()
    assert report.get_by_text("You are here", exact=True).count() == analysis["topology"]["map"]["placed"]
    link = report.get_by_role("link", name="Explore the full map").get_attribute("href")
    assert link.startswith(f"http://127.0.0.1:{relay.port}/map")


def test_an_unknown_publisher_is_drawn_calmly_and_nothing_is_green(auto):
    report = auto.report(auto.open(SOUND, article_page("sound")))
    red, _, blue = report.locator(".domain + .chip .shape").evaluate(CHANNELS)
    assert red <= blue
    assert report.locator(".verdict.warning, .verdict .warning").count() == 0
    looks = report.evaluate(f"""() => ["neutral", "info", "caution", "warning"].map((level) => {{
        const shape = Object.assign(document.createElement("span"), {{ className: `shape ${{level}}` }});
        document.body.append(shape);
        return [getComputedStyle(shape).clipPath, ({CHANNELS})(shape)];
    }})""")
    assert len({outline for outline, _ in looks}) == 4
    assert all(green < max(red, blue) for _, (red, green, blue) in looks)


def test_page_text_stays_text_and_saved_reports_drop_private_parts_of_the_address(auto):
    markup = story("misleading").replace("EXPOSED:", escape(MARKUP)).replace("Wake up", escape(MARKUP))
    page = auto.open(
        f"{MISLEADING}?token=SECRET", article_page("misleading", markup).replace("EXPOSED:", escape(MARKUP))
    )
    page.evaluate("location.hash = 'SECRET'")
    report = auto.report(page)
    assert MARKUP in report.text_content(".analysed .text")
    assert report.locator(".report :is(img, script)").count() == 0

    with report.expect_download() as download:
        report.get_by_role("button", name="Save").click()
    markup = download.value.path().read_text("utf-8")
    assert MISLEADING in markup
    assert "SECRET" not in markup
    saved = auto.open("https://files.test/report", markup)
    assert saved.locator("img, script").count() == 0
    assert saved.text_content(".report .verdict") == report.text_content(".verdict")
    assert saved.locator(".verdict > .shape").evaluate(CHANNELS) == report.locator(
        ".verdict > .shape"
    ).evaluate(CHANNELS)
