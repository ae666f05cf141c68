"""Lays a map out like a metro plan: the filter runs left to right, and each region has its own lanes."""

import networkx as nx
import numpy as np
from scipy.cluster.hierarchy import leaves_list, linkage

from textforensics.topology.atlas import Atlas

_GAP = 0.4


def lay_out(atlas: Atlas, network: nx.Graph, regions: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Each node's x and y, from 0 to 1."""
    y, top = np.zeros(len(regions)), 0.0
    for region in _similar_together(atlas.centroids, regions):
        inside = regions == region
        columns = [np.flatnonzero(inside & (atlas.centres == x)) for x in np.unique(atlas.centres[inside])]
        lanes = max(map(len, columns))
        placed: list[int] = []
        for column in columns:
            column = column[np.argsort([_pull(network, node, placed, y) for node in column.tolist()])]
            y[column] = top + (lanes - len(column) + 1) / 2 + np.arange(len(column))
            placed += column.tolist()
        top += lanes + _GAP
    return atlas.centres, y / (top - _GAP)


def _pull(network: nx.Graph, node: int, placed: list[int], y: np.ndarray) -> float:
    """The mean height of a node's neighbours so far. Ordering by it keeps edges from crossing."""
    weights = {other: edge["weight"] for other, edge in network[node].items() if other in placed}
    return float(np.average(y[list(weights)], weights=list(weights.values()))) if weights else np.inf


def _similar_together(centroids: np.ndarray, regions: np.ndarray) -> list[int]:
    means = [centroids[regions == region].mean(axis=0) for region in range(regions.max() + 1)]
    return leaves_list(linkage(means, "average", optimal_ordering=True)).tolist() if len(means) > 1 else [0]
