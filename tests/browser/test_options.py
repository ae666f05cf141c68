"""The reader's settings."""

from playwright.sync_api import expect

from tests.browser.reader import HIGHLIGHTED, MISLEADING, SOUND, UNRELIABLE_SITE
from training.extension.newspaper import article_page

STORED = "chrome.storage.local.get('settings').then(({ settings }) => settings)"
# As the first release stores them, port aside. Never edit this: add a sample for each new format.
VERSION_1 = {
    "version": 1,
    "auto": "chosen",
    "chosenSites": ["example.com"],
    "pausedSites": ["example.org"],
    "hiddenBadges": ["lean", "tone"],
    "hiddenHighlights": ["words"],
    "markLinks": True,
    "ratings": {"example.net": "satire"},
}


def enter_site(options, form, typed):
    options.fill(f"#{form} input", typed)
    options.press(f"#{form} input", "Enter")


def test_version_1_settings_open_whole(reader, server):
    stored = {**VERSION_1, "port": server.port, "fromALaterRelease": [1]}
    reader.browser.store_settings(**stored)
    options = reader.options()
    expect(options.get_by_label("On sites I choose")).to_be_checked()
    expect(options.locator("#markLinks")).to_be_checked()
    expect(options.locator("#port")).to_have_value(str(server.port))
    expect(options.locator(".sites li")).to_contain_text(
        ["example.com", "example.org", "example.net: satire"]
    )
    unchecked = options.locator("[type=checkbox]:not(:checked)")
    assert unchecked.evaluate_all("boxes => boxes.map((box) => box.value)") == ["tone", "lean", "words"]

    options.uncheck("#markLinks")
    reader.until(lambda: options.evaluate(STORED) == {**stored, "markLinks": False})
    assert options.evaluate("chrome.storage.sync.get()") == {}


def test_badges_appear_only_on_chosen_sites(auto):
    options = auto.options()
    options.get_by_label("On sites I choose").check()
    enter_site(options, "chosenSites", " HTTPS://www.Example.NET/some/page ")
    expect(options.locator("#chosenSites li")).to_have_text(["example.netRemove"])
    auto.open(SOUND, article_page("sound"))
    auto.open("https://notexample.net/2026/story", article_page("sound"))
    assert auto.addresses_sent() == set()


def test_turning_badges_off_clears_open_pages(auto):
    page = auto.open(SOUND, article_page("sound"))
    tab = auto.browser.tab_id(page)
    auto.badges(page)
    auto.options().get_by_label("Nowhere").check()
    auto.sees_no_badges(page)
    auto.toolbar_shows(tab, "")


def test_a_site_is_paused_from_the_popup_and_resumed_in_the_options(auto):
    page = auto.open(SOUND, article_page("sound"))
    auto.badges(page)
    auto.report(page).get_by_label("Badges appear by themselves here").uncheck()
    auto.sees_no_badges(page)
    auto.relay.reset()
    page.reload()
    assert auto.addresses_sent() == set()
    auto.options().get_by_label("Remove news.example.com").click()
    assert auto.badges(page)


def test_the_popup_does_not_promise_badges_where_none_ever_appear(auto):
    report = auto.report(auto.open("https://mail.example.com/2026/story", article_page("sound")))
    expect(report.get_by_label("Your own rating")).to_be_visible()
    expect(report.get_by_label("Badges appear by themselves here")).to_be_hidden()


def test_hidden_badges_and_highlights_stay_off_the_page_but_not_the_toolbar(reader):
    options = reader.options()
    options.get_by_label("Verdict").uncheck()
    options.get_by_label("Loaded words").uncheck()
    reader.until(lambda: (options.evaluate(STORED) or {}).get("hiddenHighlights"))
    page = reader.open(UNRELIABLE_SITE, article_page("misleading"))
    labels = {badge["kind"]: badge["label"] for badge in reader.click(page)["badges"]}
    assert labels["publisher"] in reader.badges(page)
    assert labels["credibility"] not in reader.badges(page)
    assert labels["credibility"] in reader.toolbar_shows(reader.browser.tab_id(page), "!")
    reader.until(lambda: page.evaluate("CSS.highlights.size") == 4)
    assert "corrupt" not in page.evaluate(HIGHLIGHTED)


def test_the_readers_own_rating_is_shown_as_theirs(reader):
    page = reader.open(MISLEADING, article_page("misleading"))
    reader.click(page)
    report = reader.report(page)
    report.get_by_label("Your own rating").select_option("satire")
    expect(report.locator(".report")).to_contain_text("Your own rating: Satire")
    assert reader.relay.bodies()[-1]["reader_rating"] == "satire"
    assert "your" in reader.badges(page).lower()
    expect(reader.options().locator("#ratings li")).to_contain_text("blog.example.org: satire")


def test_the_port_is_a_setting_and_bad_entries_are_refused(reader, server):
    reader.relay.down = True
    options = reader.options()
    expect(options.locator("#server")).to_contain_text("not running")
    enter_site(options, "pausedSites", "not a site")
    assert "example.com" in options.evaluate("document.querySelector('#paused-site').validationMessage")
    options.fill("#port", "70000")
    options.press("#port", "Tab")
    expect(options.locator("#port")).to_be_focused()
    assert options.evaluate(STORED) is None

    options.fill("#port", str(server.port))
    options.press("#port", "Tab")
    expect(options.locator("#server")).to_contain_text("Connected")
