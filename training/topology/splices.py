"""Learns and tests what a foreign passage looks like, by splicing one article's sentences into another."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any, NamedTuple

import numpy as np
from sklearn.linear_model import LogisticRegression

from textforensics.encoder import Reading
from textforensics.topology.clouds import clouds_of
from textforensics.topology.threads import Thread, threads_of
from training.topology.sample import Sample

_MOST_TRIALS, _FEWEST_SENTENCES = 700, 8
_SPLICED_SENTENCES = (2, 3, 4)
_FLAGGED_SHARE = 0.05


class Trial(NamedTuple):
    own: list[Thread]
    """Of the untouched article."""
    foreign: list[Thread]
    """Those of the spliced article that are mostly the other's sentences."""


def fit_outlier_weights(sample: Sample) -> np.ndarray:
    """With a threshold that flags one untouched article in twenty."""
    trials = list(_trials(sample))
    own = [_isolations(trial.own) for trial in trials]
    negatives = [row for rows in own for row in rows]
    positives = [row for trial in trials for row in _isolations(trial.foreign)]
    labels = np.repeat([0, 1], [len(negatives), len(positives)])
    weights = LogisticRegression(C=100, solver="newton-cholesky").fit(negatives + positives, labels).coef_[0]
    return np.append(weights, np.quantile([max(rows @ weights) for rows in own if rows], 1 - _FLAGGED_SHARE))


def detections(sample: Sample, weights: np.ndarray) -> list[list[bool]]:
    """For each trial: whether the untouched article was flagged, and whether the splice was found."""
    return [
        [any(thread.is_outlier(weights) for thread in part) for part in trial] for trial in _trials(sample)
    ]


def _isolations(threads: list[Thread]) -> list[np.ndarray]:
    return [thread.isolation for thread in threads if thread.isolation is not None]


def _trials(sample: Sample) -> Iterator[Trial]:
    chance, metric = np.random.default_rng(0), sample[0].metric
    long = [item.reading for item in sample if len(item.reading.sentences) >= _FEWEST_SENTENCES]
    order = chance.permutation(len(long))[:_MOST_TRIALS]
    for host, donor in (
        (long[row], long[other]) for row, other in zip(order, np.roll(order, 1), strict=True)
    ):
        at, count = int(chance.integers(len(host.sentences))), chance.choice(_SPLICED_SENTENCES)
        clouds = clouds_of(_splice(host, donor, at, count), metric)
        foreign = []
        for thread in threads_of(clouds):
            inserted = [
                at <= index < at + count for point in thread.points for index in clouds.passages[point]
            ]
            if np.mean(inserted) > 0.5:
                foreign.append(thread)
        yield Trial(threads_of(clouds_of(host, metric)), foreign)


def _splice(host: Reading, donor: Reading, at: int, count: int) -> Reading:
    """The encoder reads each sentence by itself, so their vectors can simply be moved."""
    start = (len(donor.sentences) - count) // 2

    def spliced(name: str) -> Any:
        ours, theirs = getattr(host, name), getattr(donor, name)
        return np.concatenate([ours[:at], theirs[start : start + count], ours[at:]])

    return replace(host, **{name: spliced(name) for name in ("sentences", "lengths", "meaning", "style")})
