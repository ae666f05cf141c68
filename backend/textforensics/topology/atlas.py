"""What it takes to find a new article's nodes on a finished map."""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np


class Location(NamedTuple):
    nodes: np.ndarray
    """One for each interval of the cover that holds the article, the most central first."""
    weights: np.ndarray


@dataclass(frozen=True)
class Atlas:
    quantiles: np.ndarray
    """Of the filter. The cover is laid over its ranks, from 0 to 1, so that intervals are equally full."""
    centres: np.ndarray
    """For each node, the middle of its interval."""
    radius: np.ndarray
    """Half an interval's length."""
    centroids: np.ndarray
    reach: np.ndarray
    """An article further than this from every centroid is unlike anything on the map."""

    def locate(self, meaning: np.ndarray, value: float) -> Location | None:
        distances = np.linalg.norm(self.centroids - meaning, axis=1)
        if distances.min() > self.reach:
            return None
        rank = np.interp(value, self.quantiles, np.linspace(0, 1, len(self.quantiles)))
        depths = self.radius - np.abs(self.centres - rank)
        # An interval may have no nodes, and the nearest that has some then stands in.
        centres = np.unique(self.centres[(depths > 0) | (depths == depths.max())])
        nodes = np.array([np.where(self.centres == centre, distances, np.inf).argmin() for centre in centres])
        nodes = nodes[np.argsort(-depths[nodes])]
        # Weights fade towards an interval's ends, so the score moves smoothly with the filter.
        weights = np.maximum(depths[nodes], 1e-9)
        return Location(nodes, weights / weights.sum())


def unreliable_share(location: Location | None, counts: np.ndarray) -> float:
    """`counts` has each node's reliable and unreliable articles. Without a location, the base rate."""
    base_rate = counts[:, 1].sum() / counts.sum()
    if location is None:
        return float(base_rate)
    here = counts[location.nodes]
    return float(location.weights @ ((here[:, 1] + base_rate) / (here.sum(axis=1) + 1)))
