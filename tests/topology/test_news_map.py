import numpy as np
import pytest

from textforensics import analyze
from textforensics.topology import news_map, place


def place_text(sentences):
    return analyze(text=" ".join(sentences)).topology.map


def test_the_shipped_map_is_whole():
    nodes, regions = news_map().nodes, {region.name for region in news_map().regions}
    assert [node.id for node in nodes] == list(range(len(nodes)))
    assert {node.region for node in nodes} == regions
    assert {end for edge in news_map().edges for end in edge} <= {node.id for node in nodes}
    for node in nodes:
        assert node.reliable + node.unreliable + node.satire == pytest.approx(1, abs=0.001)


def test_an_article_lands_among_its_subject(subjects):
    health, money = place_text(subjects["health"]), place_text(subjects["money"])
    assert health.placed and money.placed
    assert health.region != money.region
    assert health.region in health.description
    assert abs(health.x - news_map().nodes[health.nodes[0]].x) < 0.1


def test_something_unlike_any_news_is_not_placed(reading_of):
    found = place(reading_of(np.random.default_rng(0).normal(size=(5, 384))), 0.5)
    assert (found.placed, found.nodes, found.x, found.region) == (False, [], None, None)
    assert "unlike anything" in found.description


def test_a_text_too_short_for_a_verdict_is_not_placed(subjects):
    found = place_text(subjects["health"][:2])
    assert (found.placed, found.region) == (False, None)
    assert "not assessed" in found.description
