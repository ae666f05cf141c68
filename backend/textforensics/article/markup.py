"""Parses untrusted markup into a tree of bounded size, and takes the main text out of it."""

from collections.abc import Sized
from copy import copy

import trafilatura
from lxml import etree
from lxml.html import HtmlElement, HTMLParser
from trafilatura.settings import Extractor

from textforensics.article.repairs import PARAGRAPH_LENGTH, join_parts, running_text, sort_out_links
from textforensics.errors import InputError

_MAX_TAGS = 200_000
_MAX_DEPTH = 60
_MAX_ATTRIBUTE_WORK = 5_000_000
_SMALL_PAGE_BYTES = 100_000
# Trafilatura's time grows faster than the page, so beyond these the paragraphs are taken as they come.
_MAX_NODES = 12_000
_MAX_CHARACTERS = 400_000
# A block with this much running text, and this share of the page's, is plainly the story.
_STORY_CHARACTERS, _STORY_SHARE = 400, 0.6

_CONTROLS = bytes(code for code in range(32) if code not in b"\t\n\r")
_CONTROLS_TO_SPACES = bytes.maketrans(_CONTROLS, b" " * len(_CONTROLS))
_NEVER_TEXT = ("script", "style", "svg", "template", "iframe", "canvas", "textarea")
_FURNITURE = ("head", "nav", "footer", "aside", "select", "button", "noscript")
_BLOCKS = ("p", "div", "li", "tr", "br", "blockquote", "section", "article", "h1", "h2", "h3", "h4", "pre")
_TOO_DEEP = etree.XPath("/*" * _MAX_DEPTH)
_COUNT = etree.XPath("count(//*)")
_THOROUGH = Extractor(output_format="python", comments=False)
_QUICK = Extractor(output_format="python", comments=False, fast=True)


def parse(html: str) -> HtmlElement:
    markup = html.encode(errors="replace").translate(_CONTROLS_TO_SPACES)
    if markup.count(b"<") > _MAX_TAGS:
        markup = b"<".join(markup.split(b"<", _MAX_TAGS)[:-1])
    if len(markup) > _SMALL_PAGE_BYTES:
        etree.fromstring(markup, HTMLParser(encoding="utf-8", huge_tree=True, target=_AttributeLimit()))
    # A parser is not thread-safe, and costs next to nothing.
    parser = HTMLParser(
        encoding="utf-8", remove_comments=True, remove_pis=True, collect_ids=False, huge_tree=True
    )
    parser.set_element_class_lookup(etree.ElementDefaultClassLookup(element=HtmlElement))
    tree = etree.fromstring(markup, parser)
    return parser.makeelement("html") if tree is None else tree


class _AttributeLimit:
    """A first pass that builds nothing: libxml2 takes quadratic time to give an element its attributes."""

    def __init__(self) -> None:
        self._work = 0

    def start(self, _tag: str, attributes: Sized) -> None:
        self._work += len(attributes) ** 2
        if self._work > _MAX_ATTRIBUTE_WORK:
            raise InputError("The markup has far more attributes than any real page. Send its text instead.")

    def close(self) -> None:
        pass


def simplify(tree: HtmlElement) -> None:
    """Drops what holds no text, and flattens what is nested deeper than any real layout."""
    etree.strip_elements(tree, *_NEVER_TEXT, with_tail=False)
    for element in _TOO_DEEP(tree):
        etree.strip_tags(element, "*")


def main_text(tree: HtmlElement) -> str:
    if _COUNT(tree) > _MAX_NODES or len(tree.text_content()) > _MAX_CHARACTERS:
        return _long_paragraphs(tree)
    sort_out_links(tree)
    join_parts(tree)
    return _plain_story(tree) or _extract(tree, _THOROUGH)


def _plain_story(tree: HtmlElement) -> str:
    """Trafilatura without its second opinions, in half the time, where that finds the one obvious story."""
    prose = running_text(tree)
    longest = max(prose.values(), default=0)
    if longest < _STORY_CHARACTERS or longest <= _STORY_SHARE * prose.total():
        return ""
    tree = copy(tree)
    etree.strip_elements(tree, *_FURNITURE, with_tail=False)
    text = _extract(tree, _QUICK)
    return text if 0.9 <= len(text) / longest <= 1.5 else ""


def _extract(tree: HtmlElement, options: Extractor) -> str:
    document = trafilatura.bare_extraction(tree, options=options)
    lines = (getattr(document, "text", None) or "").split("\n")
    return "\n".join(filter(None, map(str.strip, lines)))


def _long_paragraphs(tree: HtmlElement) -> str:
    etree.strip_elements(tree, *_FURNITURE, with_tail=False)
    pieces = []
    for event, element in etree.iterwalk(tree, events=("start", "end")):
        pieces += [
            "\0" * (element.tag in _BLOCKS),
            (element.text if event == "start" else element.tail) or "",
        ]
    lines = (" ".join(line.split()) for line in "".join(pieces).split("\0"))
    return "\n".join(line for line in lines if len(line) >= PARAGRAPH_LENGTH)
