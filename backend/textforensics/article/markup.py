"""Parses untrusted markup into a tree of bounded size, and takes the main text out of it."""

import re
from itertools import islice

import trafilatura
from lxml import etree
from lxml.html import HtmlElement, HTMLParser
from trafilatura.settings import Extractor

from textforensics.article.repairs import join_parts, sort_out_links

_MAX_TAGS = 200_000
_MAX_DEPTH = 60
# Trafilatura's time grows faster than the page, so beyond these the paragraphs are taken as they come.
_MAX_NODES = 12_000
_MAX_CHARACTERS = 400_000

_TAG_START = re.compile(rb"<[a-zA-Z]")
_NOT_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")
_NEVER_TEXT = ("script", "style", "svg", "template", "iframe", "canvas", "textarea")
_FURNITURE = ("head", "nav", "footer", "aside", "select", "button", "noscript")
_BLOCKS = ("p", "div", "li", "tr", "br", "blockquote", "section", "article", "h1", "h2", "h3", "h4", "pre")
_TOO_DEEP = etree.XPath("/*" * _MAX_DEPTH)
_COUNT = etree.XPath("count(//*)")
_OPTIONS = Extractor(output_format="python", comments=False)


def parse(html: str) -> HtmlElement:
    markup = _NOT_XML.sub(" ", html).encode(errors="replace")
    if markup.count(b"<") > _MAX_TAGS:
        surplus = next(islice(_TAG_START.finditer(markup), _MAX_TAGS, None), None)
        markup = markup[: surplus.start()] if surplus else markup
    # A parser is not thread-safe, and costs next to nothing.
    parser = HTMLParser(
        encoding="utf-8", remove_comments=True, remove_pis=True, collect_ids=False, huge_tree=True
    )
    parser.set_element_class_lookup(etree.ElementDefaultClassLookup(element=HtmlElement))
    tree = etree.fromstring(markup, parser)
    return parser.makeelement("html") if tree is None else tree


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
    document = trafilatura.bare_extraction(tree, options=_OPTIONS)
    lines = (getattr(document, "text", None) or "").split("\n")
    return "\n".join(filter(None, map(str.strip, lines)))


def _long_paragraphs(tree: HtmlElement) -> str:
    etree.strip_elements(tree, *_FURNITURE, with_tail=False)
    for block in tree.iter(*_BLOCKS):
        block.text, block.tail = f"\u2029{block.text or ''}", f"\u2029{block.tail or ''}"
    return "\n".join(
        " ".join(line.split()) for line in tree.text_content().split("\u2029") if len(line) >= 80
    )
