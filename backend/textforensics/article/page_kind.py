"""Tells an article from a front page, listing, shop, forum, manual or login."""

from functools import cache

from textforensics import store
from textforensics.article.page import Page
from textforensics.article.page_features import Features, page_features

MODEL_FILE = "page_kind.json"


def is_article(page: Page) -> bool:
    return bool(page.text) and log_odds(page_features(page), _weights()) > 0


def log_odds(features: Features, weights: Features) -> float:
    return weights["bias"] + sum(value * weights.get(name, 0) for name, value in features.items())


@cache
def _weights() -> Features:
    return store.read_json(MODEL_FILE)
