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
from training.data import Row, read_table
from training.publishers.links import with_links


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


def read_links(data: Path) -> tuple[list[str], sparse.csr_array, sparse.csr_array]:
    """The sites, and undirected graphs of their audience overlaps and of their referrals.

    Search engines and the like are left out: their audience is everyone.
    """
    overlaps, referrals = (
        [(_host(row["source"]), _host(row["target"])) for row in _read(data, f"{name}_edges")]
        for name in ("audience_overlap", "alexa_referral")
    )
    hosts = sorted({host for pair in overlaps for host in pair if host})
    index: dict[str | None, int] = {host: number for number, host in enumerate(hosts)}

    def graph(pairs: list[tuple[str | None, str | None]]) -> sparse.csr_array:
        ends = np.array(
            [(index[one], index[other]) for one, other in pairs if one in index and other in index]
        )
        return with_links(sparse.csr_array((len(hosts), len(hosts))), *ends.T)

    return hosts, graph(overlaps), graph(referrals)


def read_ranks(data: Path) -> dict[str, float]:
    """Alexa's traffic rank; 1 is the most visited."""
    rows = _read(data, "audience_overlap_node_features")
    return {
        host: float(row["alexa_rank"]) for row in rows if row["alexa_rank"] and (host := _host(row["site"]))
    }


def _read(data: Path, name: str) -> list[Row]:
    return read_table(data / "graphs" / "publishers" / f"{name}.csv.xz")


@cache
def _host(site: str) -> str | None:
    address = parse(site)
    return address.host if address and not address.not_a_publisher else None
