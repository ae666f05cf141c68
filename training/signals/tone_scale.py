"""Sets tone's length-aware scale from reliable news."""

from collections.abc import Sequence

import numpy as np
from scipy.optimize import minimize

from textforensics import store
from textforensics.signals import tone
from training.corpora.articles import Record, capped

_LEANING, _VERY = 0.5, 0.95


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
