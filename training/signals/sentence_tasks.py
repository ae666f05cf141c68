"""Thresholds and figures for the heads that judge one sentence or headline."""

from collections.abc import Iterable, Sequence
from functools import cache, partial
from pathlib import Path

import numpy as np
from sklearn.metrics import f1_score

from textforensics import encoder
from textforensics.article.cleaning import clean
from textforensics.encoder.heads import COLUMNS, EMOTIONS
from textforensics.encoder.reading import sigmoid, softmax
from textforensics.encoder.windows import pack, tokenise
from textforensics.signals import fitted
from training.baseline import recipe
from training.data import Row, read_signal
from training.signals import datasets
from training.signals.datasets import Labelled

_ARTICLE_SIZED = 40
_SHARED_EMOTIONS = [EMOTIONS.index(name) for name in ("sadness", "joy", "anger", "fear", "surprise")]
# Each head's F1 is of the positive class, or the mean over both.
_AVERAGES = {
    "persuasion": "binary",
    "slant": "macro",
    "subjectivity": "macro",
    "clickbait": "binary",
    "claim": "binary",
}


def encode(sequences: Sequence[list[int]]) -> list[np.ndarray]:
    """The encoder's outputs, in batches the size of an article, as the product runs it."""
    parts = [
        encoder.load().run(pack(sequences[start : start + _ARTICLE_SIZED]))
        for start in range(0, len(sequences), _ARTICLE_SIZED)
    ]
    return [np.concatenate(output) for output in zip(*parts, strict=True)]


def fit(data: Path) -> dict[str, float]:
    candidates, thresholds = np.arange(0.1, 0.9, 0.02), {}
    for head, average in _AVERAGES.items():
        rows = _split(_sets(data)[head], "tune")
        truth, chances = _truth(rows, head), sigmoid(_logits(rows, head)[:, 0])
        scores = [f1_score(truth, chances >= candidate, average=average) for candidate in candidates]
        # Smoothed, because on a few hundred rows the single best threshold is luck.
        thresholds[head] = candidates[np.convolve(scores, np.hanning(9), "same").argmax()]
    return thresholds


def evaluate(data: Path, split: str = "test") -> Row:
    figures: Row = {}
    for head, average in _AVERAGES.items():
        train, test = _split(_sets(data)[head], "train"), _split(_sets(data)[head], split)
        score = partial(f1_score, _truth(test, head), average=average)
        baseline = recipe().fit(_texts(train), _truth(train, head)).predict(_texts(test))
        flagged = sigmoid(_logits(test, head)[:, 0]) >= fitted.threshold(head)
        figures[head] = {"rows": len(test), "f1": score(flagged), "baseline": score(baseline)}

    labelled = [row for row in _split(_sets(data)["persuasion"], split) if "technique" in row.targets]
    named = _logits(labelled, "technique").argmax(1)
    figures["technique"] = {
        "right": np.mean(_targets(labelled, "technique")[np.arange(len(named)), named] > 0)
    }

    train, test = _split(datasets.carer(data), "train"), _split(datasets.carer(data), split)
    truth, baseline = (
        _targets(test, "emotion").argmax(1),
        recipe().fit(_texts(train), _targets(train, "emotion").argmax(1)),
    )
    figures["carer"] = {
        "accuracy": np.mean(_logits(test, "emotion")[:, :-1].argmax(1) == truth),
        "baseline": baseline.score(_texts(test), truth),
    }
    if headlines := _split(datasets.affective_text(data), split):
        human = _targets(headlines, "emotion")
        figures["affective_text"] = {
            name: np.mean(
                [np.corrcoef(scores[:, column], human[:, column])[0, 1] for column in _SHARED_EMOTIONS]
            )
            for name, scores in (
                ("r", softmax(_logits(headlines, "emotion"))),
                ("baseline", baseline.predict_proba(_texts(headlines))),
            )
        }
    return figures


@cache
def _sets(data: Path) -> dict[str, list[Labelled]]:
    return {
        "persuasion": [
            row for article in read_signal(data, "persuasion_ptc") for row in datasets.ptc_sentences(article)
        ],
        "slant": list(datasets.babe(data)),
        "subjectivity": list(datasets.subjectivity(data)),
        "clickbait": list(datasets.webis(data)),
        "claim": list(datasets.claims(data)),
    }


def _split(rows: Iterable[Labelled], split: str) -> list[Labelled]:
    return [row for row in rows if row.split == split]


def _texts(rows: list[Labelled]) -> list[str]:
    return [row.text for row in rows]


def _targets(rows: list[Labelled], head: str) -> np.ndarray:
    return np.array([row.targets[head] for row in rows])


def _truth(rows: list[Labelled], head: str) -> np.ndarray:
    return _targets(rows, head)[:, 0] >= 0.5


def _logits(rows: list[Labelled], head: str) -> np.ndarray:
    return encode(tokenise(encoder.load().tokenizer, [clean(row.text) for row in rows]))[0][:, COLUMNS[head]]
