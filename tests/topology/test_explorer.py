import pytest
from playwright.sync_api import expect, sync_playwright

from textforensics import store
from textforensics.topology import news_map
from textforensics.topology.explorer import map_page, news_map_page
from training.pages.browser import CHROMIUM_ARGUMENTS, find_chromium


@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(
            executable_path=find_chromium(), channel="chromium", args=CHROMIUM_ARGUMENTS
        )


@pytest.fixture
def show(browser, tmp_path):
    """Opens markup from a file. The page must log no error and request nothing else."""
    page, errors, requests = browser.new_page(), [], []
    page.on("console", lambda message: errors.append(message.text))
    page.on("pageerror", lambda error: errors.append(error))
    page.on("request", lambda request: requests.append(request.url))

    def open_markup(markup, fragment=""):
        (tmp_path / "map.html").write_text(markup, "utf-8")
        page.goto((tmp_path / "map.html").as_uri() + fragment)
        return page

    yield open_markup
    page.close()
    assert errors == []
    assert len(requests) == 1


def test_hovering_describes_a_node_in_each_colouring(show):
    page, node = show(news_map_page()), news_map().nodes[-1]
    page.locator(".node > circle").last.hover()
    details = page.locator("#details")
    expect(details).to_contain_text(f"{node.size} articles")
    expect(details).to_contain_text(f"{int(100 * node.unreliable + 0.5)}% unreliable")
    page.get_by_label("Colour by").select_option(label="Subject")
    expect(details).to_contain_text(f"100% {node.region}")
    page.get_by_label("Colour by").select_option(index=2)
    expect(details).to_contain_text("Mean:")


def test_zooming_keeps_the_marked_node_under_the_pointer(show):
    page = show(news_map_page(), "#nodes=5,9999")
    expect(page.get_by_text("You are here")).to_be_visible()
    marked = page.locator(".here > circle")
    marked.hover()
    before = marked.bounding_box()
    page.mouse.wheel(0, -400)
    expect(page.locator("#map")).to_have_class("close")
    after = marked.bounding_box()
    assert after["width"] > 2 * before["width"]
    assert after["x"] + after["width"] / 2 == pytest.approx(before["x"] + before["width"] / 2, abs=4)


def test_markup_in_the_data_stays_text(show):
    hostile = "</script><img src=x onerror=alert(1)> $style"
    page = show(map_page(store.read_json("map.json") | {"title": hostile}))
    expect(page.locator("h1")).to_have_text(hostile)
    assert page.locator("img").count() == 0
