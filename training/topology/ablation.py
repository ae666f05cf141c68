"""Both sets of topological features, for the credibility model's ablation."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from textforensics.encoder import Reading
from training.corpora.articles import Record, draw
from training.topology.sample import Sample
from training.topology.scores import map_scores

_PARTS = 4


class TopologyFeatures(NamedTuple):
    shape: dict[str, float]
    map_score: float


def fold_features(
    records: Iterable[Record], readings: Mapping[str, Reading], fold: int | None
) -> dict[str, TopologyFeatures]:
    """For every article read. None is scored on a map that holds it or another from its publisher."""
    sample = Sample.of(records, readings, fold)
    training = sample.training(fold)
    part_of = {item.record.id: draw(item.record.publisher or item.record.id) % _PARTS for item in training}
    features = {}
    for part in (None, *range(_PARTS)):
        new = Sample(item for item in sample if part_of.get(item.record.id) == part)
        if new:
            scores, _ = map_scores(Sample(item for item in training if part_of[item.record.id] != part), new)
            for item, shape, score in zip(new, new.shapes(training.norms), scores.tolist(), strict=True):
                features[item.record.id] = TopologyFeatures(shape, score)
    return features
