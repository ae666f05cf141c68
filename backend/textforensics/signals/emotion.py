"""Emotion: the article's mix, and its most charged sentences."""

from typing import get_args

import numpy as np

from textforensics.encoder import Reading
from textforensics.encoder.reading import softmax
from textforensics.schema.signals import Emotion, EmotionName
from textforensics.signals import fitted
from textforensics.signals.findings import finding, strongest

_NAMES: tuple[EmotionName, ...] = get_args(EmotionName)
_CHARGED, _MOST_SENTENCES = 0.6, 3
_DETAIL = "One of the article's most charged sentences."


def mix(reading: Reading) -> np.ndarray:
    """The shares of the six emotions and then neutral. What quoted words lose goes to neutral."""
    shares = reading.mean(softmax(reading.head("emotion"))[:, :-1] * reading.voice[:, None])
    return np.append(shares, max(0.0, 1 - shares.sum()))


def emotion(reading: Reading) -> Emotion:
    shares, sentences = mix(reading), softmax(reading.head("emotion"))[:, :-1]
    name = _NAMES[shares[:-1].argmax()]
    # One sentence must be more emotional than not; the mix of many is held to the norm of reputable news.
    norm = fitted.threshold("emotional")
    plain = 1 - shares[-1] < norm + (0.5 - norm) / len(sentences)
    charged = [
        (index, _NAMES[sentences[index].argmax()])
        for index in strongest(reading, sentences.max(axis=1), _CHARGED, _MOST_SENTENCES)
    ]
    return Emotion(
        label="neutral" if plain else name,
        scores=dict(zip(_NAMES, shares.tolist(), strict=False)),
        neutral=shares[-1],
        description="No emotion stands out."
        if plain
        else f"It is more emotional than most news, and {name} is the strongest feeling.",
        sentences=[
            finding(reading, index, felt.capitalize(), _DETAIL, sentences[index].max())
            for index, felt in charged
        ],
    )
