import networkx as nx
import numpy as np
import pytest

from textforensics.community.graph import undirected
from textforensics.publisher import rate
from training.publishers.graph import SiteGraph
from training.publishers.inference import infer, seeds
from training.publishers.links import fit_link_judge, with_links
from training.publishers.lists import CRED, OLDEST, Opinion, owner
from training.publishers.ratings import fit_table, listed_entry

HOSTS = ["college.edu" if number == 32 else f"site{number}.com" for number in range(200)]


def cliques(count, size):
    return undirected(nx.to_scipy_sparse_array(nx.connected_caveman_graph(count, size)))


@pytest.fixture(scope="module")
def graph():
    return SiteGraph(HOSTS, cliques(20, 10), np.arange(200)[None] // 10)


@pytest.fixture(scope="module")
def opinions():
    """The first ten circles are unreliable and the rest reliable; no list rates four sites in each."""
    return {host: [Opinion(CRED, float(site < 100))] for site, host in enumerate(HOSTS) if site % 10 > 3}


@pytest.fixture(scope="module")
def table(graph, opinions):
    return fit_table(graph, opinions | {"old.example": [Opinion(OLDEST, 1, 0.4)]}, ranks={})


def test_an_inferred_unreliable_is_said_only_on_an_article(table):
    accused = rate("site22.com", on_article=True, table=table)
    assert (accused.rating, accused.basis) == ("unreliable", "community")
    assert "inference" in accused.description
    elsewhere = rate("site22.com", table=table)
    assert (elsewhere.rating, elsewhere.score, elsewhere.community) == ("unknown", None, None)
    assert rate("site152.com", table=table).rating == "reliable"


def test_a_university_is_never_accused(table):
    assert table.get("college.edu").rating == "unreliable"
    assert rate("physics.college.edu", on_article=True, table=table).rating == "unknown"


def test_the_oldest_list_alone_is_dated(table):
    assert rate("old.example", table=table).dated
    assert "2017" in rate("old.example", table=table).label
    assert not rate("site5.com", table=table).dated


@pytest.mark.parametrize(
    ("values", "risk", "rating"),
    [
        ([1, 1, 1, 1, 0], 0.9, "mixed"),
        ([0, 0, 0, 0, 1], 0, "mixed"),
        ([1], 0, "mixed"),
        ([1, 1], 0.5, "unreliable"),
    ],
)
def test_conflict_between_lists_or_with_the_community_is_mixed(values, risk, rating):
    assert listed_entry([Opinion(CRED, value) for value in values], risk).rating == rating


def test_a_poisoned_label_does_not_move_its_own_inference(graph, opinions):
    risks = infer(graph, *seeds(HOSTS, opinions | {"site55.com": [Opinion(CRED, 0, weight=2)]}))
    assert risks[55] > 0.8


def test_aliases_have_one_owner():
    assert {owner(key) for key in ("bbc.com", "news.bbc.co.uk", "bbc.com/sport")} == {"bbc"}
    assert owner("ap.org") == owner("apnews.com")
    assert owner("one.blogspot.com") != owner("two.blogspot.com")


def test_planted_links_lose_most_of_their_weight():
    genuine, rng = cliques(700, 5), np.random.default_rng(0)
    judge = fit_link_judge(genuine, np.arange(3500))
    spammed = with_links(genuine, np.repeat(np.arange(2, 100, 5), 20), rng.integers(200, 3500, 400))
    weights = judge(spammed)
    assert (weights * (spammed - genuine)).sum() < 0.1 * (spammed - genuine).sum()
    assert (weights * genuine).sum() > 0.7 * genuine.sum()
