"""A web page: its main text, its headline and what it says about itself."""

import re
from dataclasses import dataclass
from itertools import islice
from urllib.parse import SplitResult, urlsplit

from lxml.html import HtmlElement

from textforensics.article.markup import main_text, parse, simplify
from textforensics.article.model import Obstacle
from textforensics.article.obstacles import TEASER_WORDS, wall_in
from textforensics.article.plain import one_line, sample_evenly, tidy
from textforensics.article.repairs import drop_dialogs
from textforensics.article.titles import choose_headline, without_headline

_EMPTY_PAGE_WORDS = 40
_NOT_FREE = re.compile(r'"isAccessibleForFree"\s*:\s*"?false', re.IGNORECASE)


@dataclass(frozen=True)
class Page:
    tree: HtmlElement
    address: SplitResult
    metadata: dict[str, str]
    """The `<meta>` values, by lower-case name."""
    linked_data: str
    """The JSON-LD, unparsed: much of it is not valid JSON."""
    headline: str
    text: str
    sampled: bool
    overlay_text: str

    @property
    def obstacle(self) -> Obstacle | None:
        if self._is_translated:
            return "translated"
        words = len(self.text.split())
        if words > TEASER_WORDS:
            return wall_in(self.text)
        wall = wall_in(self.text or self.headline, f"{self._text_after_article} {self.overlay_text[:2000]}")
        if not wall and words < _EMPTY_PAGE_WORDS:
            wall = wall_in(f"{self.headline} {self.text} {self.overlay_text[:1000]}")
        return wall or ("paywall" if _NOT_FREE.search(self.linked_data) else None)

    @property
    def _is_translated(self) -> bool:
        """By Chrome, by Edge, or through Google's translation proxy."""
        return (
            "translated-" in self.tree.get("class", "")
            or self.tree.find(".//*[@_msttexthash]") is not None
            or (self.address.hostname or "").endswith(".translate.goog")
        )

    @property
    def _text_after_article(self) -> str:
        everything = " ".join(" ".join(self.tree.itertext())[:200_000].split())
        last_words = self.text.split()[-4:]
        return everything.rpartition(" ".join(last_words))[2][:400] if last_words else ""


def read_page(html: str, url: str | None, title: str = "") -> Page:
    tree, address = parse(html), _split(url)
    metadata = {
        (meta.get("property") or meta.get("name") or meta.get("itemprop") or "").lower(): meta.get(
            "content", ""
        )
        for meta in reversed(list(islice(tree.iter("meta"), 500)))
    }
    scripts = islice(tree.iterfind(".//script[@type='application/ld+json']"), 50)
    linked_data = "\n".join((script.text or "")[:100_000] for script in scripts)
    simplify(tree)
    overlay_text = drop_dialogs(tree)
    tab_title = _short(tree.findtext(".//title") or "")
    # A caller that passes the tab's title has named no headline of its own.
    headline = title if title and title != tab_title else _headline(tree, metadata, tab_title, address)
    text, sampled = sample_evenly(main_text(tree))
    return Page(
        tree,
        address,
        metadata,
        linked_data,
        headline,
        without_headline(tidy(text), headline),
        sampled,
        overlay_text,
    )


def _headline(tree: HtmlElement, metadata: dict[str, str], tab_title: str, address: SplitResult) -> str:
    headings = [
        _short(heading.text_content()) for tag in ("h1", "h2") for heading in islice(tree.iter(tag), 20)
    ]
    titles = [_short(metadata.get("og:title", "")), _short(metadata.get("twitter:title", "")), tab_title]
    host = (address.hostname or "").removeprefix("www.")
    sites = [_short(metadata.get("og:site_name", "")), host, host.partition(".")[0]]
    return choose_headline(*([text for text in texts if text] for texts in (headings, titles, sites)))


def _short(text: str) -> str:
    return one_line(text.strip()[:1000])


def _split(url: str | None) -> SplitResult:
    try:
        return urlsplit((url or "")[:2000])
    except ValueError:
        return urlsplit("")
