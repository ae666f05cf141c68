"""What the verdict is made from: cues with a value for each sentence, and a few for the headline."""

from typing import NamedTuple

import numpy as np

from textforensics.credibility.ngrams import Grams, Masker
from textforensics.encoder import Reading
from textforensics.encoder.reading import softmax

SENTENCE_CUES = ("style", "phrasing", "persuasion", "slant", "opinion", "alarm")
HEADLINE_CUES = ("headline", "clickbait")
CUES = (*SENTENCE_CUES, *HEADLINE_CUES)


class Ngrams(NamedTuple):
    masker: Masker
    salience: np.ndarray
    weights: np.ndarray
    """One column for unreliable, one for satire."""

    def shares(self, reading: Reading) -> np.ndarray:
        """What each sentence, and last the headline, adds to the two logits."""
        count = len(reading.sentences)
        body = self.masker.grams([sentence.cleaned for sentence in reading.sentences])
        title = self.masker.grams(
            [reading.headline.sentences[0].cleaned] if reading.headline else [], headline=True
        )
        grams = Grams(
            np.concatenate([body.buckets, title.buckets]),
            np.concatenate([body.sentences, title.sentences + count]),
        )
        buckets, which, repeats = np.unique(grams.buckets, return_inverse=True, return_counts=True)
        salience = self.salience[buckets].astype(np.float32)
        each = (self.weights[buckets] * (salience / repeats / max(np.linalg.norm(salience), 1))[:, None])[
            which
        ]
        return np.column_stack([np.bincount(grams.sentences, column, count + 1) for column in each.T])


class Cues(NamedTuple):
    lengths: np.ndarray
    sentences: np.ndarray
    """One row a sentence, one column for each of SENTENCE_CUES."""
    headline: np.ndarray
    """HEADLINE_CUES; NaN without a headline."""
    satire: np.ndarray
    """The encoder's and the n-grams' satire logits for each sentence."""

    def pooled(self, weights: np.ndarray) -> np.ndarray:
        """One value for each of CUES, given a weight for each sentence."""
        return np.concatenate([np.average(self.sentences, axis=0, weights=weights), self.headline])

    def pooled_satire(self) -> np.ndarray:
        return np.average(self.satire, axis=0, weights=self.lengths)


def cues_of(reading: Reading, ngrams: Ngrams) -> Cues:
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
    )
