"""Three ways to make a share of the training labels wrong."""

from collections.abc import Iterator

import numpy as np
from scipy import sparse
from scipy.sparse.csgraph import breadth_first_order

from textforensics.community.graph import members

KINDS = ("uniform", "ring", "community")
_RING_SIZE = 50


def poison(
    truth: np.ndarray,
    train: np.ndarray,
    kind: str,
    share: float,
    *,
    graph: sparse.csr_array,
    communities: np.ndarray,
    rng: np.random.Generator,
) -> np.ndarray:
    """The labels of the `train` mask with exactly `share` of them wrong, and -1 elsewhere.

    Colluders all give one label, drawn at random; those for whom it is true do not count as wrong.
    """
    labels = np.where(train, truth, -1)
    classes, remaining = truth.max() + 1, round(share * train.sum())
    if kind == "uniform":
        wrong = rng.choice(np.flatnonzero(train), remaining, replace=False)
        labels[wrong] = (truth[wrong] + rng.integers(1, classes, remaining)) % classes
        return labels
    honest = train.copy()
    groups = members(communities)
    shuffled = (groups[number] for number in rng.permutation(len(groups)))
    for group in _rings(graph, honest, rng) if kind == "ring" else shuffled:
        if not remaining:
            break
        lie = rng.integers(classes)
        wrong = group[honest[group] & (truth[group] != lie)][:remaining]
        labels[wrong], honest[group] = lie, False
        remaining -= len(wrong)
    return labels


def _rings(graph: sparse.csr_array, honest: np.ndarray, rng: np.random.Generator) -> Iterator[np.ndarray]:
    while honest.any():
        nearest = breadth_first_order(graph, rng.choice(np.flatnonzero(honest)), return_predecessors=False)
        yield nearest[honest[nearest]][:_RING_SIZE]
