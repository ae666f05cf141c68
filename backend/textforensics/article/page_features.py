"""What sets articles apart from other pages: their address, metadata, layout and wording."""

import re
from collections import Counter
from collections.abc import Iterable
from itertools import islice
from math import log1p

from lxml import etree
from lxml.html import HtmlElement

from textforensics.article import page_cues as cues
from textforensics.article.page import Page
from textforensics.article.repairs import running_text

Features = dict[str, float]

_MAX_ELEMENTS = 6000
_LONG_LINE = 150
_TAGS = ("article", "time", "code", "pre", "blockquote", "input")
_CLASS_NAMES = etree.XPath("//@class", smart_strings=False)
_WORD = re.compile(r"[^\W\d_]+")
_SCHEMA_TYPE = re.compile(r'"@type"\s*:\s*\[?\s*"(\w+)')
_MONTH = r"(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]{0,6}\.?"
_DATE = re.compile(rf"\b{_MONTH} \d\d?\b|\b\d\d?(?:st|nd|rd|th)? {_MONTH} \d|\d[/.-]\d\d?[/.-]\d\d|\w ago\b")
_BYLINE = re.compile(r"\b(?:[Bb]y|BY|Author):? [A-Z]")
_PRICE = re.compile(r"[$£€₹] ?\d[\d,]*\.\d\d\b")


def page_features(page: Page) -> Features:
    body = page.tree.find("body")
    visible = "" if body is None else " ".join(" ".join(body.itertext())[:150_000].split())
    parts = {
        "url": _address(page),
        "meta": _metadata(page),
        "layout": _layout(page),
        "page": _surroundings(page, visible),
        "text": _wording(page),
    }
    layout, text = parts["layout"], parts["text"]
    # Whatever its style: a rant on a home-made site must be judged, not passed over as "no article".
    layout["plain_story"] = (
        parts["page"]["text_share"] > 0.6
        and layout["run_share"] > 0.6
        and text["sentence_lines"] > 0.6
        and not layout["tag_code"]
    )
    return {f"{part}.{name}": float(value) for part, found in parts.items() for name, value in found.items()}


def _groups(words: Iterable[str], vocabulary: dict[str, str]) -> Counter[str]:
    return Counter(filter(None, map(vocabulary.get, words)))


def _address(page: Page) -> Features:
    # The paths on an IP address or a local name follow no publisher's habits.
    if not re.search(r"\.[a-z]", page.address.hostname or ""):
        return {}
    path = re.sub(r"(?:/index)?\.\w{2,5}$", "", page.address.path.lower())
    segments = [segment for segment in path.split("/") if segment]
    slug = max((_WORD.findall(segment) for segment in segments), key=len, default=[])
    has_number = re.search(r"\d{5}", f"{path} {page.address.query}") is not None
    kinds = _groups(segments[:-1], cues.PATH_WORDS) + _groups(
        (page.address.hostname or "").split(".")[:-2], cues.HOST_WORDS
    )
    return {
        **dict.fromkeys(kinds, 1),
        "ends_in_section": bool(segments) and segments[-1] in cues.SECTIONS and not has_number,
        "front": not segments and not page.address.query,
        "short_slug": len(slug) <= 2 and not has_number,
        "slug_words": min(len(slug), 8) / 4,
        "dated": re.search(r"/(?:19|20)\d\d[/-]?(?:\d\d?|[a-z]{3})[/-]", path) is not None,
        "numbered": has_number,
    }


def _metadata(page: Page) -> Features:
    microdata = (value.rpartition("/")[2] for value in page.tree.xpath("//@itemtype")[:100])
    kind = page.metadata.get("og:type", "").lower()
    names = " ".join(page.metadata)
    return {
        **dict.fromkeys(_groups([*_SCHEMA_TYPE.findall(page.linked_data), *microdata], cues.SCHEMA_TYPES), 1),
        "og_article": kind == "article",
        "og_other": kind not in ("", "article"),
        "og_product": "product" in kind,
        "published": re.search("publish(?:ed|_?date)|pub_?-?date", names) is not None,
        "dated": '"datePublished"' in page.linked_data,
        "section": "article:section" in names or "article:tag" in names or "news_keywords" in names,
        "author": "author" in names or '"author"' in page.linked_data,
    }


def _layout(page: Page) -> Features:
    tags = Counter(element.tag for element in islice(page.tree.iter(*_TAGS), _MAX_ELEMENTS))
    names = Counter(_CLASS_NAMES(page.tree)[:_MAX_ELEMENTS])
    prose = running_text(page.tree)
    teasers = sum(
        size for block, size in islice(prose.items(), 500) if size < 500 and _has_linked_heading(block)
    )
    classes: Counter[str] = Counter()
    for name, count in names.items():
        words = cues.CLASS_WORDS.keys() & _WORD.findall(name[:200].lower())
        for group in {cues.CLASS_WORDS[word] for word in words}:
            classes[group] += count
    return {
        **{f"class_{group}": log1p(count) / 2 for group, count in classes.items()},
        **{f"tag_{tag}": log1p(tags[tag]) / 2 for tag in _TAGS},
        "password": page.tree.find(".//input[@type='password']") is not None,
        "longest_run": log1p(min(max(prose.values(), default=0), 4000) / 300),
        "run_share": max(prose.values(), default=0) / (prose.total() + 200),
        "runs": log1p(len(prose)) / 2,
        "teasers": teasers / (prose.total() + 200),
    }


def _has_linked_heading(block: HtmlElement) -> bool:
    """Whether the block, or the small card around it, carries the title of another page."""
    card = block if (parent := block.getparent()) is None or len(parent) > 4 else parent
    nearby = (element for element in islice(card.iter(), 20) if element.tag in ("h2", "h3", "h4"))
    return any(
        title.find("a") is not None or next(title.iterancestors("a"), None) is not None for title in nearby
    )


def _surroundings(page: Page, visible: str) -> Features:
    opening = next((line[:40] for line in page.text.split("\n") if len(line) >= 100), page.text[:40])
    start = max(visible.find(" ".join(opening.split())), 0)
    headline_at = visible.rfind(page.headline[:40], 0, start + 1) if page.headline else -1
    anchor = start if headline_at < 0 else headline_at + len(page.headline)
    credits = visible[max(anchor - len(page.headline) - 80, 0) : anchor + 400]
    lowered = visible.lower()
    dates_below = len(_DATE.findall(lowered[anchor : anchor + 2500]))
    return {
        **{
            group: log1p(sum(phrase in lowered for phrase in phrases.split("|")))
            for group, phrases in cues.CONTROL_PHRASES.items()
        },
        "read_more": log1p(lowered.count("read more") + lowered.count("continue reading")) / 2,
        "text_share": min(len(page.text) / (len(visible) + 1), 1),
        "headline_above": headline_at >= 0,
        "byline": _BYLINE.search(credits) is not None,
        "date": _DATE.search(credits.lower()) is not None,
        "one_date": dates_below in (1, 2),
        "many_dates": dates_below > 3,
        "stamp": re.search(r"min(?:ute)?s? read|updated|published|posted", credits.lower()) is not None,
    }


def _wording(page: Page) -> Features:
    text = page.text[:6000]
    lines = text.split("\n")
    lowered = text.lower()
    words = _WORD.findall(lowered)
    headline = _WORD.findall(page.headline.lower())
    per_hundred = 100 / (len(words) + 30)
    return {
        **{group: log1p(count * per_hundred) for group, count in _groups(words, cues.TEXT_WORDS).items()},
        "length": log1p(min(len(text), 3000) / 200),
        "long_lines": sum(len(line) for line in lines if len(line) >= _LONG_LINE) / (len(text) + 1),
        "sentence_lines": sum(line.endswith((".", "!", "?", "”", '"', "。")) for line in lines) / len(lines),
        "cut_lines": log1p(sum(line.endswith(("…", "...", "…]", "more", "More")) for line in lines)),
        "quotations": log1p((text.count("“") + text.count('"') / 2) * per_hundred),
        "capitals": sum(map(str.istitle, text.split())) * per_hundred / 25,
        "dates": log1p(len(_DATE.findall(lowered)) * per_hundred),
        "prices": log1p(len(_PRICE.findall(text)) * per_hundred),
        "headline_words": min(len(headline), 10) / 5,
        **dict.fromkeys(_groups(headline, cues.HEADLINE_WORDS), 1),
        "headline_asks": page.headline.endswith("?"),
    }
