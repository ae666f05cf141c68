"""How far to trust each training label, judged by the community-robust learner on a graph of articles."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import cache
from pathlib import Path

import numpy as np
from scipy import sparse
from sklearn.decomposition import TruncatedSVD
from sklearn.neighbors import kneighbors_graph

from textforensics.community import CommunityRobustClassifier
from training.corpora.articles import Record
from training.corpora.outlets import outlet_of
from training.data import read_table
from training.ngrams.linear import rarity_of, vectors

_SIMILAR_TEXTS, _SAME_OUTLET, _SHARED_AUDIENCE = 4, 4, 2
_STYLE_NGRAMS, _STYLE_DIMENSIONS = 30_000, 128


def style_vectors(counts: sparse.csr_array) -> np.ndarray:
    commonest = np.sort(np.argsort(-np.bincount(counts.indices, minlength=counts.shape[1]))[:_STYLE_NGRAMS])
    counts = counts[:, commonest]
    return TruncatedSVD(_STYLE_DIMENSIONS, n_iter=1, random_state=0).fit_transform(
        vectors(counts, rarity_of(counts))
    )


def article_graph(records: Sequence[Record], subjects: np.ndarray, data: Path) -> sparse.csr_array:
    """Links each article to a few with similar text, from its outlet, and from outlets with its audience."""
    chance = np.random.default_rng(0)
    rows_of: dict[str, list[int]] = defaultdict(list)
    for row, record in enumerate(records):
        if record.publisher:
            rows_of[record.publisher].append(row)
    links = kneighbors_graph(subjects, _SIMILAR_TEXTS).tolil()
    for outlet, rows in rows_of.items():
        nearby = [row for other in sorted(_audiences(data)[outlet]) for row in rows_of.get(other, [])]
        for candidates, count in ((rows, _SAME_OUTLET), (nearby, _SHARED_AUDIENCE)):
            if candidates:
                links[np.repeat(rows, count), chance.choice(candidates, len(rows) * count)] = 1
    links.setdiag(0)
    return sparse.csr_array(links.maximum(links.T))


def label_trust(style: np.ndarray, labels: Iterable[bool], graph: sparse.csr_array) -> np.ndarray:
    return CommunityRobustClassifier().fit(style, np.fromiter(labels, int), graph=graph).sample_weight_


def softened(trust: np.ndarray) -> np.ndarray:
    """Many doubted labels are right but hard (opinion, gossip), and dropping them costs accuracy."""
    return 0.6 + 0.4 * trust


@cache
def _audiences(data: Path) -> dict[str | None, set[str]]:
    neighbours: dict[str | None, set[str]] = defaultdict(set)
    for edge in read_table(data / "graphs" / "publishers" / "audience_overlap_edges.csv.xz"):
        if target := outlet_of(edge["target"]):
            neighbours[outlet_of(edge["source"])].add(target)
    return neighbours
