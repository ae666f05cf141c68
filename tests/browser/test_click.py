"""The main job: a toolbar click gives badges on the page and the analysis in the popup."""

import json

import pytest

from tests.browser.reader import HIGHLIGHTED, MISLEADING, SATIRE_SITE, SOUND, UNRELIABLE_SITE
from textforensics import __version__
from textforensics.paths import BUNDLED_EXTENSION
from training.extension.newspaper import article_page, example, newspaper_page

SPANISH = (
    "El ayuntamiento aprobó el martes la construcción de una barrera contra las inundaciones en el río. "
    "Las obras comenzarán en abril y durarán unos treinta meses, según el informe de la semana pasada. "
)


def test_a_click_gives_badges_highlights_and_the_report(reader, server):
    browser = reader.browser
    browser.store_settings(port=server.port)
    page = reader.open(UNRELIABLE_SITE, article_page("misleading"))
    tab = browser.tab_id(page)
    assert browser.overlay(page) is None

    popup = browser.click_toolbar(page)

    verdict = popup.text(".verdict h2")
    headline, paragraphs = example("misleading")
    assert "misinformation" in verdict.lower()
    assert "fact" in popup.text(".verdict .caveat")
    assert popup.text(".reasons li")
    assert popup.text(".domain") == "infowars.com"
    assert popup.text(".analysed h3") == headline
    assert popup.text(".analysed .text").split("\n")[-len(paragraphs) :] == paragraphs
    assert verdict in reader.badges(page)
    assert verdict in reader.toolbar_shows(tab, "!")
    reader.until(lambda: "corrupt" in page.evaluate(HIGHLIGHTED))
    assert not reader.relay.sent


def test_satire_has_its_own_label_and_is_no_warning(reader):
    page = reader.open(SATIRE_SITE, article_page("satire"))
    analysis = reader.click(page)
    assert analysis["credibility"]["verdict"] == "satire"
    assert "satire" in reader.toolbar_shows(reader.browser.tab_id(page), "SAT").lower()
    assert "misinformation" not in reader.badges(page).lower()
    assert reader.report(page).locator(".verdict.warning").count() == 0


def test_a_short_post_from_a_fabricator_is_flagged_on_the_toolbar(reader):
    page = reader.open(
        UNRELIABLE_SITE, article_page("misleading", "<article><p>You will not believe it.</p></article>")
    )
    reader.click(page)
    assert "unreliable" in reader.toolbar_shows(reader.browser.tab_id(page), "–!")


@pytest.mark.parametrize(
    ("text", "obstacle"),
    [
        ("The council voted on Tuesday to build a barrier at the mouth of the river. " * 2, "too_short"),
        (SPANISH * 8, "not_english"),
    ],
    ids=["too short", "not English"],
)
def test_text_that_cannot_be_judged_gets_the_servers_explanation(reader, text, obstacle):
    page = reader.open(SOUND, article_page("sound", f"<article><h1>Barrier</h1><p>{text}</p></article>"))
    popup = reader.browser.click_toolbar(page)
    shown = popup.text(".verdict")
    credibility = reader.analysis(SOUND)["credibility"]
    assert credibility["obstacle"] == obstacle
    assert credibility["description"] in shown


def health(**changes):
    return json.dumps(
        {"name": "textforensics", "status": "ready", "version": __version__, **changes}
    ).encode()


@pytest.mark.parametrize(
    ("failure", "message", "next_step"),
    [
        ({"down": True}, "is not running", "textforensics serve --port"),
        ({"health": health(status="loading")}, "is starting", "a few seconds"),
        ({"health": health(version="99.0.0")}, "versions do not match", "Reload the extension"),
        ({"health": health(version="0.0.1")}, "versions do not match", "Upgrade"),
        ({"health": health(name="something else")}, "Another program", "free port"),
        ({"health": b"<h1>It works!</h1>"}, "Another program", "free port"),
    ],
    ids=["off", "loading", "newer", "older", "other product", "not JSON"],
)
def test_each_failure_has_a_next_step_sends_nothing_and_clears_by_itself(reader, failure, message, next_step):
    vars(reader.relay).update(failure)
    page = reader.open(SOUND, article_page("sound"))
    tab = reader.browser.tab_id(page)
    popup = reader.browser.click_toolbar(page)
    assert message in popup.text(".status strong")
    assert next_step in popup.text(".status")
    assert message in reader.toolbar_shows(tab, "off")
    assert not reader.relay.sent

    reader.relay.reset()
    assert popup.text(".verdict h2") in reader.badges(page)


def test_a_redirect_cannot_carry_the_text_away(reader):
    reader.relay.redirect = True
    popup = reader.browser.click_toolbar(reader.open(SOUND, article_page("sound")))
    assert "could not be analysed" in popup.text(".status")
    assert [path for path, _ in reader.relay.sent] == ["/api/v1/analyze"]


def test_a_browser_page_is_reported_as_unreadable(reader):
    page = reader.browser.context.new_page()
    page.goto("chrome://version/")
    popup = reader.browser.click_toolbar(page)
    assert "cannot be read" in popup.text(".status")
    assert popup.text("#paste:not([hidden])")


def test_a_click_on_a_front_page_says_that_it_is_not_an_article(reader):
    teasers = "".join(
        f'<h2><a href="/news/{n}">{text[:70]}</a></h2>' for n, text in enumerate(example("sound")[1])
    )
    page = reader.open("https://news.example.com/", newspaper_page(teasers))
    assert reader.click(page)["credibility"]["verdict"] == "not_assessed"
    reader.toolbar_shows(reader.browser.tab_id(page), "–")


def test_a_selection_is_analysed_from_the_context_menu(reader):
    text = " ".join(example("misleading")[1][:4])
    with reader.browser.context.expect_page() as opened:
        # Headless Chromium draws no menu, so raise the event that choosing the item would.
        reader.browser.worker.evaluate(
            "selectionText => chrome.contextMenus.onClicked.dispatch({selectionText})", text
        )
    window = opened.value
    window.wait_for_selector(".verdict")
    assert reader.relay.bodies() == [{"text": text}]
    assert window.url.endswith("?selection")
    assert window.evaluate("chrome.storage.session.get()") == {}
    # Rejects when there is no such item.
    window.evaluate("chrome.contextMenus.update('selection', {})")


def test_the_shortcut_is_bound_to_the_popup(reader):
    [command] = reader.browser.home.evaluate("chrome.commands.getAll()")
    assert command["name"] == "_execute_action"
    assert command["shortcut"].endswith("F")


def test_a_click_gives_access_to_that_page_only(reader):
    page = reader.open(MISLEADING, article_page("misleading"))
    reader.click(page)
    other = reader.open(SOUND, article_page("sound"))
    assert (
        reader.browser.home.evaluate(
            "id => chrome.tabs.get(id).then((tab) => tab.url)", reader.browser.tab_id(other)
        )
        is None
    )


def test_the_manifest_matches_the_backend_and_demands_no_sites_at_install():
    manifest = json.loads((BUNDLED_EXTENSION / "manifest.json").read_text("utf-8"))
    assert manifest["version"] == __version__
    assert manifest["host_permissions"] == ["http://127.0.0.1/*"]
    assert not {"content_scripts", "web_accessible_resources", "externally_connectable"} & set(manifest)
