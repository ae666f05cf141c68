import pytest

from tests.samples import HEADLINE, PARAGRAPHS, TEXT, page, paragraphs
from textforensics.article import read_article

CONSENT = (
    "We value your privacy. We and our partners use cookies to show you personalised ads and to measure how "
    "the site is used. Choose Accept all to agree, or manage your preferences at any time."
)
TEASER = f"<article><h1>{HEADLINE}</h1>{paragraphs(PARAGRAPHS[:2])}</article>"
NOT_FREE = '<script type="application/ld+json">{"@type":"NewsArticle","isAccessibleForFree":"False"}</script>'


@pytest.mark.parametrize(
    ("html", "obstacle"),
    [
        (page(TEASER, after="<div class='paywall'>Subscribe to continue reading.</div>"), "paywall"),
        (page(TEASER, after="<div role='dialog'>Already a subscriber? Sign in.</div>"), "paywall"),
        (page(TEASER, head=NOT_FREE), "paywall"),
        (page(f"<h1>Before you continue</h1><p>{CONSENT}</p>"), "consent_wall"),
        (page("", after=f"<div role='dialog'><p>{CONSENT}</p></div>"), "consent_wall"),
        (page("<p>Verifying you are human. Enable JavaScript and cookies to continue.</p>"), "consent_wall"),
        (page().replace("<html", "<html class='translated-ltr'"), "translated"),
        (page().replace("<h1", "<h1 _msttexthash='1'"), "translated"),
    ],
)
def test_obstacles_are_recognised(html, obstacle):
    assert read_article(html=html).obstacle == obstacle


def test_a_pasted_teaser_is_recognised():
    assert read_article(text=f"{PARAGRAPHS[0]}\nThis article is for subscribers only.").obstacle == "paywall"


def test_a_subscriber_who_sees_the_whole_story_has_no_obstacle():
    lines = [f"{line} ({part})" for part in range(3) for line in PARAGRAPHS]
    assert read_article(html=page(paragraphs(lines), head=NOT_FREE)).obstacle is None


def test_a_consent_dialog_over_the_story_is_ignored():
    dialog = f"<div role='dialog'>{paragraphs([CONSENT] * 12)}</div>"
    article = read_article(html=page(after=dialog))
    assert (article.text, article.obstacle) == (TEXT, None)


def test_a_report_on_cookie_notices_is_not_a_wall():
    report = "The regulator said that “We use cookies” and “Accept all” notices mislead our readers."
    assert read_article(text=report).obstacle is None
