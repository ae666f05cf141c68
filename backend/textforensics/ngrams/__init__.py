"""Linear models on masked n-grams, whose logits can be traced to sentences."""

from typing import NamedTuple, Self

import numpy as np

from textforensics import store
from textforensics.encoder import Reading
from textforensics.ngrams.masking import Masker


class Ngrams(NamedTuple):
    masker: Masker
    salience: np.ndarray
    weights: np.ndarray
    """One column for each logit."""

    @classmethod
    def read(cls, name: str) -> Self:
        arrays = store.read_arrays(name)
        masker = Masker(arrays["words"].tolist(), arrays["also_names"].tolist())
        return cls(masker, arrays["salience"], arrays["weights"])

    def shares(self, reading: Reading) -> np.ndarray:
        """What each sentence, and last the headline, adds to each logit."""
        headline = reading.headline.sentences[0].cleaned if reading.headline else ""
        grams = self.masker.grams([sentence.cleaned for sentence in reading.sentences], headline)
        buckets, which, repeats = np.unique(grams.buckets, return_inverse=True, return_counts=True)
        salience = self.salience[buckets].astype(np.float32)
        each = self.weights[buckets] * (salience / repeats / max(np.linalg.norm(salience), 1))[:, None]
        rows = len(reading.sentences) + 1
        return np.column_stack([np.bincount(grams.sentences, column, rows) for column in each[which].T])
