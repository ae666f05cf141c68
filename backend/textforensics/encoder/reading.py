"""What one pass of the encoder says about an article."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from textforensics.article.sentences import Sentence
from textforensics.encoder.evidence import stems
from textforensics.encoder.heads import COLUMNS


@dataclass(frozen=True)
class Reading:
    """The arrays have one row a sentence."""

    sentences: Sequence[Sentence]
    lengths: np.ndarray
    logits: np.ndarray
    meaning: np.ndarray
    """What a sentence is about, as a unit vector."""
    style: np.ndarray
    """The mean hidden state, which the heads read."""
    headline: "Reading | None" = None
    stance: np.ndarray | None = None
    """The stance head's logits for the headline and its evidence."""
    evidence: Sequence[Sentence] = ()
    sampled: bool = False

    def head(self, name: str) -> np.ndarray:
        return self.logits[:, COLUMNS[name]]

    def chance(self, name: str) -> np.ndarray:
        """The probability of a yes-or-no head for each sentence."""
        return sigmoid(self.head(name)[:, 0])

    def mean(self, values: np.ndarray) -> np.ndarray:
        return self.lengths @ values / self.lengths.sum()

    @cached_property
    def voice(self) -> np.ndarray:
        return np.array([sentence.voice for sentence in self.sentences])

    @cached_property
    def stems(self) -> list[set[str]]:
        return [stems(sentence.cleaned) for sentence in self.sentences]

    @cached_property
    def subject(self) -> np.ndarray:
        """What the whole article is about, as a unit vector."""
        centre = self.mean(self.meaning)
        return centre / np.linalg.norm(centre)


def sigmoid(logits: np.ndarray | float) -> np.ndarray:
    return 0.5 + 0.5 * np.tanh(np.asarray(logits) / 2)


def softmax(logits: np.ndarray) -> np.ndarray:
    powers = np.exp(logits - logits.max(axis=-1, keepdims=True))
    return powers / powers.sum(axis=-1, keepdims=True)
