"""Logistic regression on masked n-grams."""

from typing import NamedTuple

import numpy as np
from scipy import sparse
from sklearn.linear_model import LogisticRegression
from sklearn.preprocessing import normalize

_FEWEST_ARTICLES = 4


class NgramModel(NamedTuple):
    rarity: np.ndarray
    """Inverse document frequency; 0 for n-grams too rare to learn from."""
    weights: np.ndarray
    bias: float

    def logits(self, counts: sparse.csr_array) -> np.ndarray:
        return vectors(counts, self.rarity) @ self.weights + self.bias


def rarity_of(counts: sparse.csr_array) -> np.ndarray:
    articles = np.bincount(counts.indices, minlength=counts.shape[1])
    return np.where(articles >= _FEWEST_ARTICLES, 1 + np.log(counts.shape[0] / (1 + articles)), 0).astype(
        np.float32
    )


def vectors(counts: sparse.csr_array, rarity: np.ndarray) -> sparse.csr_array:
    weighted = sparse.csr_array(
        (rarity[counts.indices], counts.indices.copy(), counts.indptr.copy()), counts.shape
    )
    weighted.eliminate_zeros()
    return normalize(weighted, copy=False)


def fit_ngrams(
    counts: sparse.csr_array,
    labels: np.ndarray,
    weights: np.ndarray,
    rarity: np.ndarray,
    strength: float = 4.0,
) -> NgramModel:
    model = LogisticRegression(C=strength, solver="liblinear", dual=True, tol=0.05, random_state=0)
    model.fit(vectors(counts, rarity), labels, sample_weight=weights)
    return NgramModel(rarity, model.coef_[0], float(model.intercept_[0]))
