"""Checks the input and assembles the Article."""

import re

from textforensics.article.language import detect_language
from textforensics.article.model import Article
from textforensics.article.obstacles import wall_in
from textforensics.article.plain import is_link, one_line, sample_evenly, tidy, unwrap
from textforensics.article.titles import opening_headline, without_headline
from textforensics.errors import InputError

MAX_TITLE_LENGTH = 300
_MARKUP = re.compile(r"\s*<(?:!doctype|!--|\?xml|html|head|body|meta|main|article|div|h1|p)\b", re.IGNORECASE)


def is_markup(content: str) -> bool:
    """For a file or a table's cell, which does not say what it holds."""
    return bool(_MARKUP.match(content))


def read_article(
    *, text: str | None = None, html: str | None = None, url: str | None = None, title: str | None = None
) -> Article:
    if text and html:
        raise InputError("Give either `text` or `html`, not both.")
    title = one_line((title or "")[:MAX_TITLE_LENGTH])
    if html and not html.isspace():
        return _from_markup(html, url, title)
    if text is None and html is None:
        raise InputError("There is nothing to analyse: give `text` or `html`. A `url` is not fetched.")
    return _from_text(text or "", title)


def _from_text(raw: str, title: str) -> Article:
    sample, sampled = sample_evenly(raw.strip())
    text = unwrap(tidy(sample))
    if not text:
        raise InputError("The text is empty. Give the words of the article.")
    if is_link(text):
        raise InputError(
            "That is a link, and pages are not fetched here. Open it and click the extension's icon, "
            "paste the article's text, or run `textforensics analyze URL`."
        )
    if not title and (title := one_line(opening_headline(text))):
        body = text.partition("\n")[2].strip()
    else:
        body = without_headline(text, title) or text
    return Article(title, body, detect_language(body), obstacle=wall_in(text), sampled=sampled)


def _from_markup(html: str, url: str | None, title: str) -> Article:
    # Imported here, so that plain text does not wait for trafilatura.
    from textforensics.article.page import read_page
    from textforensics.article.page_kind import is_article

    page = read_page(html, url, title)
    return Article(
        page.headline[:MAX_TITLE_LENGTH],
        page.text,
        detect_language(page.text or page.headline),
        is_article=is_article(page),
        obstacle=page.obstacle,
        sampled=page.sampled,
    )
