"""The shape of an article (persistent homology) and its place on a map of the news (Mapper)."""

from textforensics.topology.news import atlas, news_map, place
from textforensics.topology.shape import length_norms, outlier_weights, shape_of

__all__ = ["load", "news_map", "place", "shape_of"]


def load() -> None:
    length_norms()
    outlier_weights()
    atlas()
    news_map()
