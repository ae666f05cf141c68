"""Marks on links, before the click."""

from urllib.parse import quote

from playwright.sync_api import expect

from tests.browser.reader import RELIABLE_SITE, SATIRE_SITE, UNRELIABLE_SITE
from training.extension.newspaper import newspaper_page

RESULTS = "https://search.example.com/results"
MARKED = "a:has([data-text-forensics-link])"
LINKS = {
    "unreliable": f"{UNRELIABLE_SITE}?session=SECRET#SECRET",
    "wrapped": f"https://www.google.com/url?q={quote(SATIRE_SITE, safe='')}",
    "reliable": RELIABLE_SITE,
    "shortened": "https://bit.ly/3abcdef",
    "partial match": "https://notinfowars.com.example.net/a",
    "numbered www": "https://www1.infowars.com/a",
    "internal": "/settings",
    **{f"other {n}": f"https://site{n}.example.net/" for n in range(600)},
}
PAGE = newspaper_page("".join(f'<div><a href="{href}">{name}</a></div>' for name, href in LINKS.items()))


def test_links_are_marked_in_batches_and_never_followed(auto):
    page = auto.open(RESULTS, PAGE)
    requests = []
    page.on("request", requests.append)
    assert auto.addresses_sent() == set()
    assert auto.relay.bodies("publishers") == []

    options = auto.options()
    options.check("#markLinks")

    expect(page.locator(MARKED)).to_have_count(3)
    assert page.locator(MARKED).evaluate_all("links => links.map((link) => link.text)") == [
        "unreliable",
        "wrapped",
        "numbered www",
    ]
    assert [len(body["urls"]) for body in auto.relay.bodies("publishers")] == [500, 106]
    assert "SECRET" not in str(auto.relay.sent)
    assert requests == []
    options.uncheck("#markLinks")
    expect(page.locator(MARKED)).to_have_count(0)


def test_marks_follow_links_that_are_added_or_reused(auto):
    auto.browser.store_settings(markLinks=True)
    page = auto.open(RESULTS, newspaper_page(""))
    page.evaluate(
        "href => { document.querySelector('main').innerHTML = `<a href=${href}>Story</a>` }", SATIRE_SITE
    )
    expect(page.locator(MARKED)).to_have_count(1)
    page.evaluate("href => { document.querySelector('main a').href = href }", RELIABLE_SITE)
    expect(page.locator(MARKED)).to_have_count(0)


def test_links_in_mail_and_on_paused_sites_are_not_sent(auto):
    auto.browser.store_settings(markLinks=True, pausedSites=["example.org"])
    auto.open("https://mail.example.com/inbox", PAGE)
    auto.open("https://search.example.org/results", PAGE)
    page = auto.open(RESULTS, newspaper_page(f'<a href="{SATIRE_SITE}">Story</a>'))
    expect(page.locator(MARKED)).to_have_count(1)
    assert auto.relay.bodies("publishers") == [{"urls": [SATIRE_SITE]}]
