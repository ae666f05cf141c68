"""The default method: a label is honest, or drawn from the pattern of lies around its node."""

import numpy as np
from scipy import sparse
from sklearn.preprocessing import normalize

from textforensics.community.graph import neighbour_average
from textforensics.community.lies import LieModel
from textforensics.community.ridge import Ridge

_ATTRIBUTE_ROUNDS, _ATTRIBUTE_PENALTY = 3, 1.0
_GRAPH_ROUNDS, _GRAPH_PENALTY = 2, 2.5
_NEIGHBOUR_SCALE = 0.8


def fit_consensus(
    attributes: np.ndarray, labels: np.ndarray, adjacency: sparse.csr_array, hierarchy: np.ndarray
) -> tuple[np.ndarray, np.ndarray]:
    """Class scores for every row, and for each labelled row the probability that its label is true."""
    labelled = labels >= 0
    given = np.eye(labels.max() + 1)[labels[labelled]]
    average = neighbour_average(adjacency)
    own = _levelled(attributes)
    near = average @ own
    smoothed = np.hstack([own, *(_NEIGHBOUR_SCALE * _levelled(hop) for hop in (near, average @ near))])

    lies = LieModel(labels, adjacency, hierarchy)
    belief, trust = given, np.ones(len(given))
    # A judge that sees the graph learns the colluders' labels by heart, so it waits until they are found.
    judges = [(own, _ATTRIBUTE_PENALTY)] * _ATTRIBUTE_ROUNDS + [(smoothed, _GRAPH_PENALTY)] * _GRAPH_ROUNDS
    for features, penalty in judges:
        rows, weights = features[labelled], trust**2 + 1e-6
        # Each class keeps its share of the weight, or doubt about a rare class would feed on itself.
        weights *= given @ (given.mean(axis=0) * weights.sum() / (weights @ given))
        judge = Ridge(rows, given, weights, penalty)
        scores = judge.predict(features)
        scores[labelled] = judge.leave_one_out(rows, given, weights)
        # Without the neighbours' scores, an honest community with weak attributes looks like a conspiracy.
        belief = lies.believe(np.stack([scores, average @ scores], axis=-1)[labelled])
        trust = (belief * given).sum(axis=1)

    scores = Ridge(smoothed[labelled], belief, np.ones(len(belief)), _GRAPH_PENALTY).predict(smoothed)
    scores[labelled] = belief
    return scores, trust


def _levelled(features: np.ndarray) -> np.ndarray:
    """Rows of nearly equal length, since averaging over many neighbours shrinks a row. Centred."""
    lengths = np.linalg.norm(features, axis=1, keepdims=True)
    features = features / np.maximum(lengths + 0.1 * lengths.mean(), 1e-12)
    features = features - features.mean(axis=0)
    return (normalize(features.reshape(1, -1)).reshape(features.shape) * len(features) ** 0.5).astype(
        np.float32
    )
