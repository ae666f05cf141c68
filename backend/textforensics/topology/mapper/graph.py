"""Runs Mapper: overlapping intervals of a filter, clusters within each, an edge where two share articles."""

from dataclasses import dataclass

import kmapper
import numpy as np
from scipy import sparse
from sklearn.base import BaseEstimator
from sklearn.metrics import pairwise_distances_argmin_min

from textforensics.topology.atlas import Atlas
from textforensics.topology.mapper.clustering import Subjects, subject_seeds
from textforensics.topology.mapper.cover import GAIN, interval_count

_WITHIN_REACH = 0.998


@dataclass(frozen=True)
class MapperGraph:
    members: sparse.csr_array
    """One row a node, one column an article."""
    edges: list[tuple[int, int]]
    homes: np.ndarray
    """For each article, the node in whose interval it is most central."""
    atlas: Atlas

    @property
    def sizes(self) -> np.ndarray:
        return np.diff(self.members.indptr)


def run_mapper(
    meaning: np.ndarray, values: np.ndarray, *, intervals: int = 0, clusterer: BaseEstimator | None = None
) -> MapperGraph:
    """`values` is the filter. The cover and the clusters come from the data unless they are given."""
    ranks = np.empty(len(values))
    ranks[np.argsort(values, kind="stable")] = np.linspace(0, 1, len(values))
    cover = kmapper.Cover(intervals or interval_count(meaning, ranks), GAIN)
    found = kmapper.KeplerMapper().map(
        ranks[:, None], meaning, clusterer=clusterer or Subjects(subject_seeds(meaning)), cover=cover
    )
    numbers = {name: number for number, name in enumerate(found["nodes"])}
    groups = list(found["nodes"].values())
    centres = np.array([cover.centers_[int(name[len("cube") :].split("_")[0])][0] for name in numbers])
    centroids = np.array([meaning[group].mean(axis=0) for group in groups])
    ends = np.cumsum([0, *map(len, groups)])
    members = sparse.csr_array((np.ones(ends[-1]), np.concatenate(groups), ends), (len(groups), len(values)))
    nodes, articles = members.nonzero()
    depths = sparse.csc_array(
        (1 - np.abs(centres[nodes] - ranks[articles]), (nodes, articles)), members.shape
    )
    atlas = Atlas(
        quantiles=np.quantile(values, np.linspace(0, 1, 101)),
        centres=centres,
        radius=cover.radius_[0],
        centroids=centroids,
        reach=np.asarray(np.quantile(pairwise_distances_argmin_min(meaning, centroids)[1], _WITHIN_REACH)),
    )
    edges = [(numbers[name], numbers[other]) for name, others in found["links"].items() for other in others]
    return MapperGraph(members, edges, np.ravel(depths.argmax(axis=0)), atlas)
