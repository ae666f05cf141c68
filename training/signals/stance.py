"""Fits and scores stance on FNC-1."""

from collections.abc import Sequence
from itertools import product
from pathlib import Path

import numpy as np
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import f1_score

from textforensics import encoder
from textforensics.article.cleaning import clean
from textforensics.article.model import Article
from textforensics.article.sentences import Sentence
from textforensics.encoder import Reading
from textforensics.encoder.evidence import evidence_for
from textforensics.encoder.heads import COLUMNS
from textforensics.encoder.windows import tokenise
from textforensics.signals import fitted
from textforensics.signals.stance import LABELS, relatedness_features, stance, stance_scores, tells_a_story
from training.baseline import recipe
from training.data import Row
from training.encoder.readings import read_all
from training.signals import datasets
from training.signals.probes import fit_matrix
from training.signals.sentence_tasks import encode

_UNRELATED, _CONTRADICTS = LABELS.index("unrelated"), LABELS.index("contradicts")
_MOST_FALSE_ALARMS = 0.012


def fit(data: Path, work: Path, reputable: Sequence[Reading]) -> dict[str, np.ndarray]:
    """The best offsets on the tune split among those that leave reputable articles alone."""
    truth, features, pairs = _pairs(data, work, "tune")
    matrix = fit_matrix(LogisticRegression(), features, truth == _UNRELATED)
    unrelated = fitted.apply(matrix, features)
    logits = _stance_logits(pairs, unrelated)
    headed = [
        (reading, reading.headline)
        for reading in reputable
        if reading.headline and tells_a_story(reading.headline)
    ]
    calm_unrelated = fitted.apply(matrix, np.array([relatedness_features(*parts) for parts in headed]))
    calm_logits = np.array([reading.stance for reading, _ in headed])

    def merit(offsets: tuple[float, ...]) -> float:
        calm = stance_scores(calm_unrelated + offsets[-1], calm_logits + offsets[:-1]).argmax(1)
        excess = max(0, np.isin(calm, (_UNRELATED, _CONTRADICTS)).mean() - _MOST_FALSE_ALARMS)
        figures = _figures(truth, stance_scores(unrelated + offsets[-1], logits + offsets[:-1]).argmax(1))
        return figures["macro_f1"] + figures["weighted"] / 100 - 100 * excess

    best = max(
        product([0.0], np.arange(-1, 1.1, 0.5), np.arange(-3, 0.1, 0.5), np.arange(-5, 0.1, 0.5)), key=merit
    )
    matrix[-1] += best[-1]
    return {"unrelated": matrix, "stance_offsets": np.array(best[:-1])}


def evaluate(data: Path, work: Path, reputable: Sequence[Reading], split: str = "test") -> Row:
    truth, features, pairs = _pairs(data, work, split)
    unrelated = fitted.linear("unrelated", features)
    scores = stance_scores(unrelated, _stance_logits(pairs, unrelated) + fitted.load()["stance_offsets"])
    calm = [found.label for reading in reputable if (found := stance(reading))]
    return _figures(truth, scores.argmax(1)) | {
        "baseline": _figures(truth, _baseline(data, split)),
        "reputable_flagged": np.isin(calm, ("unrelated", "contradicts")).mean(),
        "reputable_rows": len(calm),
    }


def _figures(truth: np.ndarray, predicted: np.ndarray) -> dict[str, float]:
    """The challenge's score: a quarter for telling related from unrelated, the rest for the right stance."""
    related = truth != _UNRELATED
    points = 0.25 * (related == (predicted != _UNRELATED)) + 0.75 * (related & (predicted == truth))
    return {
        "weighted": 100 * points.sum() / (0.25 + 0.75 * related).sum(),
        "macro_f1": f1_score(truth, predicted, average="macro"),
    }


def _pairs(data: Path, work: Path, split: str) -> tuple[np.ndarray, np.ndarray, list[tuple[str, Reading]]]:
    """Each body and each headline is read once, however many pairs it is in."""
    rows, texts = datasets.fnc(data)
    rows = [row for row in rows if row["split"] == split]
    bodies = read_all(
        work, "shipped", {row["body_id"]: Article("", texts[row["body_id"]]) for row in rows}, "fnc"
    )
    pairs = [(clean(row["text"]), bodies[row["body_id"]]) for row in rows]
    titles = sorted({title for title, _ in pairs})
    logits, meaning, style = encode(tokenise(encoder.load().tokenizer, titles))
    headlines = {
        title: Reading(
            [Sentence(0, 0, title, 0.0)], np.ones(1), logits[[index]], meaning[[index]], style[[index]]
        )
        for index, title in enumerate(titles)
    }
    features = np.array([relatedness_features(body, headlines[title]) for title, body in pairs])
    return np.array([LABELS.index(row["label"]) for row in rows]), features, pairs


def _stance_logits(pairs: list[tuple[str, Reading]], unrelated: np.ndarray) -> np.ndarray:
    """Pairs that are unrelated whatever the stance head says are not encoded."""
    open_pairs = np.flatnonzero(unrelated[:, 0] < 2)
    sequences = [
        encoder.load().headline_sequences(title, evidence_for(title, body.sentences))[1]
        for title, body in (pairs[index] for index in open_pairs)
    ]
    logits = np.zeros((len(pairs), len(LABELS) - 1))
    logits[open_pairs] = encode(sequences)[0][:, COLUMNS["stance"]]
    return logits


def _baseline(data: Path, split: str) -> np.ndarray:
    rows, bodies = datasets.fnc(data)
    train, test = (
        [row for row in rows if row["split"] == "train"][::4],
        [row for row in rows if row["split"] == split],
    )
    known, unknown = (
        [f"{row['text']} {bodies[row['body_id']][:600]}" for row in part] for part in (train, test)
    )
    return recipe().fit(known, [LABELS.index(row["label"]) for row in train]).predict(unknown)
