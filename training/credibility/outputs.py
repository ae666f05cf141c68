"""The cues that each stage's encoder and n-gram model give the articles that they never saw."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

import numpy as np

from textforensics.credibility.cues import Cues, Ngrams, cues_of
from textforensics.credibility.ngrams import Masker
from textforensics.encoder import Reading
from training.corpora.articles import Holdout, Record
from training.corpora.groups import FOLD_OF_PART, FOLDS
from training.credibility.linear import fit_ngrams, salience_of, vectors
from training.credibility.ngram_matrix import ngram_counts, word_list
from training.credibility.weights import training_weights
from training.encoder.readings import read_sample


@dataclass
class Outputs:
    fold: int | None
    records: list[Record]
    cues: list[Cues]
    anchors: list[Cues]
    """Reputable articles from outlets that the stage is not tested on. They put all stages on one scale."""

    @cached_property
    def typical(self) -> np.ndarray:
        return np.nanmean(_pooled(self.anchors), axis=0)

    @cached_property
    def spread(self) -> np.ndarray:
        return np.nanstd(_pooled(self.anchors), axis=0)

    @cached_property
    def standard(self) -> np.ndarray:
        """The cues and then the two satire logits, in the anchors' standard deviations."""
        return np.nan_to_num((_pooled(self.cues) - self.typical) / self.spread)


def trained_ngrams(records: list[Record], holdout: Holdout, data: Path, work: Path) -> Ngrams:
    cache = work / f"ngram-model-{holdout}.npy"
    if not cache.exists():
        weights = training_weights(records, holdout, data, work)
        rows = np.flatnonzero(weights)
        counts, weights = ngram_counts(records, work)[rows], weights[rows]
        labels = np.array([records[row].label for row in rows])
        news, unreliable = labels != "satire", labels == "unreliable"
        salience = salience_of(counts[news], unreliable[news], weights[news])
        features = vectors(counts, salience)
        both = [
            fit_ngrams(features[news], unreliable[news], weights[news]),
            fit_ngrams(features, ~news, weights),
        ]
        np.save(cache, np.column_stack([salience, *both]).astype(np.float16))
    table = np.load(cache)
    return Ngrams(Masker(*word_list()), table[:, 0], table[:, 1:])


def outputs_of(
    records: list[Record], readings: Mapping[str, Reading], ngrams: Ngrams, part: str | None
) -> Outputs:
    """For one part of a fold, or with None for the reputable articles that the shipped models left out."""
    fold, read = FOLD_OF_PART.get(part or ""), [record for record in records if record.id in readings]
    reputable = [record for record in read if record.group == "reputable"]
    tested = [record for record in read if record.part == part] if part else reputable
    anchors = [record for record in reputable if record.half == "design" and record.fold != fold]
    cues, anchor_cues = (
        [cues_of(readings[record.id], ngrams) for record in rows] for rows in (tested, anchors)
    )
    return Outputs(fold, tested, cues, anchor_cues)


def left_out_outputs(records: list[Record], data: Path, work: Path) -> list[Outputs]:
    readings = {fold: read_sample(records, work, f"fold{fold}") for fold in FOLDS}
    return [
        outputs_of(records, readings[fold], trained_ngrams(records, part, data, work), part)
        for part, fold in FOLD_OF_PART.items()
    ]


def _pooled(cues: list[Cues]) -> np.ndarray:
    return np.array([[*each.pooled(each.lengths), *each.pooled_satire()] for each in cues])
