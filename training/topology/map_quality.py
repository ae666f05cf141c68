"""How well the map scores unseen groups, beside its alternatives, and how stable it is."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from sklearn.base import BaseEstimator
from sklearn.cluster import DBSCAN
from sklearn.metrics import adjusted_rand_score, pairwise_distances_argmin_min
from sklearn.neighbors import KNeighborsRegressor

from textforensics.topology.filters import FILTERS
from textforensics.topology.mapper.graph import run_mapper
from textforensics.topology.mapper.regions import regions_of, weighted
from training.topology.sample import Sample, Split, auc_table
from training.topology.scores import map_scores, scores_on

_NEIGHBOURS = 25
_RESAMPLES, _RESAMPLED_SHARE = 5, 0.8


def held_out(splits: Sequence[Split]) -> dict[str, Any]:
    by_filter = {name: [map_scores(*split, name) for split in splits] for name in FILTERS}
    scores = {f"map, {name} filter": [found[0] for found in maps] for name, maps in by_filter.items()}
    scores["map, wording filter, single linkage"] = [
        map_scores(training, test, clusterer=_single_linkage(training))[0] for training, test in splits
    ]
    scores["wording filter alone"] = [test.points.wording for _, test in splits]
    scores["nearest neighbours in meaning"] = [_neighbours(*split) for split in splits]
    return {
        "mapped": [len(training) for training, _ in splits],
        "scored": [len(test) for _, test in splits],
        "placed": np.concatenate([placed for _, placed in by_filter["wording"]]).mean(),
        "auc": {name: auc_table(splits, values) for name, values in scores.items()},
    }


def stability(sample: Sample) -> dict[str, list[float]]:
    """Maps of subsamples against the map of all: the least, median and most of each figure."""
    chance, size = np.random.default_rng(0), len(sample)
    whole_regions, whole_scores, _ = _outline(sample, sample)
    trials = []
    for _ in range(_RESAMPLES):
        part = Sample(sample[row] for row in chance.choice(size, int(_RESAMPLED_SHARE * size), replace=False))
        regions, scores, counts = _outline(part, sample)
        agreement = {
            "region_agreement": adjusted_rand_score(whole_regions, regions),
            "score_correlation": np.corrcoef(whole_scores, scores)[0, 1],
        }
        trials.append(counts | agreement)
    return {name: np.quantile([trial[name] for trial in trials], [0, 0.5, 1]).tolist() for name in trials[0]}


def _outline(mapped: Sample, sample: Sample) -> tuple[list[int], np.ndarray, dict[str, int]]:
    graph = run_mapper(mapped.points.meaning, mapped.points.wording)
    regions = regions_of(graph, weighted(graph))
    locations = list(map(graph.atlas.locate, sample.points.meaning, sample.points.wording))
    counts = {"intervals": len(set(graph.atlas.centres)), "nodes": len(regions), "regions": regions.max() + 1}
    homes = [regions[location.nodes[0]] if location else -1 for location in locations]
    return homes, scores_on(graph, mapped, locations), counts


def _single_linkage(sample: Sample) -> BaseEstimator:
    """The clustering of Carrière et al., at the Hausdorff distance to a subsample of n / log n."""
    meaning = np.random.default_rng(0).permutation(sample.points.meaning)
    part = meaning[: int(len(meaning) / np.log(len(meaning)))]
    return DBSCAN(pairwise_distances_argmin_min(meaning, part)[1].max(), min_samples=1)


def _neighbours(training: Sample, test: Sample) -> np.ndarray:
    news = training.where(lambda record: record.label != "satire")
    model = KNeighborsRegressor(_NEIGHBOURS).fit(news.points.meaning, news.labels == "unreliable")
    return model.predict(test.points.meaning)
