"""The thresholds and small linear models that training fitted on the encoder's output."""

from functools import cache

import numpy as np

from textforensics import store

FILE = "signals.npz"


@cache
def load() -> dict[str, np.ndarray]:
    return store.read_arrays(FILE)


def threshold(name: str) -> float:
    return float(load()[name])


def linear(name: str, features: np.ndarray) -> np.ndarray:
    return apply(load()[name], features)


def apply(matrix: np.ndarray, features: np.ndarray) -> np.ndarray:
    """The last row of a model's matrix is its intercept."""
    return features @ matrix[:-1] + matrix[-1]
