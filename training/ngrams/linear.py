"""Logistic regression on masked n-grams."""

import numpy as np
from scipy import sparse
from sklearn.linear_model import LogisticRegression
from sklearn.preprocessing import normalize

from training.credibility.balance import even_classes

_FEWEST_ARTICLES, _SMOOTHING, _LENGTH_BANDS, _STRENGTH = 4, 3, 8, 4.0
_SUBJECT_SCALE = 0.35


def rarity_of(counts: sparse.csr_array) -> np.ndarray:
    """Inverse document frequency; 0 for n-grams too rare to learn from."""
    articles = np.bincount(counts.indices, minlength=counts.shape[1])
    return np.where(articles >= _FEWEST_ARTICLES, 1 + np.log(counts.shape[0] / (1 + articles)), 0).astype(
        np.float32
    )


def salience_of(counts: sparse.csr_array, labels: np.ndarray, weights: np.ndarray) -> np.ndarray:
    """Higher for n-grams that are rare and that lean to one class."""
    weights = _even_lengths(counts, labels, weights)
    yes, no = (counts.T @ (weights * side) + _SMOOTHING for side in (labels, ~labels))
    leaning = np.abs(np.log(yes / yes.sum() * no.sum() / no))
    return np.sqrt(rarity_of(counts) * (leaning + 0.1)).astype(np.float32)


def vectors(counts: sparse.csr_array, salience: np.ndarray) -> sparse.csr_array:
    weighted = sparse.csr_array(
        (salience[counts.indices], counts.indices.copy(), counts.indptr.copy()), counts.shape
    )
    weighted.eliminate_zeros()
    return normalize(weighted, copy=False)


def fit_ngrams(
    features: sparse.csr_array, labels: np.ndarray, weights: np.ndarray, subjects: np.ndarray | None = None
) -> np.ndarray:
    """There is no intercept, so a short text, with little evidence, stays near even odds.

    `subjects` get weights of their own, which are thrown away. They soak up what the subject says about the
    label, so the n-grams need not learn it.
    """
    table = features
    if subjects is not None:
        table = sparse.hstack([features, sparse.csr_array(_SUBJECT_SCALE * subjects)], format="csr")
    model = LogisticRegression(
        C=_STRENGTH, fit_intercept=False, solver="liblinear", dual=True, tol=0.05, random_state=0
    )
    model.fit(table, labels, sample_weight=_even_lengths(features, labels, weights))
    return model.coef_[0, : features.shape[1]]


def _even_lengths(counts: sparse.csr_array, labels: np.ndarray, weights: np.ndarray) -> np.ndarray:
    """Evens out the classes at each length. Unreliable articles and satire are shorter in the corpora."""
    lengths, evened = np.diff(counts.indptr), weights.astype(float)
    bands = np.digitize(lengths, np.quantile(lengths[labels], np.arange(1, _LENGTH_BANDS) / _LENGTH_BANDS))
    for band in np.unique(bands):
        rows = bands == band
        evened[rows] = even_classes(weights[rows], labels[rows]) * weights[rows].mean()
    return evened
