"""The cues that each stage's encoder and n-gram model give the articles that they never saw."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

import numpy as np

from textforensics.credibility.cues import CUES, HEADLINE_CUES, Cues, cues_of
from textforensics.encoder import Reading
from textforensics.ngrams import Ngrams
from training.corpora.articles import Record
from training.corpora.groups import FOLD_OF_PART, FOLDS
from training.credibility.phrasing import trained_ngrams
from training.encoder.readings import read_sample

NAMES = (*CUES, "satire_encoder", "satire_ngrams")
# The n-gram models already share a scale, and most have seen the anchors' outlets, which would skew it.
_IS_PHRASING, _PHRASING_TYPICAL, _PHRASING_SPREAD = np.isin(NAMES, "phrasing"), -1.2, 0.8
CEILINGS = np.where(np.isin(NAMES, HEADLINE_CUES), 1.5, np.inf)


@dataclass
class Outputs:
    fold: int | None
    records: list[Record]
    cues: list[Cues]
    anchors: list[Cues]
    """Reputable articles from outlets that the stage is not tested on. They put all stages on one scale."""

    @cached_property
    def typical(self) -> np.ndarray:
        return np.where(_IS_PHRASING, _PHRASING_TYPICAL, np.nanmean(_pooled(self.anchors), axis=0))

    @cached_property
    def spread(self) -> np.ndarray:
        return np.where(_IS_PHRASING, _PHRASING_SPREAD, np.nanstd(_pooled(self.anchors), axis=0))

    @cached_property
    def standard(self) -> np.ndarray:
        """The cues and then the two satire logits, in the anchors' standard deviations."""
        return np.nan_to_num((_pooled(self.cues) - self.typical) / self.spread).clip(max=CEILINGS)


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
