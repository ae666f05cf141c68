"""Scores the wording: a small calibrated linear model over the cues."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

import numpy as np

from textforensics.credibility.cues import SENTENCE_CUES, Cues

TextVerdict = Literal["likely_valid", "unclear", "likely_misinformation", "satire"]

# The worst half of an article counts beyond its length, so that a sound opening cannot hide it.
_WORST_HALF_WEIGHT = 0.3
_PASSAGE_TOKENS = 120
_SATIRE_MARGIN = 1.0


class Passage(NamedTuple):
    sentences: slice
    logit: float


class Wording(NamedTuple):
    logit: float
    satire_logit: float
    effects: np.ndarray
    """What each of CUES adds to the logit, against typical reputable news."""
    passages: list[Passage]
    fact_check: bool


@dataclass(frozen=True)
class WordingModel:
    weights: np.ndarray
    typical: np.ndarray
    """Each cue's mean in reputable news."""
    ceilings: np.ndarray
    """The most that each cue counts for, so that an odd headline alone cannot condemn an article."""
    bias: float
    satire_weights: np.ndarray
    satire_bias: float
    valid_below: float
    misinformation_from: float
    satire_from: float
    suspect_from: float

    def score(self, cues: Cues) -> Wording:
        count, lengths = len(SENTENCE_CUES), cues.lengths
        evidence = (cues.sentences - self.typical[:count]) @ self.weights[:count]
        place = (np.cumsum(lengths) - lengths / 2) / lengths.sum()
        halves = [lengths * (np.abs(place - middle) <= 0.25) for middle in (0.25, 0.5, 0.75)]
        worst = max((half / half.sum() for half in halves if half.any()), key=lambda half: half @ evidence)
        emphasis = (1 - _WORST_HALF_WEIGHT) * lengths / lengths.sum() + _WORST_HALF_WEIGHT * worst
        effects = np.nan_to_num(
            self.weights * (np.minimum(cues.pooled(emphasis), self.ceilings) - self.typical)
        )
        return Wording(
            logit=self.bias + float(effects.sum()),
            satire_logit=self.satire_bias + float(cues.pooled_satire() @ self.satire_weights),
            effects=effects,
            passages=[
                Passage(part, self.bias + float(np.average(evidence[part], weights=lengths[part])))
                for part in _passages(lengths)
            ],
            fact_check=cues.fact_check,
        )

    def suspects(self, wording: Wording) -> list[Passage]:
        return [passage for passage in wording.passages if passage.logit >= self.suspect_from]

    def may_be_satire(self, wording: Wording) -> bool:
        return wording.satire_logit >= self.satire_from - _SATIRE_MARGIN

    def verdict(self, wording: Wording) -> TextVerdict:
        # A fact-check's wording is partly its subject's, so it can earn no warning, only lose approval.
        if wording.satire_logit >= self.satire_from and not wording.fact_check:
            return "satire"
        if wording.logit >= self.misinformation_from and not wording.fact_check:
            return "likely_misinformation"
        clear = (
            wording.logit < self.valid_below
            and not self.may_be_satire(wording)
            and not self.suspects(wording)
        )
        return "likely_valid" if clear else "unclear"


def _passages(lengths: np.ndarray) -> list[slice]:
    """Runs of whole sentences of about equal length."""
    count = max(1, round(lengths.sum() / _PASSAGE_TOKENS))
    which = ((np.cumsum(lengths) - lengths / 2) / lengths.sum() * count).astype(int)
    starts = np.unique(which, return_index=True)[1].tolist()
    return [slice(start, end) for start, end in zip(starts, [*starts[1:], len(lengths)], strict=True)]
