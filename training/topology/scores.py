"""Scores articles by where they land on a map built from others."""

import numpy as np
from sklearn.base import BaseEstimator

from textforensics.topology.atlas import Location, unreliable_share
from textforensics.topology.filters import FILTERS, FilterName
from textforensics.topology.mapper.graph import MapperGraph, run_mapper
from training.topology.sample import LABELS, Sample


def map_scores(
    mapped: Sample, new: Sample, filter_name: FilterName = "wording", clusterer: BaseEstimator | None = None
) -> tuple[np.ndarray, np.ndarray]:
    """Each new article's score, and whether it was placed."""
    values = FILTERS[filter_name].values
    graph = run_mapper(mapped.points.meaning, values(mapped.points, mapped.points), clusterer=clusterer)
    locations = list(map(graph.atlas.locate, new.points.meaning, values(new.points, mapped.points)))
    return scores_on(graph, mapped, locations), np.array([location is not None for location in locations])


def scores_on(graph: MapperGraph, mapped: Sample, locations: list[Location | None]) -> np.ndarray:
    counts = graph.members @ (mapped.labels[:, None] == np.array(LABELS[:2]))
    return np.array([unreliable_share(location, counts) for location in locations])
