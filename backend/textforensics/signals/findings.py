"""Picks the sentences to show for a signal."""

import numpy as np

from textforensics.encoder import Reading
from textforensics.schema.common import Finding

# Fragments and subheadings are scored unreliably and make poor evidence.
_FEWEST_TOKENS = 7


def strongest(reading: Reading, scores: np.ndarray, threshold: float, most: int) -> list[int]:
    """Indices of the sentences that pass, the article's own voice first."""
    shown = (scores >= threshold) & (reading.lengths >= min(_FEWEST_TOKENS, reading.lengths.max()))
    return [int(index) for index in np.argsort(-scores * reading.voice, kind="stable") if shown[index]][:most]


def finding(reading: Reading, index: int, label: str, detail: str, score: float) -> Finding:
    sentence = reading.sentences[index]
    return Finding(
        start=sentence.start,
        end=sentence.end,
        label=label,
        detail=detail,
        score=score,
        quoted=sentence.quoted,
    )


def share(reading: Reading, flagged: np.ndarray) -> float:
    """The share of the text in flagged sentences, with quoted words counting less."""
    return float(reading.mean(flagged * reading.voice))
