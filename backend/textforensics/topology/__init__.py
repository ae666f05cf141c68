"""The shape of an article (persistent homology) and its place on a map of the news (Mapper)."""

from textforensics.topology.news import atlas, news_map, place
from textforensics.topology.shape import shape_model, shape_of

__all__ = ["load", "news_map", "place", "shape_of"]


def load() -> None:
    shape_model()
    atlas()
    news_map()
