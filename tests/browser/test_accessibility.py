"""No axe-core violations in any view, light or dark."""

import pytest
from axe_playwright_python.sync_playwright import Axe

from tests.browser.reader import SOUND, UNRELIABLE_SITE
from training.extension.newspaper import article_page

pytestmark = pytest.mark.parametrize("scheme", ["light", "dark"])


def violations(page, scheme, within="html"):
    page.emulate_media(color_scheme=scheme)
    page.evaluate("document.querySelectorAll('details').forEach((details) => { details.open = true })")
    results = Axe().run(page, context=within).response
    assert results["passes"]
    return [
        (found["id"], node["html"], node["failureSummary"])
        for found in results["violations"]
        for node in found["nodes"]
    ]


def test_popup(auto, scheme):
    page = auto.open(UNRELIABLE_SITE, article_page("misleading"))
    report = auto.report(page)
    report.wait_for_selector(".map")
    assert violations(report, scheme) == []
    auto.relay.down = True
    report.reload()
    report.wait_for_selector(".status")
    assert violations(report, scheme) == []


def test_options_and_welcome_page(reader, scheme):
    reader.browser.store_settings(
        auto="chosen", chosenSites=["example.com"], ratings={"example.org": "mixed"}
    )
    assert violations(reader.options(), scheme) == []
    assert violations(reader.browser.home, scheme) == []


def test_overlay(auto, scheme):
    dark = "<style>body { background: #111; color: #eee }</style>"
    page = auto.open(SOUND, article_page("misleading", head=dark if scheme == "dark" else ""))
    auto.badges(page)
    # axe cannot enter a closed shadow root or read words drawn by CSS, so hand it both, with spaces between.
    auto.in_overlay(page, "void Object.defineProperty(this.host, 'shadowRoot', { value: this })")
    auto.in_overlay(
        page,
        """this.querySelectorAll("[data-words]").forEach((element) => {
            element.append(element.dataset.words, " ");
            delete element.dataset.words;
        })""",
    )
    assert violations(page, scheme, "html > div") == []


def test_paste_page(reader, server, scheme):
    page = reader.open(f"{server.url}/", server_port=server.port)
    page.click("[data-example=sound]")
    page.wait_for_selector(".map")
    assert violations(page, scheme) == []
