"""The compared methods. Each gives a label for every node, and its trust in each training label."""

from collections.abc import Callable
from functools import partial
from typing import Any

import numpy as np
from cleanlab.filter import find_label_issues
from cleanlab.rank import get_label_quality_scores
from scipy import sparse
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import cross_val_predict

from textforensics.community import CommunityRobustClassifier
from textforensics.community.ridge import Ridge

Outcome = tuple[np.ndarray, np.ndarray]


def _ridge(features: np.ndarray, labels: np.ndarray, weights: np.ndarray) -> Outcome:
    """Labels for every node, and how closely each training label is fitted."""
    train = labels >= 0
    given = np.eye(labels.max() + 1)[labels[train]]
    scores = Ridge(features[train], given, weights, penalty=1).predict(features)
    return scores.argmax(axis=1), np.exp(-((scores[train] - given) ** 2).sum(axis=1))


def _plain(features: np.ndarray, labels: np.ndarray, *_: Any) -> Outcome:
    return _ridge(features, labels, np.ones((labels >= 0).sum()))


def _by_loss(features: np.ndarray, labels: np.ndarray, *_: Any) -> Outcome:
    fit = _plain(features, labels)[1]
    return _ridge(features, labels, fit / fit.mean())


def _by_centrality(features: np.ndarray, labels: np.ndarray, graph: sparse.csr_array, _: Any) -> Outcome:
    degree = graph.sum(axis=1)[labels >= 0]
    return _ridge(features, labels, degree / degree.mean())[0], degree


def _cleanlab(features: np.ndarray, labels: np.ndarray, *_: Any) -> Outcome:
    given = labels[labels >= 0]
    judged = cross_val_predict(
        LogisticRegression(C=10, tol=1e-3), features[labels >= 0], given, method="predict_proba"
    )
    kept = ~find_label_issues(given, judged, n_jobs=1)
    return _ridge(features, labels, kept.astype(float))[0], get_label_quality_scores(given, judged)


def _robust(method: Any, features: np.ndarray, labels: np.ndarray, *graph_and_communities: Any) -> Outcome:
    model = CommunityRobustClassifier(method).fit(features, labels, *graph_and_communities)
    return model.transduction_, model.sample_weight_[labels >= 0]


METHODS: dict[str, Callable[..., Outcome]] = {
    "ridge": _plain,
    "loss weighting": _by_loss,
    "centrality weighting": _by_centrality,
    "cleanlab": _cleanlab,
    "published": partial(_robust, "published"),
    "consensus": partial(_robust, "consensus"),
}
