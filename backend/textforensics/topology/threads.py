"""The groups of passages that join an article's barcode last, and how foreign to it each one is."""

from typing import NamedTuple

import numpy as np

from textforensics.topology.clouds import Clouds

_MOST_THREADS = 6
_FEWEST_FOR_OUTLIER = 6
_LARGEST_OUTLIER_SHARE = 0.4


class Thread(NamedTuple):
    death: float
    points: list[int]
    isolation: np.ndarray | None
    """Measures of its distance from the rest. None if there is no clear "rest" to be foreign to."""

    def is_outlier(self, weights: np.ndarray) -> bool:
        """The weights are fitted on articles with a passage spliced in; the last is the threshold."""
        return self.isolation is not None and bool(self.isolation @ weights[:-1] > weights[-1])


def threads_of(clouds: Clouds) -> list[Thread]:
    """The longest H0 bars of the meaning cloud, longest first."""
    rips = clouds.plain["meaning"]
    longest = list(zip(rips.deaths.tolist(), rips.absorbed(), strict=True))[::-1][:_MOST_THREADS]
    return [Thread(death, points, _isolation(clouds, points)) for death, points in longest if death > 0]


def _isolation(clouds: Clouds, points: list[int]) -> np.ndarray | None:
    size = len(clouds.passages)
    if size < _FEWEST_FOR_OUTLIER or len(points) > _LARGEST_OUTLIER_SHARE * size:
        return None
    rest = np.ones(size, bool)
    rest[points] = False
    others = size - len(points)
    measures = [np.log(size), len(points) > 1, np.log(sum(len(clouds.passages[point]) for point in points))]
    for cloud in ("meaning", "words"):
        to_rest = clouds.plain[cloud].distances[:, rest]
        measures += [
            to_rest[points].mean(),
            to_rest[points].min(),
            to_rest[rest].sum() / (others * (others - 1)),
        ]
    return np.array(measures)
