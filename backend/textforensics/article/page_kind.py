"""Tells an article from a front page, listing, shop, forum, manual or login."""

from textforensics.article.page import Page


def is_article(page: Page) -> bool:
    return sum(len(line) for line in page.text.split("\n") if len(line) > 100) > 400
