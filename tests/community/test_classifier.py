import numpy as np
import pytest
from scipy import sparse
from sklearn.base import clone
from sklearn.linear_model import RidgeClassifier

from textforensics.community import CommunityRobustClassifier

GROUP = np.arange(900) // 30
TRUTH = GROUP % 3
TRAIN = np.arange(900) % 2 == 0


@pytest.fixture(scope="module")
def world():
    """Thirty tight groups, each of one class, and attributes that only hint at the class."""
    rng = np.random.default_rng(0)
    features = rng.normal(size=(900, 20)) + 1.8 * np.eye(20)[TRUTH]
    chance = np.where(GROUP[:, None] == GROUP, 0.2, 0.002)
    return features, sparse.csr_array(rng.random((900, 900)) < chance)


def poisoned(wrong):
    return np.where(TRAIN, (TRUTH + wrong * (1 + np.arange(900) // 90 % 2)) % 3, -1)


@pytest.mark.parametrize(
    "wrong", [GROUP % 10 < 3, np.random.default_rng(1).random(900) < 0.3], ids=["colluding", "scattered"]
)
def test_finds_and_overrules_wrong_labels(world, wrong):
    features, graph = world
    labels = poisoned(wrong)
    model = CommunityRobustClassifier().fit(features, labels, graph=graph)
    ridge = RidgeClassifier().fit(features[TRAIN], labels[TRAIN])
    assert (model.transduction_ == TRUTH).mean() > 0.92 > ridge.score(features, TRUTH)
    assert model.sample_weight_[TRAIN & wrong].mean() < 0.2
    assert model.sample_weight_[TRAIN & ~wrong].mean() > 0.85
    assert not model.sample_weight_[~TRAIN].any()


def test_an_honest_rare_class_is_not_taken_for_a_conspiracy(world):
    features, graph = world
    rare = (TRUTH == 0) & (GROUP < 12)
    kept = rare | (TRUTH > 0)
    model = CommunityRobustClassifier().fit(features[kept], rare[kept], graph=graph[kept][:, kept])
    assert model.sample_weight_[rare[kept]].mean() > 0.85


def test_published_method_gives_wrong_labels_less_weight(world):
    wrong = GROUP % 10 < 3
    model = CommunityRobustClassifier("published", clean_share=0.7).fit(world[0], poisoned(wrong), world[1])
    assert model.sample_weight_.sum() == pytest.approx(0.7 * TRAIN.sum())
    assert model.sample_weight_[TRAIN & wrong].mean() < 0.5 * model.sample_weight_[TRAIN & ~wrong].mean()


def test_the_form_of_the_input_does_not_change_the_result(world):
    features, graph = world
    labels, names = poisoned(GROUP < 5), np.array(["a", "b", "c", -1], dtype=object)
    model = CommunityRobustClassifier().fit(features, labels, graph)
    one_way = sparse.coo_matrix(sparse.triu(graph + graph.T) * 8.0)
    for given in (names[labels], names[labels].tolist()):
        other = clone(model).fit(sparse.csr_matrix(features), given, one_way)
        assert other.transduction_.tolist() == names[model.transduction_].tolist()
        np.testing.assert_allclose(other.sample_weight_, model.sample_weight_, atol=0.01)


@pytest.mark.parametrize("method", ["consensus", "published"])
def test_wide_attributes_without_a_graph(world, method):
    wide = sparse.hstack([world[0], sparse.csr_array((900, 600))], format="csr")
    model = CommunityRobustClassifier(method).fit(wide, poisoned(False))
    assert (model.transduction_ == TRUTH).mean() > 0.75
    assert model.score(wide[~TRAIN], TRUTH[~TRAIN]) > 0.75


def test_tiny_and_blank_input_gives_finite_weights():
    model = CommunityRobustClassifier().fit(np.zeros((3, 2)), [0, 1, -1], sparse.eye_array(3))
    assert np.all((model.sample_weight_ >= 0) & (model.sample_weight_ <= 1))


@pytest.mark.parametrize(
    ("settings", "arguments", "message"),
    [
        ({}, {"graph": np.ones((4, 4))}, "3 by 3"),
        ({}, {"graph": -np.ones((3, 3))}, "not negative"),
        ({}, {"y": [1, -1, 1]}, "two classes"),
        ({}, {"communities": np.zeros((1, 2))}, "communities must"),
        ({"method": "best"}, {}, "method must"),
        ({"clean_share": 2}, {}, "clean_share must"),
    ],
)
def test_bad_input_names_its_cause(settings, arguments, message):
    with pytest.raises(ValueError, match=message):
        CommunityRobustClassifier(**settings).fit(**{"X": np.eye(3), "y": [0, 1, -1]} | arguments)
