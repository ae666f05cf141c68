"""The paste page that the server shows at /."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

from training.extension.newspaper import example

TEXT = "\n\n".join(example("sound")[1])


@pytest.fixture
def paste(reader, server):
    return reader.open(f"{server.url}/", server_port=server.port)


def analyse(paste, text, address=""):
    paste.get_by_label("Article text").fill(text)
    paste.get_by_label("Address").fill(address)
    paste.get_by_role("button", name="Analyse").click()


@pytest.mark.parametrize("name", ["sound", "misleading", "satire"])
def test_each_example_gives_a_report(paste, name):
    with paste.expect_response("**/analyze") as response:
        paste.click(f"[data-example={name}]")
    credibility = response.value.json()["credibility"]
    assert credibility["verdict"] != "not_assessed"
    expect(paste.locator(".verdict h2")).to_have_text(credibility["label"])
    expect(paste.locator(".report > .title")).to_have_text(example(name)[0])
    expect(paste.locator(".map")).to_be_visible()


def test_an_address_rates_the_publisher_and_is_copied_without_its_private_parts(paste):
    analyse(paste, TEXT, "https://user:SECRET@www.reuters.com/world/story?id=SECRET#SECRET")
    expect(paste.locator(".domain")).to_have_text("reuters.com")
    paste.get_by_role("button", name="Copy").click()
    expect(paste.get_by_role("button", name="Copied", exact=True)).to_be_visible()
    paste.fill("#text", "")
    paste.press("#text", "ControlOrMeta+V")
    copied = paste.input_value("#text")
    assert "https://www.reuters.com/world/story\n" in copied
    assert paste.text_content(".caveat") in copied
    assert "SECRET" not in copied + paste.text_content("#result")


def test_a_finding_is_shown_in_the_analysed_text(paste):
    analyse(paste, f"🌊🌊 {TEXT}")
    finding = paste.locator(".quote:visible").last
    finding.click()
    expect(paste.locator(".analysed mark")).to_be_in_viewport()
    assert paste.text_content(".analysed mark") == finding.text_content()
    assert finding.text_content().rstrip('"').endswith(".")


@pytest.mark.parametrize(
    ("text", "address", "message"),
    [
        (" https://news.example.com/story\n", "", "pages are not fetched here"),
        ("www.example.com/story", "", "pages are not fetched here"),
        ("   ", "", "empty"),
        (TEXT, "not an address", "address cannot be read"),
    ],
    ids=["link", "link without scheme", "blank", "bad address"],
)
def test_bad_input_gets_a_message_that_names_the_cause(paste, text, address, message):
    analyse(paste, text, address)
    expect(paste.locator("#status")).to_contain_text(message)
    expect(paste.locator("#result")).to_be_hidden()


def test_an_example_says_so_when_the_server_has_stopped(paste):
    paste.route("**/*", lambda route: route.abort())
    paste.click("[data-example=sound]")
    expect(paste.locator("#status")).to_contain_text("is not running")


def test_it_prints_the_whole_report_without_the_form(paste):
    analyse(paste, TEXT)
    paste.wait_for_selector(".verdict")
    paste.emulate_media(media="print")
    expect(paste.locator("#form")).to_be_hidden()
    expect(paste.locator("#install")).to_be_hidden()
    assert paste.evaluate("document.querySelector('[data-signal=tone] p').checkVisibility()")


def test_it_names_the_extensions_folder(paste):
    assert (Path(paste.text_content("#install .command")) / "manifest.json").is_file()
