"""Reduces each article to the little that a map needs of it."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from textforensics.encoder import Reading
from textforensics.signals.tone import polarity
from textforensics.topology.filters import Points

_OPENING = 1500


class Digest(NamedTuple):
    meaning: np.ndarray
    wording: float
    tone: float
    """AFINN per 100 words."""
    opening: str
    """As much of the text as names its subject."""


def digest_of(reading: Reading, wording: float) -> Digest:
    text = " ".join(sentence.cleaned for sentence in reading.sentences)
    tone = 100 * polarity(text) / len(text.split())
    return Digest(reading.subject.astype(np.float32), wording, tone, text[:_OPENING])


def points_of(digests: Sequence[Digest]) -> Points:
    meanings, wordings, tones, _ = zip(*digests, strict=True)
    return Points(np.array(meanings), np.array(wordings), np.array(tones))
