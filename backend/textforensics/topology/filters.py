"""An article as one point, and the Mapper filters that spread such points along a line."""

from collections.abc import Callable
from typing import Literal, NamedTuple

import numpy as np

from textforensics import credibility
from textforensics.credibility.cues import Cues, cues_of
from textforensics.credibility.wording import WordingModel
from textforensics.encoder.reading import Reading, sigmoid

FilterName = Literal["wording", "subject", "eccentricity", "tone"]


def text_score(model: WordingModel, cues: Cues) -> float:
    return float(sigmoid(model.score(cues).logit))


def wording_of(reading: Reading) -> float:
    """The verdict's own `text_score`, so that the map and the verdict cannot contradict each other."""
    ngrams, model = credibility.load()
    return text_score(model, cues_of(reading, ngrams))


class Points(NamedTuple):
    """One row an article."""

    meaning: np.ndarray
    wording: np.ndarray
    tone: np.ndarray


class Filter(NamedTuple):
    low: str
    high: str
    values: Callable[[Points, Points], np.ndarray]
    """Of the first points, on a map of the second."""


def _first_component(points: Points, mapped: Points) -> np.ndarray:
    return points.meaning @ np.linalg.eigh(np.cov(mapped.meaning.T))[1][:, -1]


def _eccentricity(points: Points, mapped: Points) -> np.ndarray:
    """The mean cosine distance to all articles."""
    return 1 - points.meaning @ mapped.meaning.mean(axis=0)


FILTERS: dict[FilterName, Filter] = {
    "wording": Filter(
        "Worded like reliable news", "Worded like misinformation", lambda rows, _: rows.wording
    ),
    "subject": Filter("One end of the main contrast in subject", "The other end", _first_component),
    "eccentricity": Filter("Typical subjects", "Unusual subjects", _eccentricity),
    "tone": Filter("Negative tone", "Positive tone", lambda rows, _: rows.tone),
}
