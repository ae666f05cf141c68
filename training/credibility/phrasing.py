"""The verdict's n-gram model, with one logit for unreliable and one for satire."""

from collections.abc import Collection
from pathlib import Path

import numpy as np

from textforensics.ngrams import Ngrams
from training.corpora.articles import Holdout, Record
from training.credibility.balance import subject_vectors
from training.credibility.weights import training_weights
from training.ngrams.linear import fit_ngrams, salience_of, vectors
from training.ngrams.matrix import model_of, ngram_counts


def trained_ngrams(
    records: list[Record], holdout: Holdout, data: Path, work: Path, without: Collection[str] = ()
) -> Ngrams:
    """`without` holds the ids of further records to leave out."""
    cache = work / f"ngram-model-{holdout}-less-{len(without)}.npy"
    if not cache.exists():
        weights = training_weights(records, holdout, data, work)
        rows = np.flatnonzero(weights * [record.id not in without for record in records])
        counts, subjects = ngram_counts(records, work)[rows], subject_vectors(records, work)[rows]
        labels, weights = np.array([records[row].label for row in rows]), weights[rows]
        news, unreliable = labels != "satire", labels == "unreliable"
        salience = salience_of(counts[news], unreliable[news], weights[news])
        features = vectors(counts, salience)
        both = [
            fit_ngrams(features[news], unreliable[news], weights[news], subjects[news]),
            fit_ngrams(features, ~news, weights, subjects),
        ]
        np.save(cache, np.column_stack([salience, *both]).astype(np.float16))
    return model_of(np.load(cache))
