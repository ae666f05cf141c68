"""Changes to a page's tree that keep trafilatura from its usual mistakes."""

import re
from collections import Counter

from lxml import etree
from lxml.html import HtmlElement

PARAGRAPH_LENGTH = 80
_LEVELS_BETWEEN_PARTS = 3
_DIALOGS = etree.XPath(
    "//body//*[self::dialog or @role='dialog' or @role='alertdialog' or @aria-modal='true']"
)
_CONSENT_NAMES = re.compile(
    r"consent|cookie-?(?:banner|notice|bar|law|wall)|gdpr|onetrust|didomi|\bcmp\b", re.I
)
_NAMED_BLOCKS = etree.XPath("//body/*[@id or @class] | //body/*/*[@id or @class]")
_PLUG = re.compile(
    r"\W*(?:(?:read|see|watch) (?:more|also|next)|also read|related|more|recommended)[\w ]{0,9}:", re.I
)


def drop_dialogs(tree: HtmlElement) -> str:
    """Removes consent notices and other overlays, and returns their text."""
    named = (block for block in _NAMED_BLOCKS(tree) if _CONSENT_NAMES.search(_names(block)))
    # Some sites open the article itself in a dialog, or mark the whole page with the state of consent.
    overlays = [block for block in (*_DIALOGS(tree)[:50], *named) if not _holds_story(block)]
    text = " ".join(" ".join(overlay.itertext()) for overlay in overlays[:50])
    for overlay in overlays:
        overlay.clear(keep_tail=True)
    return text


def sort_out_links(tree: HtmlElement) -> None:
    """Removes paragraphs that only advertise another story, and keeps a linked sentence from that fate."""
    for paragraph in tree.findall(".//p"):
        if (link := paragraph.find(".//a")) is None:
            continue
        text = paragraph.text_content().strip()
        is_all_link = text == link.text_content().strip()
        if len(text) < 250 and (_PLUG.match(text) or (is_all_link and text.isupper())):
            paragraph.clear(keep_tail=True)
        elif is_all_link and text.endswith((".", ".”", '."')) and _is_beside_paragraph(paragraph):
            etree.strip_tags(paragraph, "a")


def _is_beside_paragraph(element: HtmlElement) -> bool:
    return any(other is not None and other.tag == "p" for other in (element.getprevious(), element.getnext()))


def running_text(tree: HtmlElement) -> Counter[HtmlElement]:
    """For each block, the characters in its own paragraphs, short ones aside."""
    prose: Counter[HtmlElement] = Counter()
    for paragraph in tree.iter("p"):
        if (length := len(paragraph.text_content())) >= PARAGRAPH_LENGTH:
            prose[paragraph.getparent()] += length
    return prose


def join_parts(tree: HtmlElement) -> None:
    """Adverts split a story into look-alike blocks, of which trafilatura may keep only the first."""
    prose = running_text(tree)
    if not prose:
        return
    main = max(prose, key=prose.__getitem__)
    if main.tag not in ("div", "section") or not main.get("class"):
        return
    first, *others = [block for block in prose if _are_parts_of_one(block, main)]
    for other in others:
        first.extend(list(other))


def _are_parts_of_one(block: HtmlElement, other: HtmlElement) -> bool:
    """They, and their ancestors up to a shared one, look the same, and none is an article of its own."""
    for _ in range(_LEVELS_BETWEEN_PARTS):
        if block is other:
            return True
        if block.tag != other.tag or block.tag not in ("div", "section") or _names(block) != _names(other):
            return False
        block, other = block.getparent(), other.getparent()
    return block is other


def _names(block: HtmlElement) -> str:
    return f"{block.get('id', '')} {block.get('class', '')}"


def _holds_story(block: HtmlElement) -> bool:
    return next(block.iter("article", "main"), None) is not None or (
        block.find(".//h1") is not None
        and not _CONSENT_NAMES.search(_names(block) + block.text_content()[:2000])
    )
