"""Chooses the cover from the data, after Carrière, Michel and Oudot (2018)."""

import numpy as np
from sklearn.metrics import pairwise_distances_argmin

# Their theorem holds for a gain between 1/3 and 1/2.
GAIN = 0.4
_FEWEST_INTERVALS, _MOST_INTERVALS = 2, 16
_FEWEST_AN_INTERVAL = 40
_PROBES = 2000


def interval_count(meaning: np.ndarray, ranks: np.ndarray) -> int:
    """An interval must be 1/gain times as long as the filter varies between neighbouring points.

    As in the paper, a neighbour is the nearest point of a subsample of n / log n. The paper takes the
    largest variation, which for noisy text leaves a single interval; this takes the median.
    """
    size = len(ranks)
    shuffled = np.random.default_rng(0).permutation(size)
    sample, others = np.split(shuffled, [int(size / np.log(size))])
    others = others[:_PROBES]
    # The filter is made a coordinate, because the theorem needs it to be continuous on the cloud.
    cloud = np.column_stack([meaning, ranks / ranks.std() * np.linalg.norm(meaning.std(axis=0))])
    neighbours = sample[pairwise_distances_argmin(cloud[others], cloud[sample])]
    length = np.median(np.abs(ranks[others] - ranks[neighbours])) / GAIN
    count = min(1 / (length * (1 - GAIN)), _MOST_INTERVALS, size / _FEWEST_AN_INTERVAL)
    return max(round(count), _FEWEST_INTERVALS)
