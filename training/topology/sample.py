"""Records with their readings, in the form that a map takes."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple, Self

import numpy as np
from sklearn.metrics import roc_auc_score

from textforensics.encoder import Reading
from textforensics.topology.clouds import clouds_of
from textforensics.topology.features import LengthNorms, statistics
from textforensics.topology.filters import Points
from textforensics.topology.mapper.points import Digest, digest_of, points_of
from textforensics.topology.metric import Metric
from training.corpora.articles import Record
from training.corpora.groups import GROUPS

LABELS = ("reliable", "unreliable", "satire")


@dataclass
class Item:
    record: Record
    reading: Reading
    text_score: float
    metric: Metric

    @cached_property
    def digest(self) -> Digest:
        return digest_of(self.reading, self.text_score)

    @cached_property
    def statistics(self) -> dict[str, float]:
        return statistics(clouds_of(self.reading, self.metric))

    @property
    def tokens(self) -> int:
        return int(self.reading.lengths.sum())


class Sample(list[Item]):
    @classmethod
    def of(
        cls,
        records: Iterable[Record],
        readings: Mapping[str, Reading],
        scores: Mapping[str, float],
        fold: int | None,
    ) -> Self:
        read = [record for record in records if record.id in scores]
        metric = Metric.fit([readings[record.id].meaning for record in read if record.trains(fold)])
        return cls(Item(record, readings[record.id], scores[record.id], metric) for record in read)

    def where(self, wanted: Callable[[Record], bool]) -> "Sample":
        return Sample(item for item in self if wanted(item.record))

    def training(self, fold: int | None) -> "Sample":
        return self.where(lambda record: record.trains(fold))

    def left_out(self, fold: int, half: str) -> "Sample":
        """One half of the groups that a fold leaves out, satire aside."""
        rows = self.where(
            lambda record: record.fold == fold and record.group in GROUPS and record.half == half
        )
        return rows.where(lambda record: record.label != "satire")

    @cached_property
    def points(self) -> Points:
        return points_of([item.digest for item in self])

    @cached_property
    def labels(self) -> np.ndarray:
        return np.array([item.record.label for item in self])

    @cached_property
    def norms(self) -> LengthNorms:
        return LengthNorms.fit([item.statistics for item in self], [item.tokens for item in self])

    def shapes(self, norms: LengthNorms) -> list[dict[str, float]]:
        return [norms.standardise(item.statistics, item.tokens) for item in self]


class Split(NamedTuple):
    """What a fold's encoder may learn from, and articles of the groups that it never saw."""

    training: Sample
    test: Sample


def auc_table(splits: Sequence[Split], scores: Iterable[np.ndarray]) -> dict[str, float]:
    """The AUC of each split's scores in each of its groups, and the mean over all groups."""
    aucs: dict[str, float] = {}
    for (_, test), values in zip(splits, scores, strict=True):
        groups, unreliable = np.array([item.record.group for item in test]), test.labels == "unreliable"
        aucs |= {
            str(g): roc_auc_score(unreliable[groups == g], values[groups == g]) for g in np.unique(groups)
        }
    return {**aucs, "mean": float(np.mean(list(aucs.values())))}
