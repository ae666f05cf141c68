"""Sets tone's length-aware scale from reliable news."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np
from scipy.optimize import minimize

from textforensics import store
from textforensics.signals import tone
from training.corpora.articles import Record, capped
from training.data import Row, read_signal

_LEANING, _VERY = 0.5, 0.95
_LENGTHS = ((0, 400), (400, 1000), (1000, 5000))


def fit_tone(records: Sequence[Record]) -> None:
    news = capped(
        (record for record in records if record.label == "reliable" and record.half == "design"),
        lambda record: record.publisher,
        lambda _: 25,
    )
    totals = np.array([tone.own_total(list(tone.hits(record.text))) for record in news])
    words = [len(record.text.split()) for record in news]

    def spreads(logs: np.ndarray) -> np.ndarray:
        scale = tone.Scale(np.exp(logs[0]), np.exp(logs[1]), 0, 0)
        return np.array([scale.spread(count) for count in words])

    # A Laplace likelihood, since a few articles on war or crime would dominate a normal one.
    best = minimize(lambda logs: (np.abs(totals) / spreads(logs) + np.log(spreads(logs))).mean(), [-1, -7]).x
    leaning, very = np.quantile(np.abs(totals) / spreads(best), [_LEANING, _VERY])
    store.write_json(tone.FILE, tone.Scale(np.exp(best[0]), np.exp(best[1]), leaning, very)._asdict())


def evaluate(data: Path, records: Sequence[Record]) -> Row:
    """Agreement with people, and how often reputable news of each length is called "very" anything."""
    rated = read_signal(data, "sentiment_nyt_vader")
    news = [record.article() for record in records if record.group == "reputable" and record.half == "final"]
    words = np.array([article.word_count for article in news])
    very = np.array([tone.tone(article).label.startswith("very") for article in news])
    return {
        "r": np.corrcoef([tone.polarity(row["text"]) for row in rated], [row["score"] for row in rated])[
            0, 1
        ],
        "very_by_words": {
            f"{low}-{high}": very[(words >= low) & (words < high)].mean() for low, high in _LENGTHS
        },
    }
