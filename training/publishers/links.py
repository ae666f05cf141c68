"""Tells real links from planted ones: a real link lies among other paths between its ends."""

from collections.abc import Callable

import numpy as np
from scipy import sparse
from scipy.sparse.csgraph import breadth_first_order
from sklearn.ensemble import HistGradientBoostingClassifier

from textforensics.community.graph import undirected

_FORGERS, _VICTIMS, _MOST_FORGED = 1000, 2000, 40
# A planted link misleads far more than a lost link costs: a link weighs this power of its probability.
_CAUTION = 50

LinkJudge = Callable[[sparse.csr_array], sparse.csr_array]


def with_links(graph: sparse.csr_array, sources: np.ndarray, targets: np.ndarray) -> sparse.csr_array:
    added = sparse.coo_array((np.ones(len(sources)), (sources, targets)), shape=graph.shape)
    return undirected(graph + added).sign()


def with_circles(
    graph: sparse.csr_array, sources: np.ndarray, centres: np.ndarray, sizes: np.ndarray
) -> sparse.csr_array:
    """Each source links to the sites nearest to its centre, so the planted links come with triangles."""
    circles = [
        breadth_first_order(graph, centre)[0][:size].copy()
        for centre, size in zip(centres, sizes, strict=True)
    ]
    return with_links(graph, np.repeat(sources, [len(circle) for circle in circles]), np.concatenate(circles))


def fit_link_judge(graph: sparse.csr_array, news_sites: np.ndarray) -> LinkJudge:
    """Learns from links forged between random `news_sites`, blind to ratings. The judge weights each link."""
    rng = np.random.default_rng(0)
    forgers, victims, _ = np.split(rng.permutation(news_sites), [_FORGERS, _FORGERS + _VICTIMS])
    sources = np.repeat(forgers, rng.integers(1, _MOST_FORGED, len(forgers)))
    scattered = with_links(graph, sources, rng.choice(victims, len(sources)))
    drills = [
        _describe(scattered),
        _describe(
            with_circles(
                graph, forgers, rng.choice(victims, len(forgers)), rng.integers(5, _MOST_FORGED, len(forgers))
            )
        ),
    ]
    genuine = np.concatenate([graph[links.coords] > 0 for links, _ in drills])
    model = HistGradientBoostingClassifier(
        max_iter=150, early_stopping=False, l2_regularization=5, random_state=0
    )
    model.fit(np.vstack([features for _, features in drills]), genuine)

    def judge(suspect: sparse.csr_array) -> sparse.csr_array:
        links, features = _describe(suspect)
        links.data = model.predict_proba(features)[:, 1] ** _CAUTION
        links.data = links.data.round(3)
        return undirected(links)

    return judge


def _describe(graph: sparse.csr_array) -> tuple[sparse.coo_array, np.ndarray]:
    """Each link once, and the support that it has from the rest of the graph."""
    links = sparse.triu(graph, format="coo")
    one, other = ends = links.coords
    triangles = (graph @ graph) * graph
    degree = graph.sum(axis=1)
    loose = degree - (triangles > 0).sum(axis=1)
    firm = (triangles > 1).astype(float)
    # A path through a site with many loose links proves little.
    discount = 1 / (1 + loose)
    step = graph @ sparse.diags_array(discount)
    two_steps = step @ graph
    back = two_steps.diagonal()
    retraced = (back * discount)[one] + (back * discount)[other] - discount[one] * discount[other]
    features = [
        triangles[ends],
        two_steps[ends],
        (firm @ graph + graph @ firm)[ends],
        (firm @ firm)[ends],
        np.maximum((step[one] * two_steps[other]).sum(axis=1) - retraced, 0).round(6),
        *np.sort([loose[one], loose[other]], axis=0),
        *np.sort([degree[one], degree[other]], axis=0),
    ]
    return links, np.column_stack(features)
