"""What the verdict is made from: cues with a value for each sentence, and a few for the headline."""

from typing import NamedTuple

import numpy as np

from textforensics.credibility.fact_checks import is_fact_check
from textforensics.encoder import Reading
from textforensics.encoder.reading import softmax
from textforensics.ngrams import Ngrams

SENTENCE_CUES = ("style", "phrasing", "persuasion", "slant", "opinion", "alarm")
HEADLINE_CUES = ("headline", "clickbait")
CUES = (*SENTENCE_CUES, *HEADLINE_CUES)


class Cues(NamedTuple):
    lengths: np.ndarray
    sentences: np.ndarray
    """One row a sentence, one column for each of SENTENCE_CUES."""
    headline: np.ndarray
    """HEADLINE_CUES; NaN without a headline."""
    satire: np.ndarray
    """The encoder's and the n-grams' satire logits for each sentence."""
    fact_check: bool

    def pooled(self, weights: np.ndarray) -> np.ndarray:
        """One value for each of CUES, given a weight for each sentence."""
        return np.concatenate([np.average(self.sentences, axis=0, weights=weights), self.headline])

    def pooled_satire(self) -> np.ndarray:
        return np.average(self.satire, axis=0, weights=self.lengths)


def cues_of(reading: Reading, ngrams: Ngrams) -> Cues:
    """`ngrams` has two logits: unreliable and satire."""
    shares = ngrams.shares(reading)
    # As rates, so that the mean over any passage is on the scale of the whole article's logit.
    rates = shares[:-1] * (reading.lengths.sum() / reading.lengths)[:, None] + shares[-1]
    anger, fear = softmax(reading.head("emotion"))[:, 3:5].T
    own = [reading.chance(head) * reading.voice for head in ("persuasion", "slant", "subjectivity")]
    headline = reading.headline
    return Cues(
        reading.lengths,
        np.column_stack(
            [reading.head("unreliable")[:, 0], rates[:, 0], *own, (anger + fear) * reading.voice]
        ),
        np.array(
            [headline.head("unreliable")[0, 0], headline.chance("clickbait")[0]] if headline else [np.nan] * 2
        ),
        np.column_stack([reading.head("satire")[:, 0], rates[:, 1]]),
        is_fact_check(reading),
    )
