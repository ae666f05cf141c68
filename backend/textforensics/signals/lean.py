"""Lean: phrasing gives the side, and the frozen encoder how partisan it is. Never an input to credibility."""

from functools import cache
from typing import get_args

import numpy as np

from textforensics.encoder import Reading
from textforensics.encoder.reading import softmax
from textforensics.ngrams import Ngrams
from textforensics.schema.signals import Lean, Side
from textforensics.signals import fitted

FILE = "lean.npz"
SIDES: tuple[Side, ...] = get_args(Side)


@cache
def load() -> Ngrams:
    """One logit, for right against left."""
    return Ngrams.read(FILE)


def lean_features(reading: Reading, ngrams: Ngrams) -> np.ndarray:
    """The style vector comes last."""
    heads = [reading.mean(reading.chance(head)) for head in ("slant", "persuasion", "subjectivity")]
    style = np.average(reading.style, axis=0, weights=reading.lengths * reading.voice)
    return np.concatenate([[ngrams.shares(reading).sum(), *heads], style])


def is_political(reading: Reading) -> bool:
    return bool(fitted.linear("political", reading.subject)[0] >= 0)


def lean(reading: Reading) -> Lean | None:
    """None unless the article is about politics and the probe is confident."""
    if not is_political(reading):
        return None
    scores = softmax(fitted.linear("lean", lean_features(reading, load())))
    if scores.max() < fitted.threshold("lean_confidence"):
        return None
    side = SIDES[scores.argmax()]
    return Lean(
        label=side,
        scores=dict(zip(SIDES, scores.tolist(), strict=True)),
        description=f"It reads like US outlets of the {side}. That says nothing about its accuracy.",
    )
