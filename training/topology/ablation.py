"""Both sets of topological features, for the credibility model's ablation."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from training.corpora.articles import Record
from training.credibility.outputs import Outputs
from training.topology.sample import Sample
from training.topology.scores import map_scores
from training.topology.stages import fold_samples


class TopologyFeatures(NamedTuple):
    shape: dict[str, float]
    map_score: float


def fold_features(
    records: list[Record], parts: Sequence[Outputs], data: Path, work: Path
) -> list[dict[str, TopologyFeatures]]:
    """For each fold, the features of its left-out articles by id."""
    return [_features(sample, fold) for fold, sample in fold_samples(records, parts, data, work).items()]


def _features(sample: Sample, fold: int) -> dict[str, TopologyFeatures]:
    training, new = sample.training(fold), sample.where(lambda record: not record.trains(fold))
    rows = zip(new, new.shapes(training.norms), map_scores(training, new)[0].tolist(), strict=True)
    return {item.record.id: TopologyFeatures(shape, score) for item, shape, score in rows}
