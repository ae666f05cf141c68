"""The graph of sites that share an audience."""

import hashlib
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Self

import numpy as np
from scipy import sparse

from textforensics.community.graph import louvain_hierarchy
from textforensics.publisher.address import parse
from training.publishers.links import with_links
from training.publishers.lists import read_table


@dataclass(frozen=True)
class SiteGraph:
    hosts: list[str]
    links: sparse.csr_array
    """Weighted by how genuine each link looks."""
    communities: np.ndarray

    @classmethod
    def of(cls, hosts: list[str], links: sparse.csr_array, work: Path) -> Self:
        digest = hashlib.sha256(links.indices.tobytes() + links.data.tobytes()).hexdigest()[:16]
        cached = work / f"site-communities-{digest}.npy"
        if not cached.exists():
            work.mkdir(parents=True, exist_ok=True)
            np.save(cached, louvain_hierarchy(links, seed=0))
        return cls(hosts, links, np.load(cached))


def read_links(data: Path) -> tuple[list[str], sparse.csr_array]:
    """Undirected, and without search engines and the like, whose audience is everyone."""
    rows = read_table(data, "publishers/audience_overlap_edges")
    pairs = [
        (one, other) for row in rows if (one := _host(row["source"])) and (other := _host(row["target"]))
    ]
    hosts, ends = np.unique(pairs, return_inverse=True)
    return hosts.tolist(), with_links(sparse.csr_array((len(hosts), len(hosts))), *ends.reshape(-1, 2).T)


def read_ranks(data: Path) -> dict[str, float]:
    """Alexa's traffic rank; 1 is the most visited."""
    rows = read_table(data, "publishers/audience_overlap_node_features")
    return {
        host: float(row["alexa_rank"]) for row in rows if row["alexa_rank"] and (host := _host(row["site"]))
    }


@cache
def _host(site: str) -> str | None:
    address = parse(site)
    return address.host if address and not address.not_a_publisher else None
