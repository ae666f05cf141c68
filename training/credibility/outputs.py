"""The cues that each stage's encoder and n-gram model give the articles that they never saw."""

from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

import numpy as np

from textforensics.credibility.cues import Cues, Ngrams, cues_of
from textforensics.credibility.ngrams import Masker
from training.corpora.articles import Record
from training.corpora.groups import FOLD_OF_STAGE
from training.credibility.linear import fit_ngrams, salience_of, vectors
from training.credibility.ngram_matrix import ngram_counts, word_list
from training.credibility.weights import training_weights
from training.encoder.readings import figure_of, read_sample


@dataclass
class Outputs:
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


def stage_ngrams(records: list[Record], fold: int | None, data: Path, work: Path) -> Ngrams:
    weights = training_weights(records, fold, data, work)
    counts, labels = (
        ngram_counts(records, work)[weights > 0],
        np.array([record.label for record in records])[weights > 0],
    )
    weights, news, unreliable = weights[weights > 0], labels != "satire", labels == "unreliable"
    salience = salience_of(counts[news], unreliable[news], weights[news])
    features = vectors(counts, salience)
    both = [fit_ngrams(features[news], unreliable[news], weights[news]), fit_ngrams(features, ~news, weights)]
    return Ngrams(Masker(*word_list()), salience.astype(np.float16), np.column_stack(both).astype(np.float16))


def stage_outputs(records: list[Record], stage: str, ngrams: Ngrams, work: Path) -> Outputs:
    fold, readings = FOLD_OF_STAGE[stage], read_sample(records, work, stage)
    unseen = [
        record
        for record in records
        if record.id in readings and not record.trains(fold) and figure_of(record)
    ]
    tested = [record for record in unseen if fold in (None, record.fold)]
    anchors = [
        record
        for record in unseen
        if record.group == "reputable" and record.half == "design" and record.fold != fold
    ]
    cues, anchor_cues = (
        [cues_of(readings[record.id], ngrams) for record in part] for part in (tested, anchors)
    )
    return Outputs(tested, cues, anchor_cues)


def _pooled(cues: list[Cues]) -> np.ndarray:
    return np.array([[*each.pooled(each.lengths), *each.pooled_satire()] for each in cues])
