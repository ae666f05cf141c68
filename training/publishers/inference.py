"""How likely each site is to be unreliable, judged only by the sites around it."""

import hashlib

import numpy as np
from scipy import sparse
from scipy.special import logit
from sklearn.linear_model import LogisticRegression

from textforensics.community import CommunityRobustClassifier
from training.publishers.graph import SiteGraph
from training.publishers.lists import Opinions, consensus, owner

FOLDS = 10
BAD, GOOD = 0.6, 0.35
_STEPS, _ESCAPE, _PRIOR_WEIGHT, _HEAVIEST = 60, 0.02, 1.0, 2.0


def fold(key: str, salt: str = "") -> int:
    """A site and its aliases always share a fold."""
    return int.from_bytes(hashlib.sha256((salt + owner(key)).encode()).digest()) % FOLDS


def seeds(hosts: list[str], opinions: Opinions) -> tuple[np.ndarray, np.ndarray]:
    """The lists' mean opinion of each host and its weight, which is 0 for unrated sites and satire."""
    rated = {key: consensus(found) for key, found in opinions.items() if not any(one.satire for one in found)}
    values, weights = np.array([rated.get(host, (0, 0)) for host in hosts]).T
    return values, np.minimum(weights, _HEAVIEST)


def infer(graph: SiteGraph, values: np.ndarray, weights: np.ndarray) -> np.ndarray:
    """A probability for every site, formed without the site's own ratings."""
    rated = np.flatnonzero(weights)
    folds = np.full(len(values), FOLDS)
    folds[rated] = [fold(graph.hosts[site]) for site in rated]
    labels = np.select([values[rated] >= BAD, values[rated] <= GOOD], [1, 0], -1)

    def surroundings(weights: np.ndarray) -> np.ndarray:
        others = weights[:, None] * (folds[:, None] != np.arange(FOLDS + 1))
        return logit(walk(graph.links, values, others)[np.arange(len(folds)), folds])[:, None]

    first = surroundings(weights)[rated]
    # The learner levels the length of rows; a constant column keeps the evidence's size in their direction.
    attributes = np.column_stack([first - first.mean(), np.full(len(rated), 2 * first.std())])
    # It gets the communities but not the links, which the walk has used already.
    learner = CommunityRobustClassifier().fit(attributes, labels, communities=graph.communities[:, rated])
    trusted = weights.copy()
    trusted[rated] *= np.where(labels >= 0, learner.sample_weight_, 1)

    second, clear = surroundings(trusted), rated[labels >= 0]
    calibration = LogisticRegression().fit(second[clear], labels[labels >= 0], sample_weight=weights[clear])
    return calibration.predict_proba(second)[:, 1]


def walk(links: sparse.csr_array, values: np.ndarray, weights: np.ndarray) -> np.ndarray:
    """The mean value that a random walk from each site meets, for each column of `weights`."""
    step = (sparse.diags_array(1 / (links.sum(axis=1) + _ESCAPE)) @ links).astype(np.float32)
    start = np.hstack([weights * values[:, None], weights]).astype(np.float32)
    met = np.zeros_like(start)
    for _ in range(_STEPS):
        met = step @ (start + met)
    total, weight = np.hsplit(met, 2)
    prior = values @ weights / weights.sum(axis=0)
    return (total + _PRIOR_WEIGHT * prior) / (weight + _PRIOR_WEIGHT)
