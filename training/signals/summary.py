"""Fits the summary's sentence ranker on CNN articles, and scores it against their first three sentences."""

from pathlib import Path

import numpy as np
from rouge_score.rouge_scorer import RougeScorer
from sklearn.linear_model import Ridge

from textforensics.article.model import Article
from textforensics.encoder import Reading
from textforensics.encoder.evidence import stems
from textforensics.signals.summary import sentence_features, summary
from training.data import Row, read_signal
from training.encoder.readings import read_all
from training.signals.probes import fit_matrix

_TRAINING_ARTICLES = 200
_MEASURES = ("rouge1", "rouge2", "rougeLsum")


def fit(data: Path, work: Path) -> dict[str, np.ndarray]:
    """A sentence's worth is the F-score of its word stems against the highlights."""
    rows = [row for row in read_signal(data, "summary_cnndm") if row["split"] == "validation"][
        :_TRAINING_ARTICLES
    ]
    features, worth = [], []
    for row, reading in zip(rows, _read(work, rows), strict=True):
        wanted, offered = stems(row["summary"]), [stems(sentence.cleaned) for sentence in reading.sentences]
        scores = np.array([2 * len(wanted & words) / (len(wanted) + len(words)) for words in offered])
        table = sentence_features(reading)
        features.append(table - table.mean(0))  # only the order within an article matters
        worth.append(scores - scores.mean())
    return {"summary": fit_matrix(Ridge(10), np.vstack(features), np.concatenate(worth))}


def evaluate(data: Path, work: Path) -> Row:
    cnn = [
        row | {"summaries": ["\n".join(row["highlights"])]}
        for row in read_signal(data, "summary_cnndm")
        if row["split"] == "test"
    ]
    return {"cnndm": _rouge(work, cnn), "writers": _rouge(work, read_signal(data, "summary_writers"))}


def _rouge(work: Path, rows: list[Row]) -> Row:
    scorer = RougeScorer(_MEASURES, use_stemmer=True)
    scores: dict[str, list[np.ndarray]] = {"ours": [], "lead3": []}
    for row, reading in zip(rows, _read(work, rows), strict=True):
        lead, ours = reading.sentences[:3], summary(Article("", row["text"]), reading)
        for name, spans in (("ours", ours.sentences if ours else lead), ("lead3", lead)):
            text = "\n".join(row["text"][span.start : span.end] for span in spans)
            each = [scorer.score(reference, text) for reference in row["summaries"]]
            scores[name].append(
                np.mean([[score[measure].fmeasure for measure in _MEASURES] for score in each], axis=0)
            )
    return {
        name: dict(zip(_MEASURES, 100 * np.mean(values, axis=0), strict=True))
        for name, values in scores.items()
    }


def _read(work: Path, rows: list[Row]) -> list[Reading]:
    return list(
        read_all(
            work, "shipped", {str(row["id"]): Article("", row["text"]) for row in rows}, "summary"
        ).values()
    )
