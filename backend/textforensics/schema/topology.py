"""The shape of an article and its place on the map of the news."""

from typing import Literal

from textforensics.schema.common import Part, Span


class Bar(Part):
    dimension: Literal[0, 1]
    birth: float
    death: float
    kind: Literal["thread", "outlier", "loop", "return"]
    description: str
    spans: list[Span]
    """The sentences behind the bar."""


class Persistence(Part):
    bars: list[Bar]
    """The longest bars of the barcode."""
    description: str
    features: dict[str, float]
    """Statistics of the barcodes, in standard deviations from articles of the same length."""


class MapPlace(Part):
    placed: bool
    """False when the article is unlike anything on the map, or its wording was not assessed."""
    score: float
    """The share of unreliable articles where this one lands, satire aside; the base rate if not placed."""
    nodes: list[int]
    region: str | None
    x: float | None
    y: float | None
    """From 0 to 1, in the coordinates of `GET /api/v1/map`."""
    description: str


class Topology(Part):
    persistence: Persistence
    map: MapPlace


class MapNode(Part):
    id: int
    x: float
    y: float
    size: int
    reliable: float
    unreliable: float
    satire: float
    terms: list[str]
    region: str


class MapRegion(Part):
    name: str
    y: float
    """The middle of its lanes."""


class NewsMap(Part):
    """The body of `GET /api/v1/map`."""

    nodes: list[MapNode]
    """From left to right, the wording goes from that of reliable news to that of misinformation."""
    edges: list[tuple[int, int]]
    regions: list[MapRegion]
