import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from ripser import ripser

from textforensics.topology.features import entropy, landscape
from textforensics.topology.rips import Rips, joined


def distances(points):
    points = np.array(points, float)
    return np.linalg.norm(points[:, None] - points, axis=2)


def circle(count, turns=1):
    angles = np.linspace(0, 2 * np.pi * turns, count, endpoint=False)
    return np.column_stack([np.cos(angles), np.sin(angles)])


def test_a_circle_has_one_loop_through_every_point():
    rips = Rips(distances(circle(12)))
    assert rips.loops == pytest.approx(np.array([[2 * np.sin(np.pi / 12), np.sqrt(3)]]))
    assert sorted(rips.cycle(0)) == list(range(12))


def test_each_of_two_circles_gets_its_own_points():
    rips = Rips(distances([*circle(9), *(circle(6) / 2 + 10)]))
    assert sorted(sorted(rips.cycle(loop)) for loop in range(2)) == [list(range(9)), list(range(9, 15))]


def test_clusters_merge_last_and_the_smaller_is_named():
    rips = Rips(distances([[0], [0.1], [0.2], [5], [5.1], [20]]))
    assert rips.deaths == pytest.approx([0.1, 0.1, 0.1, 4.8, 14.9])
    assert rips.absorbed()[-2:] == [[3, 4], [5]]
    assert len(rips.loops) == 0


@pytest.mark.parametrize("count", [1, 2, 9])
def test_copies_of_one_point_have_no_extent(count):
    rips = Rips(np.zeros((count, count)))
    assert rips.deaths.tolist() == [0] * (count - 1)
    assert len(rips.loops) == 0


def test_joining_finds_a_return_that_the_plain_cloud_misses():
    out_and_back = distances([[0], [1], [2], [3], [2.1], [1.1], [0.01]])
    assert len(Rips(out_and_back).loops) == 0
    returns = Rips(joined(out_and_back))
    assert returns.closing_edge(returns.loops[:, 0].argmin()) == [0, 6]


def test_a_text_that_only_moves_on_has_no_return():
    assert len(Rips(joined(distances(np.arange(10)[:, None]))).loops) == 0


@given(st.lists(st.tuples(*[st.integers(0, 6)] * 3), min_size=4, max_size=20))
def test_bars_match_ripsers_own_interface_despite_ties(points):
    matrix = distances(points).astype(np.float32)
    components, loops = ripser(matrix, distance_matrix=True)["dgms"]
    rips = Rips(matrix)
    assert rips.deaths[rips.deaths > 0].tolist() == sorted(components[:, 1])[:-1]
    assert sorted(rips.loops.tolist()) == sorted(loops.tolist())
    for loop, (birth, _) in enumerate(rips.loops):
        cycle = rips.cycle(loop)
        assert matrix[cycle, np.roll(cycle, 1)].max() == birth


def test_entropy_of_equal_bars_is_the_log_of_their_number():
    assert entropy(np.array([2.0, 2, 2, 0])) == pytest.approx(np.log(3))
    assert entropy(np.zeros(0)) == 0


def test_the_landscape_is_a_tent_over_each_bar():
    assert landscape(np.array([[1.0, 2.0], [3.0, 4.0]])) == pytest.approx([0.25, 0, 0.25])
