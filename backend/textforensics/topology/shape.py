"""The shape of an article, in numbers and in words."""

from functools import cache

import numpy as np

from textforensics import store
from textforensics.encoder import Reading
from textforensics.schema.topology import Bar, Persistence
from textforensics.topology.barcode import bars_of
from textforensics.topology.clouds import clouds_of
from textforensics.topology.features import LengthNorms, statistics

NORMS_FILE, OUTLIERS_FILE = "map_shapes.npz", "map_outliers.json"
_FEWEST_POINTS = 4
_UNUSUAL = 1.0


@cache
def length_norms() -> LengthNorms:
    return LengthNorms(**store.read_arrays(NORMS_FILE))


@cache
def outlier_weights() -> np.ndarray:
    return np.array(store.read_json(OUTLIERS_FILE))


def shape_of(reading: Reading) -> Persistence:
    clouds = clouds_of(reading)
    bars = bars_of(clouds, reading.sentences, outlier_weights())
    features = length_norms().standardise(statistics(clouds), int(reading.lengths.sum()))
    if len(clouds.passages) < _FEWEST_POINTS:
        description = "The text is too short to have a shape."
    elif not bars:
        description = "Every passage says the same thing."
    else:
        description = _describe(features, bars)
    return Persistence(bars=bars, description=description, features=features)


def _describe(features: dict[str, float], bars: list[Bar]) -> str:
    if (scatter := features["meaning_threads_mean"]) > _UNUSUAL:
        remarks = ["The article moves between more separate points than most of its length."]
    elif scatter < -_UNUSUAL:
        remarks = ["The article keeps closer to one subject than most of its length."]
    else:
        remarks = ["The article holds together about as well as most of its length."]
    if any(bar.kind == "outlier" for bar in bars):
        remarks.append("Part of it seems to have little to do with the rest.")
    if not any(bar.kind == "return" for bar in bars):
        remarks.append("It moves on without coming back to an earlier point.")
    elif features["meaning_returns_longest"] > _UNUSUAL:
        remarks.append("It clearly comes back to an earlier point.")
    return " ".join(remarks)
