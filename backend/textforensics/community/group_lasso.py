"""The published method: Wu, Li, Morstatter and Liu, "Toward Relational Learning with Misinformation".

Minimises  sum_i c_i (x_i w - y_i)^2 + lambda1 ||w||^2 + lambda2 sum_G sqrt(|G|) ||c_G||  with sum(c) = K,
alternating between w and c. As printed, c collapses onto one class, so it is bounded to [0, 1] and each
group is weighted by the root of its size.
"""

import numpy as np
from scipy import optimize

from textforensics.community.ridge import Ridge

_ALTERNATIONS = 5


def fit_group_lasso(
    attributes: np.ndarray,
    labels: np.ndarray,
    hierarchy: np.ndarray,
    *,
    lambda1: float,
    lambda2: float,
    clean_share: float | None,
) -> tuple[np.ndarray, np.ndarray]:
    """Class scores for every row, and the weight c of each labelled row."""
    labelled = labels >= 0
    rows, given = attributes[labelled], np.eye(labels.max() + 1)[labels[labelled]]
    weights = np.ones(len(rows))
    model = Ridge(rows, given, weights, lambda1)
    if clean_share is None:
        agreeing = model.leave_one_out(rows, given, weights).argmax(axis=1) == labels[labelled]
        clean_share = max(agreeing.mean(), 0.5)
    for _ in range(_ALTERNATIONS):
        losses = ((model.predict(rows) - given) ** 2).sum(axis=1)
        weights = weight_step(losses, hierarchy[:, labelled], lambda2, clean_share * len(rows))
        model = Ridge(rows, given, weights, lambda1)
    return model.predict(attributes), weights


def weight_step(losses: np.ndarray, hierarchy: np.ndarray, lambda2: float, total: float) -> np.ndarray:
    """The best c for fixed losses, by ADMM between the group penalty and the capped simplex."""
    weights, dual = np.full(len(losses), total / len(losses)), np.zeros(len(losses))
    for _ in range(2000):
        shrunk = _shrink_groups(weights - dual - losses, hierarchy, lambda2)
        previous, weights = weights, _onto_capped_simplex(shrunk + dual, total)
        dual += shrunk - weights
        if max(np.abs(shrunk - weights).max(), np.abs(weights - previous).max()) < 1e-4:
            break
    return weights


def _shrink_groups(values: np.ndarray, hierarchy: np.ndarray, strength: float) -> np.ndarray:
    """The penalty's proximal map on c >= 0. Groups are nested, so one pass from the finest is exact."""
    values = np.maximum(values, 0)
    for level in hierarchy[::-1]:
        norms = np.sqrt(np.bincount(level, values**2))
        values *= np.maximum(1 - strength * np.sqrt(np.bincount(level)) / np.maximum(norms, 1e-12), 0)[level]
    return values


def _onto_capped_simplex(values: np.ndarray, total: float) -> np.ndarray:
    shift = optimize.brentq(
        lambda by: np.clip(values - by, 0, 1).sum() - total, values.min() - 2, values.max()
    )
    return np.clip(values - shift, 0, 1)
