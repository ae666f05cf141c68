import networkx as nx
import numpy as np
import pytest
from scipy import sparse
from sklearn.cluster import DBSCAN

from textforensics.topology.atlas import unreliable_share
from textforensics.topology.filters import FILTERS, Points
from textforensics.topology.mapper.chart import chart_of
from textforensics.topology.mapper.colourings import by_column
from textforensics.topology.mapper.graph import run_mapper
from textforensics.topology.mapper.regions import find_regions, weighted
from textforensics.topology.mapper.terms import Terms

WORDS = ["football", "vaccine", "inflation"]
SUBJECT = np.arange(450) % 3
MEANING = np.eye(3, 12)[SUBJECT] + np.random.default_rng(0).normal(0, 0.05, (450, 12))
VALUES = np.random.default_rng(1).uniform(-1, 1, 450)


@pytest.fixture(scope="module")
def graph():
    return run_mapper(MEANING, VALUES, intervals=5)


@pytest.fixture(scope="module")
def chart(graph):
    return chart_of(graph, [f"The report on {WORDS[subject]}" for subject in SUBJECT])


def test_the_map_of_a_circle_is_one_cycle():
    angles = np.linspace(0, 2 * np.pi, 300, endpoint=False)
    circle = np.column_stack([np.cos(angles), np.sin(angles)])
    network = weighted(run_mapper(circle, circle[:, 0], intervals=6, clusterer=DBSCAN(0.1, min_samples=2)))
    assert nx.is_connected(network)
    assert len(nx.cycle_basis(network)) == 1


def test_three_subjects_become_three_named_regions(graph, chart):
    assert sorted(region["name"] for region in chart.regions) == sorted(WORDS)
    assert [chart.nodes[home]["region"] for home in graph.homes] == [WORDS[subject] for subject in SUBJECT]


def test_nodes_have_their_own_places_inside_the_frame(chart):
    places = {(node["x"], node["y"]) for node in chart.nodes}
    assert len(places) == len(chart.nodes) == 15
    assert all(0 < x < 1 and 0 < y < 1 for x, y in places)


def test_an_article_of_the_map_is_placed_on_its_own_node(graph):
    found = [graph.atlas.locate(*article) for article in zip(MEANING, VALUES, strict=True)]
    at_home = [place and place.nodes[0] == home for place, home in zip(found, graph.homes, strict=True)]
    assert at_home.count(True) > 0.97 * len(at_home)


def test_the_score_is_the_local_share_or_else_the_base_rate(graph):
    unreliable = (SUBJECT == 0) & (VALUES > 0)
    counts = graph.members @ np.column_stack([~unreliable, unreliable])

    def score(axis, value):
        return unreliable_share(graph.atlas.locate(np.eye(12)[axis], value), counts)

    assert score(0, 0.9) > 0.95
    assert score(0, 1e6) > 0.95
    assert max(score(0, -0.9), score(1, 0.9)) < 0.05
    assert graph.atlas.locate(np.eye(12)[7], 0.9) is None
    assert score(7, 0.9) == pytest.approx(unreliable.mean(), abs=0.02)


def test_a_weak_edge_is_cut():
    network = nx.path_graph(8)
    nx.set_edge_attributes(network, 0.3, "weight")
    network[3][4]["weight"] = 0.02
    assert find_regions(network).tolist() == [0, 0, 0, 0, 1, 1, 1, 1]


@pytest.mark.parametrize("name", FILTERS)
def test_identical_articles_make_one_region(name):
    points = Points(np.tile(np.eye(1, 12), (20, 1)), np.zeros(20), np.zeros(20))
    graph = run_mapper(points.meaning, FILTERS[name].values(points, points))
    assert [region["name"] for region in chart_of(graph, ["of the"] * 20).regions] == ["Unnamed"]


def test_a_word_of_one_article_is_never_a_term():
    terms = Terms(["Vaccine secret", "Vaccine trials", "Vaccine", "football", "football", "football"])
    assert terms.distinguishing(sparse.csr_array([[1, 1, 1, 0, 0, 0]]), 5) == [["Vaccine"]]


HALVES = sparse.csr_array(np.repeat(np.eye(2), 4, axis=1))


@pytest.mark.parametrize(
    ("cells", "means"),
    [
        ("1|2|3||10|20|30|N/A", [2, 20]),
        ("1,5|2,5|0,125|3,875000|1,000|2,000|3,000|6,000", [2, 3000]),
        ("2016-01-01|2018-01-01|||2020-01-01T10:00|2021-01-01|2023-01-01|2024-01-01", [2017, 2022]),
    ],
)
def test_numbers_and_dates_are_averaged(cells, means):
    assert by_column("x", HALVES, cells.split("|"))["means"] == means


def test_categories_ignore_letter_case_and_links_count_as_their_site():
    cells = ["Fake", "FAKE", "fake", "", "https://www.a.org/1", "http://a.org/2?x", "https://a.org", "fake"]
    colouring = by_column("x", HALVES, cells)
    assert colouring["categories"] == ["Fake", "a.org", "(empty)"]
    assert colouring["shares"] == [[0.75, 0, 0.25], [0.25, 0.75, 0]]
