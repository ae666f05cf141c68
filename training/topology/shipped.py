"""Fits and writes the map of the news, and the norms for an article's shape."""

import re
from dataclasses import asdict

from textforensics import store
from textforensics.credibility import WORDING_FILE
from textforensics.topology.filters import FILTERS
from textforensics.topology.mapper import colourings
from textforensics.topology.mapper.chart import chart_of
from textforensics.topology.mapper.graph import run_mapper
from textforensics.topology.news import ATLAS_FILE, MAP_FILE
from textforensics.topology.shape import SHAPE_FILE
from training.data import Row
from training.topology.sample import LABELS, Item, Sample
from training.topology.splices import fit_outlier_weights

_FILTERED_BY = (store.ENCODER_FILE, WORDING_FILE)


def write_models(sample: Sample) -> Row:
    """Returns the size of the map."""
    graph = run_mapper(sample.points.meaning, sample.points.wording)
    chart = chart_of(graph, list(map(_without_publisher, sample)))
    reliability = colourings.by_shares("Reliability", graph.members, sample.labels.tolist(), LABELS)
    for node, shares in zip(chart.nodes, reliability["shares"], strict=True):
        node.update(zip(LABELS, shares, strict=True))
    contents = {
        "title": "Map of the news",
        "note": f"Built from {len(sample):,} articles in research corpora, mostly labelled by publisher. "
        "They gather unreliable articles on purpose, so the shares are not those of news at large. "
        "A region's name is no judgement of the people or subjects in it.",
        "ends": [FILTERS["wording"].low, FILTERS["wording"].high],
        **vars(chart),
        "colourings": [
            reliability,
            colourings.by_subject(chart),
            colourings.by_tone(graph.members, sample.points.tone),
        ],
    }
    store.write_json(MAP_FILE, contents, fitted_on=_FILTERED_BY)
    store.write_arrays(ATLAS_FILE, asdict(graph.atlas), fitted_on=_FILTERED_BY)
    shapes = (
        asdict(sample[0].metric) | asdict(sample.norms) | {"outlier_weights": fit_outlier_weights(sample)}
    )
    store.write_arrays(SHAPE_FILE, shapes, fitted_on=[store.ENCODER_FILE])
    return {
        "articles": len(sample),
        "intervals": len(set(graph.atlas.centres)),
        **{part: len(found) for part, found in vars(chart).items()},
    }


def _without_publisher(item: Item) -> str:
    """Keeps an outlet that often names itself from becoming the name of a region."""
    publisher = item.record.publisher or ""
    return re.sub(
        r"\w{4,}", lambda word: "" if word[0].lower() in publisher else word[0], item.digest.opening
    )
