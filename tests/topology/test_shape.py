import subprocess
import sys
from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from textforensics import encoder
from textforensics.article import read_article
from textforensics.topology import shape_of
from textforensics.topology.clouds import MAX_POINTS, split_passages
from textforensics.topology.features import LengthNorms
from textforensics.topology.metric import Metric
from textforensics.topology.shape import shape_model


@pytest.fixture
def plain_shape(reading_of):
    """The shape of sentence vectors taken as they are, without the fitted metric."""

    def measure(vectors):
        metric = Metric(np.zeros(1), np.eye(len(vectors[0])))
        return shape_of(reading_of(vectors), replace(shape_model(), metric=metric))

    return measure


def bars(shape, kind):
    return [bar for bar in shape.bars if bar.kind == kind]


def sentence_numbers(bar):
    return [span.start // 10 for span in bar.spans]


@given(st.lists(st.integers(3, 128), min_size=1, max_size=300))
def test_passages_are_bounded_and_hold_every_sentence_once(lengths):
    passages = split_passages(np.array(lengths))
    assert len(passages) <= MAX_POINTS
    assert [index for passage in passages for index in passage] == list(range(len(lengths)))


@pytest.mark.parametrize("count", [1, 2, 3, 30, 400])
def test_any_length_gives_the_same_finite_features(plain_shape, count):
    features = plain_shape(np.random.default_rng(0).normal(size=(count, 8))).features
    assert features.keys() == plain_shape(np.eye(5)).features.keys()
    assert np.isfinite(list(features.values())).all()


def test_one_sentence_has_no_bars_and_says_so(plain_shape):
    shape = plain_shape([[1, 0]])
    assert shape.bars == []
    assert "too short" in shape.description


def test_one_sentence_repeated_has_no_bars(plain_shape):
    shape = plain_shape([[0.3, 0.7, 0.1]] * 12)
    assert shape.bars == []
    assert "same thing" in shape.description


def test_a_ring_of_sentences_is_a_loop_and_a_return(plain_shape):
    angles = np.linspace(0, 2 * np.pi, 10, endpoint=False)
    shape = plain_shape(np.column_stack([np.cos(angles), np.sin(angles), np.ones(10)]))
    assert [sentence_numbers(bar) for bar in bars(shape, "loop")] == [list(range(10))]
    assert [sentence_numbers(bar) for bar in bars(shape, "return")] == [[0, 9]]


def test_two_equal_subjects_are_threads_and_neither_is_an_outlier(plain_shape):
    shape = plain_shape(
        np.repeat(np.eye(2, 8), 5, axis=0) + np.random.default_rng(0).normal(0, 0.05, (10, 8))
    )
    assert sentence_numbers(shape.bars[0]) in ([0, 1, 2, 3, 4], [5, 6, 7, 8, 9])
    assert shape.bars[0].kind == "thread"


def test_the_real_encoder_finds_a_passage_from_another_story(subjects):
    foreign = subjects["money"][:2]
    article = read_article(text=" ".join([*subjects["health"][:4], *foreign, *subjects["health"][4:]]))
    (outlier,) = bars(shape_of(encoder.read(article)), "outlier")
    assert [article.text[span.start : span.end] for span in outlier.spans] == foreign


def test_a_text_on_one_subject_has_no_outlier(subjects):
    article = read_article(text=" ".join(subjects["health"]))
    assert bars(shape_of(encoder.read(article)), "outlier") == []


def test_norms_remove_length_and_keep_the_rest():
    chance = np.random.default_rng(0)
    tokens, own = np.exp(chance.uniform(4, 8, 2000)), chance.normal(size=2000)
    articles = [{"value": value} for value in np.log(tokens) ** 2 + own * np.log(tokens)]
    norms = LengthNorms.fit(articles, tokens)
    scores = [norms.standardise(*article)["value"] for article in zip(articles, tokens, strict=True)]
    assert abs(np.corrcoef(scores, np.log(tokens))[0, 1]) < 0.03
    assert np.corrcoef(scores, own)[0, 1] > 0.98


def test_loading_needs_no_slow_library():
    code = "import sys, textforensics.topology as t; t.load(); print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout
    assert {"sklearn", "scipy", "kmapper", "networkx", "matplotlib"} & set(loaded.split()) == set()
