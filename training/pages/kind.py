"""Fits `is_article`: logistic regression whose weights are drawn toward what each feature should mean.

With a few hundred pages and doubtful labels, free weights learn the quirks of the collections.
"""

from dataclasses import replace
from typing import NamedTuple

import numpy as np
from lxml import etree
from scipy.optimize import minimize
from scipy.special import expit, log_expit
from sklearn.feature_extraction import DictVectorizer

from textforensics.article.page import Page
from textforensics.article.page_features import Features, page_features
from training.data import Row

# Every other cue counts against an article.
_FOR = """story byline share longest_run run_share blockquote text_share author news og_article published
    section dated headline_words linking long_lines past quotations reporting sentence_lines third_person
    slug_words numbered headline_above date one_date stamp length plain_story"""
_DECISIVE = """meta.news meta.forum meta.index layout.plain_story layout.teasers
    url.forum url.index url.manual url.shop url.front url.ends_in_section"""
_PULL = 4
# The sets without a `kind` are mostly articles, but hold manuals and wikis too.
_UNLABELLED_WEIGHT = 0.3
_REDUCED_WEIGHT = 0.15


class Example(NamedTuple):
    features: Features
    is_article: bool
    weight: float


def examples_of(row: Row, page: Page) -> list[Example]:
    """The page as it is, then as a plain site or a saved file would give it. This strips the page's tree."""
    whole = page_features(page)
    etree.strip_elements(page.tree, "nav", "footer", "aside", with_tail=False)
    etree.strip_attributes(page.tree, "class", "itemtype")
    bare = page_features(replace(page, metadata={}, linked_data=""))
    reduced = [bare, *({k: v for k, v in form.items() if not k.startswith("url.")} for form in (whole, bare))]
    is_article, weight = row["kind"] in ("article", None), 1 if row["kind"] else _UNLABELLED_WEIGHT
    return [
        Example(whole, is_article, weight),
        *(Example(features, is_article, weight * _REDUCED_WEIGHT) for features in reduced),
    ]


def fit(examples: list[Example]) -> Features:
    vectoriser = DictVectorizer(sparse=False)
    matrix = vectoriser.fit_transform([{**example.features, "bias": 1} for example in examples])
    names = vectoriser.feature_names_
    labels = np.array([example.is_article for example in examples])
    importance = np.array([example.weight for example in examples])
    expected = np.array([_expected_weight(name) for name in names])

    def loss(weights: np.ndarray) -> tuple[float, np.ndarray]:
        odds, distance = matrix @ weights, (weights - expected) * (expected != 0)
        value = -importance @ log_expit(np.where(labels, odds, -odds)) + _PULL * distance @ distance / 2
        return value, matrix.T @ (importance * (expit(odds) - labels)) + _PULL * distance

    same_sign = [(0 if weight > 0 else None, 0 if weight < 0 else None) for weight in expected]
    fitted = minimize(loss, expected, jac=True, bounds=same_sign, method="L-BFGS-B").x
    return {name: round(float(weight), 3) for name, weight in zip(names, fitted, strict=True)}


def _expected_weight(name: str) -> float:
    if name == "bias":
        return 0
    cue = name.partition(".")[2].removeprefix("class_").removeprefix("tag_")
    return (1 if cue in _FOR.split() else -1) * (1.5 if name in _DECISIVE.split() else 0.5)
