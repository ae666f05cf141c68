"""Splits the articles of one interval by subject."""

import numpy as np
from sklearn.base import BaseEstimator
from sklearn.cluster import KMeans
from sklearn.metrics import pairwise_distances, silhouette_score

_MOST_CLUSTERS = 10
_SMALLEST_CLUSTER = 5
_SAMPLE = 1200
_NEARLY_AS_GOOD = 0.85


class Subjects(BaseEstimator):
    """k-means, with as many clusters as keep the silhouette near its best."""

    def fit_predict(self, points: np.ndarray) -> np.ndarray:
        points = points.astype(np.float32)
        sample = points[np.random.default_rng(0).permutation(len(points))[:_SAMPLE]]
        distances = pairwise_distances(sample)
        most = min(_MOST_CLUSTERS, len(sample) // _SMALLEST_CLUSTER, len(np.unique(sample.round(4), axis=0)))
        candidates = []
        for count in range(2, most + 1):
            model = KMeans(count, n_init=2, random_state=0).fit(sample)
            if np.bincount(model.labels_, minlength=count).min() >= _SMALLEST_CLUSTER:
                candidates.append((silhouette_score(distances, model.labels_, metric="precomputed"), model))
        best = max((score for score, _ in candidates), default=0)
        good = [model for score, model in candidates if score >= _NEARLY_AS_GOOD * best]
        return good[-1].predict(points) if good else np.zeros(len(points), int)
