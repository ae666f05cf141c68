"""Lean: a probe on the frozen encoder. It is never an input to credibility."""

from typing import get_args

import numpy as np

from textforensics.encoder import Reading
from textforensics.encoder.reading import softmax
from textforensics.schema.signals import Lean, Side
from textforensics.signals import fitted

SIDES: tuple[Side, ...] = get_args(Side)


def lean_features(reading: Reading) -> np.ndarray:
    return np.concatenate([reading.mean(reading.style), reading.subject])


def lean(reading: Reading) -> Lean | None:
    """None unless the article is about politics and the probe is confident."""
    scores = softmax(fitted.linear("lean", lean_features(reading)))
    if fitted.linear("political", reading.subject)[0] < 0 or scores.max() < fitted.threshold(
        "lean_confidence"
    ):
        return None
    side = SIDES[scores.argmax()]
    return Lean(
        label=side,
        scores=dict(zip(SIDES, scores.tolist(), strict=True)),
        description=f"It reads like US outlets of the {side}. That says nothing about its accuracy.",
    )
