"""Measures meaning so that a change of subject counts for more than a change of phrasing."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

import numpy as np


@dataclass(frozen=True)
class Metric:
    centre: np.ndarray
    whitening: np.ndarray
    """Shrinks the directions in which the sentences of any one article differ anyway."""

    @classmethod
    def fit(cls, articles: Sequence[np.ndarray]) -> Self:
        """Each article is a matrix of sentence vectors."""
        within = np.vstack([sentences - sentences.mean(axis=0) for sentences in articles])
        variances, directions = np.linalg.eigh(within.T @ within / len(within))
        centre = np.mean([sentences.mean(axis=0) for sentences in articles], axis=0)
        return cls(centre, directions / np.sqrt(variances + variances.mean()))

    def __call__(self, vectors: np.ndarray) -> np.ndarray:
        return (vectors - self.centre) @ self.whitening
