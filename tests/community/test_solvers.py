import numpy as np
import pytest
from scipy import optimize, sparse
from sklearn import linear_model

from textforensics.community.graph import louvain_hierarchy, members, undirected
from textforensics.community.group_lasso import weight_step
from textforensics.community.ridge import Ridge
from training.community.noise import KINDS, poison


@pytest.fixture(scope="module")
def graph():
    return undirected(sparse.random_array((400, 400), density=0.01, rng=0))


@pytest.mark.parametrize("lambda2", [0, 0.1, 0.3, 2])
def test_weight_step_matches_a_general_solver(lambda2):
    losses, hierarchy = 2 * np.random.default_rng(0).random(24), np.arange(24) // np.array([[12], [4]])
    groups = [group for level in hierarchy for group in members(level)]

    def objective(c):
        return losses @ c + lambda2 * sum(
            np.sqrt(len(group) * (c[group] @ c[group] + 1e-12)) for group in groups
        )

    reference = optimize.minimize(
        objective,
        np.full(24, 15 / 24),
        bounds=[(0, 1)] * 24,
        constraints={"type": "eq", "fun": lambda c: c.sum() - 15},
        options={"ftol": 1e-10, "maxiter": 500},
    )
    weights = weight_step(losses, hierarchy, lambda2, 15)
    assert objective(weights) == pytest.approx(reference.fun, abs=1e-3)
    np.testing.assert_allclose(weights, reference.x, atol=0.02)


def test_leave_one_out_equals_refitting():
    rng = np.random.default_rng(0)
    rows, targets, weights = rng.normal(size=(12, 4)), rng.normal(size=(12, 2)), rng.random(12)
    refitted = [
        linear_model.Ridge(2).fit(rows, targets, weights * (np.arange(12) != row)).predict(rows)[row]
        for row in range(12)
    ]
    np.testing.assert_allclose(
        Ridge(rows, targets, weights, 2).leave_one_out(rows, targets, weights), refitted
    )


def test_communities_are_nested(graph):
    coarse, fine, _ = louvain_hierarchy(graph, seed=0)
    assert fine.max() > coarse.max() > 0
    assert all(len(set(coarse[group])) == 1 for group in members(fine))


@pytest.mark.parametrize("kind", KINDS)
def test_the_benchmark_poisons_exactly_the_share_asked(graph, kind):
    nodes, rng = np.arange(400), np.random.default_rng(0)
    truth, train = nodes % 5, nodes % 2 == 0
    labels = poison(truth, train, kind, 0.4, graph=graph, communities=nodes // 20, rng=rng)
    assert (labels != truth)[train].mean() == 0.4
    assert set(labels[~train]) == {-1}
