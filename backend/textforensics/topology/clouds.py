"""An article as point clouds: one point a passage, at a distance in meaning, style or words."""

from dataclasses import dataclass

import numpy as np

from textforensics.encoder import Reading
from textforensics.topology.metric import Metric
from textforensics.topology.rips import Rips, joined

MAX_POINTS = 40
# A fragment such as "He declined." is far from everything, and would pass for a change of subject.
_FEWEST_TOKENS = 14


@dataclass(frozen=True)
class Clouds:
    passages: list[range]
    """The sentences of each point."""
    plain: dict[str, Rips]
    joined: dict[str, Rips]


def clouds_of(reading: Reading, metric: Metric) -> Clouds:
    passages = split_passages(reading.lengths)
    starts, weights = [passage.start for passage in passages], reading.lengths[:, None]
    words = [set().union(*(reading.stems[index] for index in passage)) for passage in passages]
    vectors = {
        "meaning": np.add.reduceat(metric(reading.meaning) * weights, starts),
        "style": np.add.reduceat(reading.style * weights, starts),
        "words": _tf_idf(words),
    }
    plain = {name: Rips(cosine_distances(rows)) for name, rows in vectors.items()}
    return Clouds(passages, plain, {name: Rips(joined(rips.distances)) for name, rips in plain.items()})


def split_passages(lengths: np.ndarray) -> list[range]:
    """Single sentences, except that fragments, and the sentences of a long article, are run together."""
    smallest = max(_FEWEST_TOKENS, lengths.sum() / MAX_POINTS)
    ends, tokens = [], 0
    for end, length in enumerate(lengths.tolist(), 1):
        tokens += length
        if tokens >= smallest:
            ends.append(end)
            tokens = 0
    ends[-1:] = [len(lengths)]
    return [range(start, end) for start, end in zip([0, *ends], ends, strict=False)]


def cosine_distances(vectors: np.ndarray) -> np.ndarray:
    vectors = vectors.astype(float)
    directions = vectors / np.maximum(np.linalg.norm(vectors, axis=1, keepdims=True), 1e-12)
    # Rounded, so that identical passages are at a distance of exactly zero.
    return np.abs(1 - directions @ directions.T).round(6)


def _tf_idf(passages: list[set[str]]) -> np.ndarray:
    """Rarity is counted within the article, so its own subject does not tie everything together."""
    columns: dict[str, int] = {}
    used = [[columns.setdefault(stem, len(columns)) for stem in sorted(stems)] for stems in passages]
    present = np.zeros((len(passages), len(columns)))
    for row, indices in zip(present, used, strict=True):
        row[indices] = 1
    return present * np.log1p(len(passages) / present.sum(axis=0))
