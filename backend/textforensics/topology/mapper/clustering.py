"""Splits the articles of one interval by subject."""

import numpy as np
from sklearn.base import BaseEstimator
from sklearn.cluster import KMeans
from sklearn.metrics import pairwise_distances, silhouette_score

_MOST_SUBJECTS = 10
_SMALLEST_CLUSTER = 5
_SAMPLE = 3000
_NEARLY_AS_GOOD = 0.03


class Subjects(BaseEstimator):
    """k-means that starts in every interval from the same seeds, which keeps the map stable."""

    def __init__(self, seeds: np.ndarray) -> None:
        self.seeds = seeds

    def fit_predict(self, points: np.ndarray) -> np.ndarray:
        # In a small table, even two strays joined to another subject's node would merge two regions.
        seeds, smallest = self.seeds, min(_SMALLEST_CLUSTER, 1 + len(points) // 70)
        while len(seeds) > 1:
            sizes = np.bincount(pairwise_distances(points, seeds).argmin(axis=1), minlength=len(seeds))
            if sizes.min() >= smallest:
                labels = KMeans(len(seeds), init=seeds, n_init=1).fit_predict(points)
                sizes = np.bincount(labels, minlength=len(seeds))
                if sizes.min() >= smallest:
                    return labels
            seeds = np.delete(seeds, sizes.argmin(), axis=0)
        return np.zeros(len(points), int)


def subject_seeds(meaning: np.ndarray) -> np.ndarray:
    """The centres of k-means on all the articles, with as many as keep the silhouette near its best."""
    sample = meaning[np.random.default_rng(0).permutation(len(meaning))[:_SAMPLE]]
    distances, distinct = pairwise_distances(sample), len(np.unique(sample.round(4), axis=0))
    counts = range(2, min(_MOST_SUBJECTS, len(sample) // _SMALLEST_CLUSTER, distinct) + 1)
    models = [KMeans(count, n_init=3, random_state=0).fit(sample) for count in counts]
    if not models:
        return sample[:1]
    scores = np.array([silhouette_score(distances, model.labels_, metric="precomputed") for model in models])
    return models[np.flatnonzero(scores >= scores.max() - _NEARLY_AS_GOOD)[-1]].cluster_centers_
