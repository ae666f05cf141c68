"""Turns a Mapper graph into what is drawn: places, names and terms."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import networkx as nx
import numpy as np
from scipy import sparse

from textforensics.topology.mapper.graph import MapperGraph
from textforensics.topology.mapper.layout import lay_out
from textforensics.topology.mapper.regions import regions_of, weighted
from textforensics.topology.mapper.terms import Terms

_NODE_TERMS, _NAME_TERMS = 6, 3
# Nearly all neighbouring nodes share an article or two, and drawing every such edge hides the rest.
_WEAKEST_DRAWN = 0.06


@dataclass(frozen=True)
class Chart:
    nodes: list[dict[str, Any]]
    edges: list[tuple[int, int]]
    regions: list[dict[str, Any]]


def chart_of(graph: MapperGraph, openings: Sequence[str]) -> Chart:
    network, terms = weighted(graph), Terms(openings)
    regions = regions_of(graph, network)
    x, y = lay_out(graph.atlas, network, regions)
    in_region = sparse.csr_array(regions == np.arange(regions.max() + 1)[:, None]) @ graph.members
    names = _names(terms.distinguishing(in_region, _NAME_TERMS))
    nodes = [
        {
            "id": node,
            "x": round(float(x[node]), 4),
            "y": round(float(y[node]), 4),
            "size": int(graph.sizes[node]),
            "terms": words,
            "region": names[regions[node]],
        }
        for node, words in enumerate(terms.distinguishing(graph.members, _NODE_TERMS))
    ]
    lanes = [
        {"name": name, "y": round(float(y[regions == region].min() + y[regions == region].max()) / 2, 4)}
        for region, name in enumerate(names)
    ]
    return Chart(nodes, _drawn_edges(network), sorted(lanes, key=lambda lane: lane["y"]))


def _drawn_edges(network: nx.Graph) -> list[tuple[int, int]]:
    strongest = {
        node: max((edge["weight"] for edge in edges.values()), default=0)
        for node, edges in network.adjacency()
    }
    return [
        (a, b)
        for a, b, weight in network.edges(data="weight")
        if weight >= min(_WEAKEST_DRAWN, strongest[a], strongest[b])
    ]


def _names(terms: list[list[str]]) -> list[str]:
    names: list[str] = []
    for number, words in enumerate(terms, 1):
        name = ", ".join(words) or "Unnamed"
        names.append(f"{name} ({number})" if name in names else name)
    return names
