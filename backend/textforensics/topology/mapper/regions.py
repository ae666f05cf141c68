"""Cuts a Mapper graph's weak edges, so that it falls into regions."""

import networkx as nx
import numpy as np

from textforensics.topology.mapper.graph import MapperGraph

# Below 1, modularity leaves long strands whole.
_RESOLUTION = 0.3
_SMALLEST_SHARE = 0.02


def regions_of(graph: MapperGraph, network: nx.Graph) -> np.ndarray:
    """Each node's region. One too small to name joins the region nearest in meaning."""
    regions = find_regions(network)
    shares = np.bincount(regions, graph.sizes) / graph.sizes.sum()
    kept = np.flatnonzero(shares >= min(_SMALLEST_SHARE, shares.max()))
    means = np.array([graph.atlas.centroids[regions == region].mean(axis=0) for region in range(len(shares))])
    nearest = np.linalg.norm(means[:, None] - means[kept], axis=2).argmin(axis=1)
    return np.unique(nearest[regions], return_inverse=True)[1]


def weighted(graph: MapperGraph) -> nx.Graph:
    """An edge's weight is the Jaccard index of its nodes' articles."""
    shared, sizes = (graph.members @ graph.members.T).toarray(), graph.sizes
    network = nx.empty_graph(len(sizes))
    network.add_weighted_edges_from(
        (a, b, shared[a, b] / (sizes[a] + sizes[b] - shared[a, b])) for a, b in graph.edges
    )
    return network


def find_regions(network: nx.Graph) -> np.ndarray:
    """Each node's region, with the cut made where it gives the highest modularity."""
    cuts = [_pieces(network, weakest) for weakest in {weight for *_, weight in network.edges(data="weight")}]
    pieces = max(
        cuts,
        key=lambda cut: nx.community.modularity(network, cut, resolution=_RESOLUTION),
        default=_pieces(network, 0),
    )
    regions = np.zeros(len(network), int)
    for region, nodes in enumerate(pieces):
        regions[list(nodes)] = region
    return regions


def _pieces(network: nx.Graph, weakest: float) -> list[set[int]]:
    kept = nx.empty_graph(len(network))
    kept.add_edges_from((a, b) for a, b, weight in network.edges(data="weight") if weight >= weakest)
    # A node keeps its strongest edge, so that it does not become a region by itself.
    for node, neighbours in network.adjacency():
        if neighbours:
            kept.add_edge(node, max(neighbours.items(), key=lambda item: item[1]["weight"])[0])
    return list(nx.connected_components(kept))
