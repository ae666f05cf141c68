"""Fits lean, and scores it in folds by outlet."""

from collections import Counter
from collections.abc import Mapping, Sequence
from functools import cache
from pathlib import Path

import numpy as np
from scipy import sparse
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import f1_score
from sklearn.model_selection import StratifiedGroupKFold, cross_val_predict

from textforensics.encoder import Reading
from textforensics.encoder.reading import softmax
from textforensics.ngrams import Ngrams
from textforensics.signals import fitted, lean
from textforensics.signals.lean import SIDES, lean_features
from training.baseline import recipe
from training.corpora.articles import SIDES_CORPUS, Record, capped, load_articles, side_records
from training.credibility.balance import outlet_weights
from training.data import Row
from training.encoder.readings import read_all
from training.ngrams.linear import fit_ngrams, rarity_of, vectors
from training.ngrams.matrix import counts_of, model_of, write_model
from training.signals.probes import fit_matrix

_SCORED_AN_OUTLET, _TRAINED_AN_OUTLET = 26, 200
_LEAST_PRECISION, _FEWEST_SHOWN = 0.75, 30
_STYLE_EMPHASIS = 0.02
_APOLITICAL_CORPORA = ("celebrity", "fakenewsnet_gossipcop")
_APOLITICAL_SECTIONS = ("/sport", "/entertainment/", "/travel/", "/tech/", "/life/")
_APOLITICAL_OUTLETS = (
    "harvard",
    "webmd",
    "sciencedaily",
    "clinicaladvisor",
    "foodbabe",
    "dailyhealthpost",
    "theverge",
)


class Study:
    """A sample of every outlet's articles, each scored by models that never saw the outlet."""

    def __init__(self, data: Path, work: Path) -> None:
        labelled = [record for record in side_records(data) if record.publisher]
        self.records = capped(labelled, lambda record: record.publisher, lambda _: _SCORED_AN_OUTLET)
        articles = {record.id: record.article() for record in self.records}
        self.readings = list(read_all(work, "shipped", articles, "lean").values())
        self.truth = np.array([SIDES.index(record.side) for record in self.records])
        self.is_design = np.array([record.half == "design" for record in self.records])
        outlets = np.array([record.publisher for record in self.records])
        folds = StratifiedGroupKFold(5, shuffle=True, random_state=0)
        self.folds = list(folds.split(self.truth, self.truth, outlets))

        others = [record for record in load_articles(data, work) if record.corpus != SIDES_CORPUS]
        sided = (record for record in labelled + others if record.side in ("left", "right"))
        self._partisan = capped(sided, lambda record: record.publisher, lambda _: _TRAINED_AN_OUTLET)
        self._counts: sparse.csr_array = counts_of(record.article() for record in self._partisan)

        rows: dict[int, np.ndarray] = {}
        for _, test in self.folds:
            ngrams = self.ngrams(without=set(outlets[test]))
            rows |= {row: lean_features(self.readings[row], ngrams) for row in test}
        self.features = np.array([rows[row] for row in range(len(rows))])
        self.scores = np.zeros((len(rows), len(SIDES)))
        for train, test in self.folds:
            self.scores[test] = softmax(fitted.apply(self.probe(train), self.features[test]))

    def ngrams(self, without: set[str]) -> Ngrams:
        rows = [row for row, record in enumerate(self._partisan) if record.publisher not in without]
        records, counts = [self._partisan[row] for row in rows], self._counts[rows]
        # A phrase that few outlets use names an outlet, not a side.
        salience = np.sqrt(rarity_of(counts)) * (_outlets_using(counts, records) >= 4)
        is_right = np.array([record.side == "right" for record in records])
        slopes = fit_ngrams(vectors(counts, salience), is_right, outlet_weights(records))
        return model_of(np.column_stack([salience, slopes]))

    def probe(self, rows: np.ndarray | slice) -> np.ndarray:
        """The classes are not evened out: that would make the probe sure of the rarer sides too soon."""
        emphasis = np.ones(self.features.shape[1])
        emphasis[-self.readings[0].style.shape[1] :] = _STYLE_EMPHASIS
        return fit_matrix(LogisticRegression(max_iter=400), self.features[rows], self.truth[rows], emphasis)


_study = cache(Study)


def fit(
    data: Path, work: Path, records: Sequence[Record], readings: Mapping[str, Reading]
) -> dict[str, np.ndarray]:
    study = _study(data, work)
    write_model(lean.FILE, study.ngrams(without=set()))
    other = [
        readings[record.id]
        for record in records
        if record.id in readings and record.half == "design" and _is_apolitical(record)
    ]
    subjects = np.array([reading.subject for reading in [*study.readings, *other]])
    is_political = np.arange(len(subjects)) < len(study.readings)
    gate = fit_matrix(LogisticRegression(C=0.01, class_weight="balanced"), subjects, is_political)
    gate[-1] -= 1  # a missed political article costs less than a lean on a sports report
    return {
        "lean": study.probe(slice(None)),
        "political": gate,
        "lean_confidence": _confidence_needed(study.scores[study.is_design], study.truth[study.is_design]),
    }


def evaluate(data: Path, work: Path) -> Row:
    study = _study(data, work)
    texts = [" ".join(sentence.cleaned for sentence in reading.sentences) for reading in study.readings]
    final = ~study.is_design
    baseline = cross_val_predict(recipe(), texts, study.truth, cv=study.folds)[final]
    truth, called, confidence = study.truth[final], study.scores[final].argmax(1), study.scores[final].max(1)
    political = np.array([lean.is_political(reading) for reading in study.readings])[final]
    shown = political & (confidence >= fitted.threshold("lean_confidence"))
    return {
        "rows": len(truth),
        "outlets": len({record.publisher for record in study.records}),
        "macro_f1": f1_score(truth, called, average="macro"),
        "baseline": f1_score(truth, baseline, average="macro"),
        "shown": shown.mean(),
        "shown_by_error": dict(
            Counter(
                ("right", "one step off", "opposite side")[step] for step in np.abs(called - truth)[shown]
            )
        ),
        "right_in_most_confident_30_percent": (called == truth)[
            confidence >= np.quantile(confidence, 0.7)
        ].mean(),
    }


def _outlets_using(counts: sparse.csr_array, records: Sequence[Record]) -> np.ndarray:
    outlets = np.unique([record.publisher or "" for record in records], return_inverse=True)[1]
    by_outlet = sparse.csr_array((np.ones(len(records)), (outlets, np.arange(len(records))))) @ counts
    return np.bincount(by_outlet.indices, minlength=counts.shape[1])


def _confidence_needed(scores: np.ndarray, truth: np.ndarray) -> np.ndarray:
    """The lowest score from which the probe is right often enough on unseen outlets; infinite if none is."""
    order = np.argsort(-scores.max(1))
    counts = np.arange(1, len(order) + 1)
    precision = np.cumsum((scores.argmax(1) == truth)[order]) / counts
    enough = (precision >= _LEAST_PRECISION) & (counts >= _FEWEST_SHOWN)
    return scores.max(1)[order][enough].min(initial=np.inf)


def _is_apolitical(record: Record) -> bool:
    section = any(part in (record.url or "") for part in _APOLITICAL_SECTIONS)
    return section or record.corpus in _APOLITICAL_CORPORA or record.publisher in _APOLITICAL_OUTLETS
