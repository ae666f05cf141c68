import pytest
from playwright.sync_api import expect

from tests.browser.reader import Reader
from tests.browser.relay import Relay
from training.extension.chromium import PATIENCE_SECONDS, chromium_with_extension

expect.set_options(timeout=PATIENCE_SECONDS * 1000)


@pytest.fixture(scope="package")
def running_relay(server):
    with Relay(server) as relay:
        yield relay
        relay.shutdown()


@pytest.fixture
def relay(running_relay):
    running_relay.reset()
    yield running_relay
    running_relay.reset()


# Not for the session: Playwright holds this thread's event loop, which other tests need.
@pytest.fixture(scope="package")
def chromium(running_relay):
    with chromium_with_extension(running_relay.port) as browser:
        browser.approve_prompts()
        yield browser


@pytest.fixture
def reader(chromium, relay):
    """A reader with default settings, who has given no site access."""
    errors = []

    def keep(event):
        errors.append(event.error)

    chromium.context.on("weberror", keep)
    yield Reader(chromium, relay)
    chromium.context.remove_listener("weberror", keep)
    for page in chromium.context.pages:
        if page is not chromium.home:
            page.close()
    chromium.set_site_access(False)
    chromium.home.evaluate("chrome.storage.local.clear()")
    assert not errors


@pytest.fixture
def auto(reader):
    """A reader who has given access to all sites."""
    reader.browser.set_site_access(True)
    return reader
