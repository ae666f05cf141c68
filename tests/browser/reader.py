"""What a reader does and sees, in the words that the tests use."""

from training.extension.newspaper import article_page

SOUND = "https://news.example.com/2026/02/harlow-bay-approves-flood-barrier"
MISLEADING = "https://blog.example.org/2026/02/the-truth-about-your-tap-water"
# Rated sites lend only their names: every page comes from the test.
SATIRE_SITE = "https://www.theonion.com/area-man-ready-to-explain-issue"
UNRELIABLE_SITE = "https://www.infowars.com/posts/the-truth-about-your-tap-water"
RELIABLE_SITE = "https://www.reuters.com/world/harlow-bay-approves-flood-barrier"

# Where the overlay is in a 1280 x 800 window. Its shadow root is closed, so no selector reaches it.
CARD = (1080, 750)
DISMISS = (1247, 733)
HIGHLIGHTED = "[...CSS.highlights.values()].flatMap((ranges) => [...ranges].map(String))"


def text_of(analysis, span):
    return analysis["article"]["text"][span["start"] : span["end"]]


class Reader:
    def __init__(self, browser, relay):
        self.browser = browser
        self.relay = relay
        self.open = browser.open
        self.report = browser.open_report
        self.until = browser.until

    def badges(self, page):
        return self.until(lambda: self.browser.overlay(page))

    def sees_no_badges(self, page):
        return self.until(lambda: self.browser.overlay(page) is None)

    def in_overlay(self, page, expression):
        """Evaluates with `this` as the closed shadow root, which the developer tools can reach."""
        with self.browser.session(page) as session:
            root = session.send("DOM.getDocument")["root"]["nodeId"]
            host = session.send("DOM.querySelector", {"nodeId": root, "selector": "html > div"})
            [shadow] = session.send("DOM.describeNode", host)["node"]["shadowRoots"]
            found = session.send("DOM.resolveNode", {"backendNodeId": shadow["backendNodeId"]})["object"]
            call = {"functionDeclaration": f"function () {{ return {expression} }}", "returnByValue": True}
            result = session.send("Runtime.callFunctionOn", {"objectId": found["objectId"], **call})
        assert "exceptionDetails" not in result
        return result["result"].get("value")

    def toolbar_shows(self, tab, mark):
        """Waits for the mark, and gives the tooltip."""
        return self.until(lambda: (state := self.browser.toolbar(tab))[0] == mark and state[1])

    def analysis(self, url):
        return self.until(lambda: self.relay.analysis_of(url))

    def click(self, page):
        """Gives the analysis behind the verdict."""
        self.browser.analyse_by_click(page)
        return self.relay.answered[-1][1]

    def options(self):
        page = self.open(f"{self.browser.origin}/options/options.html")
        page.wait_for_selector("#server .status")
        return page

    def addresses_sent(self):
        """Opens an article last and waits for its badges, by when any earlier page has had its turn."""
        control = "https://control.example.net/2026/02/a-later-story"
        self.badges(self.open(control, article_page("sound")))
        return {body["url"] for body in self.relay.bodies()} - {control}
