"""Weights training rows so that no outlet, subject or political side predicts the label."""

from collections import Counter
from collections.abc import Sequence
from pathlib import Path

import numpy as np
from sklearn.cluster import MiniBatchKMeans
from sklearn.decomposition import TruncatedSVD
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import Normalizer

from training.corpora.articles import Record

_FULL_WEIGHT_ROWS = 20
_OUTLETS_IN_UNATTRIBUTED_CORPUS = 8
# Gossipcop's labels belong to rumours, not pages; the model-written sets have no reliable counterpart.
_CORPUS_WEIGHT = {"fakenewsnet_gossipcop": 0.15, "llm_fake": 0.5}
_SUBJECTS, _OPENING, _MOST_BOOST = 16, 1500, 3.0
# One satire corpus lost every comma, so the encoder sees the same share of other text without commas.
COMMALESS_SATIRE_SHARE = 0.2


def subject_vectors(records: Sequence[Record], work: Path) -> np.ndarray:
    """Unit vectors that are close for articles on the same subject, learnt from those that no part tests."""
    cache = work / "subjects.npy"
    if not cache.exists():
        words = TfidfVectorizer(
            stop_words="english", min_df=5, max_features=20_000, sublinear_tf=True, dtype=np.float32
        )
        texts = [f"{record.title} {record.text[:_OPENING]}" for record in records]
        model = make_pipeline(words, TruncatedSVD(48, n_iter=2, random_state=0), Normalizer())
        model.fit([text for text, record in zip(texts, records, strict=True) if not record.part])
        np.save(cache, model.transform(texts))
    return np.load(cache)


def outlet_weights(records: Sequence[Record]) -> np.ndarray:
    """An outlet's total weight grows only with the root of its number of rows."""
    keys = [(record.publisher or record.corpus, record.label) for record in records]
    counts = Counter(keys)
    rows = np.array(
        [
            counts[key] / (1 if record.publisher else _OUTLETS_IN_UNATTRIBUTED_CORPUS)
            for key, record in zip(keys, records, strict=True)
        ]
    )
    return np.minimum(1, np.sqrt(_FULL_WEIGHT_ROWS / rows)) * [
        _CORPUS_WEIGHT.get(record.corpus, 1) for record in records
    ]


def balanced(records: Sequence[Record], weights: np.ndarray, subjects: np.ndarray) -> np.ndarray:
    """Evens out the two classes within each subject and side, as far as the rarer class can bear."""
    unreliable = np.array([record.label == "unreliable" for record in records])
    clusters = MiniBatchKMeans(_SUBJECTS, random_state=0, n_init=3).fit_predict(subjects)
    sides = np.array([record.side or "" for record in records])
    strata = [clusters == cluster for cluster in range(_SUBJECTS)] + [
        sides == side for side in ("left", "right")
    ]
    weights = even_classes(weights, unreliable)
    for stratum in strata:
        odds = (weights[stratum & unreliable].sum() + 1) / (weights[stratum & ~unreliable].sum() + 1)
        boost = np.clip(np.sqrt(odds), 1 / _MOST_BOOST, _MOST_BOOST)
        weights[stratum] *= np.where(unreliable[stratum], 1 / boost, boost)
    return even_classes(weights, unreliable)


def even_classes(weights: np.ndarray, positive: np.ndarray) -> np.ndarray:
    """Rescaled to a mean of 1, with half of the total on each class."""
    return weights * len(weights) / 2 / np.where(positive, weights[positive].sum(), weights[~positive].sum())


def satire_weights(records: Sequence[Record]) -> np.ndarray:
    """Weights for satire rows that sum to 1."""
    weights = outlet_weights(records)
    commaless = np.array([record.corpus == "satire_2021" for record in records])
    for part, share in ((commaless, COMMALESS_SATIRE_SHARE), (~commaless, 1 - COMMALESS_SATIRE_SHARE)):
        weights[part] *= share / max(weights[part].sum(), 1)
    return weights / weights.sum()
