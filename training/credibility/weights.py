"""The weight of every record in training."""

from pathlib import Path

import numpy as np

from training.corpora.articles import Holdout, Record
from training.credibility.balance import balanced, outlet_weights, satire_weights, subject_vectors
from training.credibility.trust import article_graph, label_trust, softened, style_vectors
from training.ngrams.matrix import ngram_counts

_SATIRE_SHARE = 0.14


def training_weights(records: list[Record], holdout: Holdout, data: Path, work: Path) -> np.ndarray:
    """One weight a record; 0 for those that the holdout bars."""
    cache = work / f"weights-{holdout}.npy"
    if not cache.exists():
        trained = np.array([record.trains(holdout) for record in records])
        satire = np.array([record.label == "satire" for record in records])
        rows, satire_rows = np.flatnonzero(trained & ~satire), np.flatnonzero(trained & satire)
        news = [records[row] for row in rows]
        subjects = subject_vectors(records, work)[rows]
        trust = label_trust(
            style_vectors(ngram_counts(records, work)[rows]),
            (record.label == "unreliable" for record in news),
            article_graph(news, subjects, data),
        )
        weights = np.zeros(len(records))
        weights[rows] = balanced(news, outlet_weights(news) * softened(trust), subjects)
        weights[satire_rows] = (
            satire_weights([records[row] for row in satire_rows]) * _SATIRE_SHARE * len(rows)
        )
        np.save(cache, weights)
    return np.load(cache)
