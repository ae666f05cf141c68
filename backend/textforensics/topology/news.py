"""The shipped map of the news, and where an article lands on it."""

from functools import cache

import numpy as np

from textforensics import store
from textforensics.encoder import Reading
from textforensics.schema.topology import MapPlace, NewsMap
from textforensics.topology.atlas import Atlas, unreliable_share

MAP_FILE, ATLAS_FILE = "map.json", "map_atlas.npz"


@cache
def news_map() -> NewsMap:
    return NewsMap.model_validate(store.read_json(MAP_FILE))


@cache
def atlas() -> Atlas:
    return Atlas(**store.read_arrays(ATLAS_FILE))


@cache
def _counts() -> np.ndarray:
    return np.array([(node.size * node.reliable, node.size * node.unreliable) for node in news_map().nodes])


def place(reading: Reading, text_score: float | None) -> MapPlace:
    """`text_score` is None where the wording was not assessed."""
    nodes, counts = news_map().nodes, _counts()
    location = None if text_score is None else atlas().locate(reading.subject, text_score)
    score = unreliable_share(location, counts)
    if location is None:
        cause = (
            "The wording was not assessed"
            if text_score is None
            else "This text is unlike anything on the map"
        )
        description = f"{cause}, so the map says nothing about it."
        return MapPlace(
            placed=False, score=score, nodes=[], region=None, x=None, y=None, description=description
        )
    here = [nodes[node] for node in location.nodes]
    return MapPlace(
        placed=True,
        score=score,
        nodes=[node.id for node in here],
        region=here[0].region,
        x=float(location.weights @ [node.x for node in here]),
        y=here[0].y,
        description=_describe(here[0].region, score, unreliable_share(None, counts)),
    )


def _describe(region: str, score: float, base_rate: float) -> str:
    return (
        f"It lands in the region “{region}”. Of the news articles on the map that are worded like it there, "
        f"{score:.0%} were labelled unreliable, against {base_rate:.0%} on the whole map."
    )
