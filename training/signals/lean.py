"""Fits the lean probe, and scores it in folds by outlet."""

import zlib
from collections import Counter
from collections.abc import Mapping, Sequence
from pathlib import Path

import numpy as np
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import f1_score
from sklearn.model_selection import StratifiedGroupKFold, cross_val_predict

from textforensics.article.model import Article
from textforensics.encoder import Reading
from textforensics.encoder.reading import softmax
from textforensics.signals import fitted
from textforensics.signals.lean import SIDES, lean_features
from training.baseline import recipe
from training.corpora.articles import Record
from training.corpora.outlets import lean_rows
from training.data import Row
from training.encoder.readings import read_all
from training.signals.probes import fit_matrix

_MOST_AN_OUTLET, _OPENING, _STRENGTH = 16, 3200, 0.003
_LEAST_PRECISION, _FEWEST_SHOWN = 0.75, 50
_APOLITICAL_CORPORA = ("celebrity", "fakenewsnet_gossipcop")
_APOLITICAL_OUTLETS = (
    "harvard",
    "webmd",
    "sciencedaily",
    "clinicaladvisor",
    "foodbabe",
    "dailyhealthpost",
    "theverge",
)


def fit(
    data: Path, work: Path, records: Sequence[Record], readings: Mapping[str, Reading]
) -> dict[str, np.ndarray]:
    rows, political = _sample(data, work)
    features, truth, outlets = _table(rows, political)
    other = [
        readings[record.id]
        for record in records
        if record.id in readings and record.half == "design" and _is_apolitical(record)
    ]
    subjects = np.array([reading.subject for reading in [*political, *other]])
    is_political = np.arange(len(subjects)) < len(political)
    gate = fit_matrix(LogisticRegression(C=0.01, class_weight="balanced"), subjects, is_political)
    gate[-1] -= 1  # a missed political article costs less than a lean on a sports report
    return {
        "lean": _probe(features, truth),
        "political": gate,
        "lean_confidence": _confidence_needed(_out_of_outlet(features, truth, outlets), truth),
    }


def _confidence_needed(scores: np.ndarray, truth: np.ndarray) -> np.ndarray:
    """The lowest score from which the probe is right often enough on unseen outlets; infinite if none is."""
    order = np.argsort(-scores.max(1))
    counts = np.arange(1, len(order) + 1)
    precision = np.cumsum((scores.argmax(1) == truth)[order]) / counts
    return scores.max(1)[order][(precision >= _LEAST_PRECISION) & (counts >= _FEWEST_SHOWN)].min(
        initial=np.inf
    )


def evaluate(data: Path, work: Path) -> Row:
    rows, readings = _sample(data, work)
    features, truth, outlets = _table(rows, readings)
    scores = _out_of_outlet(features, truth, outlets)
    confident = scores.max(1) >= np.quantile(scores.max(1), 0.7)
    texts = [" ".join(sentence.cleaned for sentence in reading.sentences) for reading in readings]
    baseline = cross_val_predict(recipe(), texts, truth, cv=_folds(truth, outlets))
    return {
        "rows": len(rows),
        "outlets": len(set(outlets)),
        "macro_f1": f1_score(truth, scores.argmax(1), average="macro"),
        "baseline": f1_score(truth, baseline, average="macro"),
        "shown": np.mean(scores.max(1) >= fitted.threshold("lean_confidence")),
        "right_in_most_confident_30_percent": (scores.argmax(1) == truth)[confident].mean(),
    }


def _is_apolitical(record: Record) -> bool:
    section = any(
        part in (record.url or "") for part in ("/sport", "/entertainment/", "/travel/", "/tech/", "/life/")
    )
    return section or record.corpus in _APOLITICAL_CORPORA or record.publisher in _APOLITICAL_OUTLETS


def _sample(data: Path, work: Path) -> tuple[list[Row], list[Reading]]:
    seen: Counter[tuple[str, str]] = Counter()
    rows = []
    for row in sorted(lean_rows(data), key=lambda row: zlib.crc32(row["id"].encode())):
        seen[row["outlet"], row["side"]] += 1
        if row["outlet"] and seen[row["outlet"], row["side"]] <= _MOST_AN_OUTLET:
            rows.append(row)
    articles = {row["id"]: Article("", row["text"][:_OPENING]) for row in rows}
    return rows, list(read_all(work, "shipped", articles, "lean").values())


def _table(rows: list[Row], readings: list[Reading]) -> tuple[np.ndarray, np.ndarray, list[str]]:
    features = np.array([lean_features(reading) for reading in readings])
    return features, np.array([SIDES.index(row["side"]) for row in rows]), [row["outlet"] for row in rows]


def _probe(features: np.ndarray, truth: np.ndarray) -> np.ndarray:
    return fit_matrix(LogisticRegression(C=_STRENGTH, class_weight="balanced", max_iter=300), features, truth)


def _folds(truth: np.ndarray, outlets: list[str]) -> list[tuple[np.ndarray, np.ndarray]]:
    return list(StratifiedGroupKFold(5, shuffle=True, random_state=0).split(truth, truth, outlets))


def _out_of_outlet(features: np.ndarray, truth: np.ndarray, outlets: list[str]) -> np.ndarray:
    scores = np.zeros((len(truth), len(SIDES)))
    for train, test in _folds(truth, outlets):
        scores[test] = softmax(fitted.apply(_probe(features[train], truth[train]), features[test]))
    return scores
