"""When the wording cannot be judged, and what the reader can do about it."""

from textforensics.article.model import Article
from textforensics.schema.credibility import Obstacle

_FEWEST_WORDS = 50

EXPLANATIONS: dict[Obstacle, str] = {
    "too_short": f"The text is too short to judge. Give the whole article: at least {_FEWEST_WORDS} words.",
    "not_english": "The text is not in English, the only language assessed. Look for an English edition.",
    "paywall": "Only the opening shows, before a paywall. Sign in to see the whole article, then try again.",
    "consent_wall": "A consent or bot check covers the page. Get past it, then try again.",
    "translated": "The browser has translated this page, which changes its wording. Show the original.",
    "not_article": "This page does not look like an article. Open one story, or select the text to analyse.",
}


def obstacle_in(article: Article) -> Obstacle | None:
    if article.obstacle:
        return article.obstacle
    if article.language != "en":
        return "not_english"
    if not article.is_article:
        return "not_article"
    return "too_short" if article.word_count < _FEWEST_WORDS else None
