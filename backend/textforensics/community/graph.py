"""What the learners take from a graph: nested communities and neighbourhood averages."""

import networkx as nx
import numpy as np
from scipy import sparse
from sklearn.preprocessing import normalize

_SELF_WEIGHT = 3
_DEPTH = 3
_SMALLEST_SPLIT = 30
# Louvain's later passes move a handful of nodes each and cost as much as the first.
_MODULARITY_TOLERANCE = 1e-3


def undirected(graph: sparse.sparray | sparse.spmatrix) -> sparse.csr_array:
    """The graph with every link in both directions and no loops."""
    adjacency = sparse.csr_array(graph, dtype=np.float64)
    adjacency = sparse.triu(adjacency.maximum(adjacency.T), k=1, format="csr")
    adjacency.eliminate_zeros()
    return adjacency + adjacency.T


def louvain_hierarchy(adjacency: sparse.csr_array, seed: int) -> np.ndarray:
    """Each node's community at each level, coarsest first: shape (levels, nodes).

    Louvain's own dendrogram has only coarse levels on social graphs, so each community is split again.
    """
    levels = [np.zeros(adjacency.shape[0], dtype=np.int64)]
    for _ in range(_DEPTH):
        level = np.empty_like(levels[-1])
        parts = (part for parent in members(levels[-1]) for part in _split(adjacency, parent, seed))
        for number, part in enumerate(parts):
            level[part] = number
        levels.append(level)
    return np.array(levels[1:])


def members(level: np.ndarray) -> list[np.ndarray]:
    """The nodes of each community of one level."""
    order = np.argsort(level, kind="stable")
    return np.split(order, np.flatnonzero(np.diff(level[order])) + 1)


def _split(adjacency: sparse.csr_array, nodes: np.ndarray, seed: int) -> list[np.ndarray]:
    if len(nodes) < _SMALLEST_SPLIT:
        return [nodes]
    links = sparse.triu(adjacency[nodes][:, nodes], format="coo")
    graph = nx.empty_graph(len(nodes))
    graph.add_weighted_edges_from(
        zip(links.row.tolist(), links.col.tolist(), links.data.tolist(), strict=True)
    )
    found = nx.community.louvain_communities(graph, threshold=_MODULARITY_TOLERANCE, seed=seed)
    return [nodes[sorted(part)] for part in found]


def neighbour_average(adjacency: sparse.csr_array) -> sparse.csr_array:
    """The operator that averages over each node and its neighbours, well-linked ones counting for more."""
    standing = sparse.diags_array((adjacency.sum(axis=1) + 1) ** 0.25)
    return normalize((adjacency + _SELF_WEIGHT * sparse.eye_array(adjacency.shape[0])) @ standing, norm="l1")
