"""Stance: whether the body supports, discusses, contradicts or ignores its headline."""

import re
from typing import get_args

import numpy as np

from textforensics.encoder import Reading
from textforensics.encoder.reading import sigmoid, softmax
from textforensics.schema.common import Span
from textforensics.schema.signals import Stance, StanceLabel
from textforensics.signals import fitted

LABELS: tuple[StanceLabel, ...] = get_args(StanceLabel)
_DESCRIPTIONS = {
    "supports": "The article backs up its headline.",
    "discusses": "The article covers its headline without plainly confirming it.",
    "contradicts": "The article seems to contradict its headline.",
    "unrelated": "The article does not seem to be about its headline.",
}
_FEWEST_HEADLINE_STEMS = 2
_ROUND_UP = re.compile(
    r"\b(?:things|stories|news) (?:to|you (?:need to|should)) know\b|\bround-?up\b|\b(?:news|weekly) quiz\b"
    r"|\b(?:daily|morning|evening|weekly|news) (?:business )?(?:briefing|digest|rundown)(?::| -| for|$)",
    re.I,
)


def tells_a_story(headline: Reading) -> bool:
    """A section's name, or the title of a digest of many stories, says nothing for the body to back up."""
    title = headline.sentences[0].cleaned
    return len(headline.stems[0]) >= _FEWEST_HEADLINE_STEMS and not _ROUND_UP.search(title)


def relatedness_features(body: Reading, headline: Reading) -> np.ndarray:
    wanted = headline.stems[0]
    shared = [wanted & stems for stems in body.stems]
    overlaps = np.array([len(set().union(*shared)), len(set().union(*shared[:4])), max(map(len, shared))])
    closeness = np.sort(body.meaning @ headline.meaning[0])
    nearness = [closeness[-1], closeness[-3:].mean(), closeness.mean(), body.subject @ headline.meaning[0]]
    return np.array([*overlaps / max(len(wanted), 1), *np.log1p(overlaps), *nearness])


def stance_scores(unrelated_logit: np.ndarray, logits: np.ndarray) -> np.ndarray:
    unrelated = sigmoid(unrelated_logit)
    return np.concatenate([(1 - unrelated) * softmax(logits), unrelated], axis=-1)


def stance(reading: Reading) -> Stance | None:
    headline = reading.headline
    if headline is None or reading.stance is None or not tells_a_story(headline):
        return None
    unrelated = fitted.linear("unrelated", relatedness_features(reading, headline))
    scores = stance_scores(unrelated, reading.stance + fitted.load()["stance_offsets"])
    label = LABELS[scores.argmax()]
    return Stance(
        label=label,
        scores=dict(zip(LABELS, scores.tolist(), strict=True)),
        description=_DESCRIPTIONS[label],
        evidence=[]
        if label == "unrelated"
        else [Span(start=found.start, end=found.end) for found in reading.evidence],
    )
