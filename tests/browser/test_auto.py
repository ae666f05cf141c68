"""Badges that appear by themselves, and stay right as the page and the server change."""

import time

import pytest
from playwright.sync_api import expect

from tests.browser.reader import HIGHLIGHTED, MISLEADING, SATIRE_SITE, SOUND, UNRELIABLE_SITE
from training.extension.chromium import ALL_SITES
from training.extension.newspaper import article_page, example, newspaper_page, story

REPLACE_MAIN = "markup => { document.querySelector('main').innerHTML = markup }"
NEXT = "https://news.example.com/2026/02/the-next-story"


def test_the_welcome_page_finds_the_server_and_asks_for_site_access(reader):
    already_open = reader.open(MISLEADING, article_page("misleading"))
    welcome = reader.open(f"{reader.browser.origin}/options/welcome.html")
    expect(welcome.locator("#server")).to_contain_text("Connected")
    assert not reader.relay.sent

    welcome.get_by_role("button", name="Allow on all sites").click()

    expect(welcome.locator("#access")).to_contain_text("Site access is on")
    assert reader.badges(already_open)
    page = reader.open(SOUND, article_page("sound"))
    assert reader.analysis(SOUND)["credibility"]["label"] in reader.badges(page)
    assert page.evaluate(HIGHLIGHTED) == []


def test_when_access_is_refused_clicks_still_work(reader):
    welcome = reader.open(f"{reader.browser.origin}/options/welcome.html")
    # Headless Chromium cannot show the prompt, so give its answer.
    welcome.evaluate("void (chrome.permissions.request = async () => false)")
    welcome.get_by_role("button", name="Allow on all sites").click()
    expect(welcome.locator("#access")).to_contain_text("was not given")
    reader.open(MISLEADING, article_page("misleading"))
    page = reader.open(SOUND, article_page("sound"))
    reader.click(page)
    assert reader.badges(page)
    assert [body["url"] for body in reader.relay.bodies()] == [SOUND]


def test_revoked_access_also_stops_pages_that_are_already_open(auto):
    page = auto.open(SOUND, article_page("sound"))
    auto.badges(page)
    auto.browser.set_site_access(False)

    page.evaluate("url => history.pushState(null, '', url)", NEXT)
    page.evaluate(REPLACE_MAIN, story("satire"))
    auto.sees_no_badges(page)
    auto.click(auto.open(MISLEADING, article_page("misleading")))
    assert [body["url"] for body in auto.relay.bodies()] == [SOUND, MISLEADING]


def test_withdrawing_all_access_cuts_off_the_server_and_the_popup_offers_it_back(reader):
    for change in ("request", "remove"):
        reader.browser.home.evaluate(f"origins => chrome.permissions.{change}({{origins}})", ALL_SITES)
    page = reader.open(SOUND, article_page("sound"))
    try:
        popup = reader.browser.click_toolbar(page)
        assert "blocking the analyser" in popup.text(".status")
        popup.evaluate("chrome.permissions.request = (request) => { window.asked = request }")
        popup.evaluate("document.querySelector('.status button').click()")
        assert popup.evaluate("asked") == {"origins": ["http://127.0.0.1/*"]}
    finally:
        reader.browser.approve_prompts(["http://127.0.0.1/*"])
    reader.click(page)
    assert reader.badges(page)


def test_private_places_are_skipped_even_when_they_look_like_articles(auto):
    private = ["203.0.113.7", "[2001:db8::1]", "wiki", "wiki.acmecorp", "printer.local"]
    apps = ["mail.google.com", "docs.google.com", "outlook.office.com", "www.notion.so", "example.com/owa"]
    for host in private + apps:
        auto.open(f"https://{host}/2026/story", article_page("sound"))
    assert auto.addresses_sent() == set()


def test_private_windows_are_refused_by_the_page_and_by_the_background(auto):
    page = auto.open(SOUND, article_page("sound"))
    auto.badges(page)
    answers = auto.browser.home.evaluate(
        """async ([tabId, url]) => {
            const { accessTo } = await import("/background/access.js");
            const func = (inIncognitoContext) => {
                const value = { inIncognitoContext };
                Object.defineProperty(chrome, "extension", { value, configurable: true });
                return mayBeArticle();
            };
            const answers = [];
            for (const incognito of [false, true]) {
                const injection = { target: { tabId }, func, args: [incognito] };
                const [{ result }] = await chrome.scripting.executeScript(injection);
                answers.push([result, await accessTo({ url, incognito }, { pausedSites: [] })]);
            }
            return answers;
        }""",
        [auto.browser.tab_id(page), SOUND],
    )
    assert answers == [[True, "allowed"], [False, "not-allowed"]]


def test_front_pages_and_listings_get_no_badges(auto):
    cards = "".join(
        f'<article><h2><a href="/2026/story-{n}">{text[:60]}</a></h2><p>{text[:160]}…</p></article>'
        for n, text in enumerate(example("sound")[1] + example("satire")[1])
    )
    claim = '<meta property="og:type" content="article">'
    section = "https://news.example.com/harlow-bay-news/"
    auto.open("https://news.example.com/", newspaper_page(cards, claim))
    auto.open("https://news.example.com/sport/", newspaper_page(cards))
    page = auto.open(section, newspaper_page(cards, claim))
    assert not auto.analysis(section)["article"]["is_article"]
    assert auto.addresses_sent() == {section}
    assert auto.browser.overlay(page) is None
    assert auto.browser.toolbar(auto.browser.tab_id(page))[0] == ""


def test_shops_forums_and_manuals_are_not_sent_but_a_plain_story_is(auto):
    plain = newspaper_page(story("sound"))
    for place in ("example.com/products/kettle", "forum.example.com/a-long-thread", "example.com/docs/start"):
        auto.open(f"https://{place}", plain)
    product = '<script type="application/ld+json">{"@type": "Product"}</script>'
    auto.open("https://example.com/blue-steel-kettle", newspaper_page(story("sound"), product))
    auto.open("https://example.com/?utm_source=mail", plain)
    auto.open("https://example.com/?p=123", plain)
    assert auto.addresses_sent() == {"https://example.com/?p=123"}


def test_an_article_that_arrives_late_is_badged(auto):
    page = auto.open(SOUND, newspaper_page("<p>Loading…</p>"))
    assert auto.addresses_sent() == set()
    page.evaluate(REPLACE_MAIN, story("sound"))
    assert auto.badges(page)


def test_the_rest_of_an_article_is_analysed_when_it_loads(auto):
    paragraphs = example("sound")[1]
    rest = "".join(f"<p>{text}</p>" for text in paragraphs[4:])
    page = auto.open(SOUND, article_page("sound", story("sound").split("<p>Engineers")[0] + "</article>"))
    assert paragraphs[-1] not in auto.analysis(SOUND)["article"]["text"]
    page.evaluate("rest => document.querySelector('article').insertAdjacentHTML('beforeend', rest)", rest)
    auto.until(lambda: paragraphs[-1] in auto.analysis(SOUND)["article"]["text"])


def test_single_page_navigation_replaces_the_result(auto):
    page = auto.open(SOUND, article_page("sound"))
    tab = auto.browser.tab_id(page)
    auto.badges(page)

    page.evaluate("url => history.pushState(null, '', url)", NEXT)
    page.evaluate(REPLACE_MAIN, story("misleading"))
    auto.until(lambda: auto.analysis(NEXT)["article"]["title"] == example("misleading")[0])
    label = auto.analysis(NEXT)["credibility"]["label"]
    auto.until(lambda: label in auto.badges(page) and label in auto.browser.toolbar(tab)[1])

    page.evaluate("history.pushState(null, '', '/')")
    auto.sees_no_badges(page)
    auto.toolbar_shows(tab, "")


def test_infinite_scroll_follows_the_story_in_view(auto):
    page = auto.open(SOUND, article_page("sound", story("sound") + story("misleading")))
    first = auto.analysis(SOUND)["article"]
    assert first["title"] == example("sound")[0]
    assert "elites" not in first["text"]

    page.evaluate("document.querySelectorAll('article')[1].scrollIntoView()")
    auto.until(lambda: auto.analysis(SOUND)["article"]["title"] == example("misleading")[0])
    second = auto.analysis(SOUND)
    assert "councillors" not in second["article"]["text"]
    auto.until(lambda: second["credibility"]["label"] in auto.badges(page))


def test_each_tab_and_window_keeps_its_own_result(auto):
    satire = auto.open(SATIRE_SITE, article_page("satire"))
    satire_tab = auto.browser.tab_id(satire)
    auto.browser.home.evaluate("tabId => chrome.windows.create({tabId})", satire_tab)
    other = auto.open(UNRELIABLE_SITE, article_page("misleading"))
    other_tab = auto.browser.tab_id(other)
    auto.toolbar_shows(other_tab, "!")
    auto.toolbar_shows(satire_tab, "SAT")
    assert auto.browser.toolbar(auto.browser.tab_id(auto.browser.home))[0] == ""

    auto.browser.pages["https://www.infowars.com/"] = newspaper_page("")
    other.goto("https://www.infowars.com/")
    auto.toolbar_shows(other_tab, "")
    assert auto.browser.toolbar(satire_tab)[0] == "SAT"


@pytest.mark.parametrize("leave", ["history.pushState(null, '', '/')", "location.href = '/'"])
def test_a_reply_for_a_page_already_left_is_dropped(auto, leave):
    auto.relay.released.clear()
    auto.browser.pages["https://www.infowars.com/"] = newspaper_page("")
    page = auto.open(UNRELIABLE_SITE, article_page("misleading"))
    auto.until(auto.relay.bodies)
    with page.expect_navigation():
        page.evaluate(leave)
    auto.relay.released.set()
    auto.analysis(UNRELIABLE_SITE)

    assert auto.addresses_sent() == {UNRELIABLE_SITE}
    assert auto.browser.overlay(page) is None
    assert auto.browser.toolbar(auto.browser.tab_id(page))[0] == ""


def test_with_the_server_off_it_stays_quiet_and_recovers(auto):
    auto.relay.down = True
    page = auto.open(SATIRE_SITE, article_page("satire"))
    tab = auto.browser.tab_id(page)
    assert "not running" in auto.toolbar_shows(tab, "off")
    assert auto.browser.overlay(page) is None
    auto.relay.down = False
    auto.toolbar_shows(tab, "SAT")
    assert auto.badges(page)


def test_the_toolbar_stops_saying_off_when_the_server_is_back_but_refuses_the_page(auto):
    auto.relay.down = auto.relay.redirect = True
    tab = auto.browser.tab_id(auto.open(SOUND, article_page("sound")))
    auto.toolbar_shows(tab, "off")
    auto.relay.down = False
    assert "could not be analysed" in auto.toolbar_shows(tab, "")


def test_with_the_server_hung_it_gives_up_after_ten_seconds_and_recovers(auto):
    auto.relay.released.clear()
    started = time.monotonic()
    page = auto.open(SATIRE_SITE, article_page("satire"))
    tab = auto.browser.tab_id(page)
    assert "did not answer" in auto.toolbar_shows(tab, "off")
    assert time.monotonic() - started >= 10
    assert auto.browser.overlay(page) is None
    auto.relay.released.set()
    auto.toolbar_shows(tab, "SAT")


def test_a_page_that_never_stops_changing_is_sent_once_and_rarely_looked_at(auto):
    page = auto.open(SOUND, article_page("sound", after="<div id='ticker'></div>"))
    auto.badges(page)
    in_content_script = "tabId => chrome.scripting.executeScript({target: {tabId}, func: () => { %s }})"
    tab = auto.browser.tab_id(page)
    count_looks = "const look = mayBeArticle; self.looks = 0; mayBeArticle = () => (looks++, look());"
    auto.browser.home.evaluate(in_content_script % count_looks, tab)

    page.evaluate("""async () => {
        for (let frame = 0; frame < 120; frame++) {
            ticker.textContent = `Shares ${frame} `.repeat(20);
            await new Promise(requestAnimationFrame);
        }
    }""")

    [looks] = auto.browser.home.evaluate(in_content_script % "return looks;", tab)
    assert 0 < looks["result"] < 25
    assert len(auto.relay.bodies()) == 1
