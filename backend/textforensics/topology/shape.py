"""The shape of an article, in numbers and in words."""

from dataclasses import dataclass
from functools import cache

import numpy as np

from textforensics import store
from textforensics.encoder import Reading
from textforensics.schema.topology import Bar, Persistence
from textforensics.topology.barcode import bars_of
from textforensics.topology.clouds import clouds_of
from textforensics.topology.features import LengthNorms, statistics
from textforensics.topology.metric import Metric

SHAPE_FILE = "map_shapes.npz"
_FEWEST_POINTS = 4
_UNUSUAL = 1.0


@dataclass(frozen=True)
class ShapeModel:
    """What training has learnt about usual articles. None of it comes from their labels."""

    metric: Metric
    norms: LengthNorms
    outlier_weights: np.ndarray


@cache
def shape_model() -> ShapeModel:
    arrays = store.read_arrays(SHAPE_FILE)
    metric, weights = Metric(arrays.pop("centre"), arrays.pop("whitening")), arrays.pop("outlier_weights")
    return ShapeModel(metric, LengthNorms(**arrays), weights)


def shape_of(reading: Reading, model: ShapeModel | None = None) -> Persistence:
    model = model or shape_model()
    clouds = clouds_of(reading, model.metric)
    bars = bars_of(clouds, reading.sentences, model.outlier_weights)
    features = model.norms.standardise(statistics(clouds), int(reading.lengths.sum()))
    if len(clouds.passages) < _FEWEST_POINTS:
        description = "The text is too short to have a shape."
    elif not bars:
        description = "Every passage says the same thing."
    else:
        description = _describe(features, bars)
    return Persistence(bars=bars, description=description, features=features)


def _describe(features: dict[str, float], bars: list[Bar]) -> str:
    if (scatter := features["meaning_threads_mean"]) > _UNUSUAL:
        remarks = ["It moves between more separate points than most articles of its length."]
    elif scatter < -_UNUSUAL:
        remarks = ["It keeps closer to one subject than most articles of its length."]
    else:
        remarks = ["It holds together about as well as most articles of its length."]
    if any(bar.kind == "outlier" for bar in bars):
        remarks.append("Part of it seems to have little to do with the rest.")
    if not any(bar.kind == "return" for bar in bars):
        remarks.append("It moves on without coming back to an earlier point.")
    elif features["meaning_returns_longest"] > _UNUSUAL:
        remarks.append("It clearly comes back to an earlier point.")
    return " ".join(remarks)
