"""Statistics of an article's barcodes, and how they compare with articles of the same length."""

from dataclasses import dataclass
from typing import Self

import numpy as np

from textforensics.topology.clouds import Clouds

_LANDSCAPE_BANDS, _STEPS_A_BAND = 3, 8
_LENGTHS = np.linspace(np.log(10), np.log(6000), 33)
_BANDWIDTH = 0.2
_LARGEST_DEVIATION = 5


def statistics(clouds: Clouds) -> dict[str, float]:
    values: dict[str, float] = {}
    for cloud, plain in clouds.plain.items():
        returns = clouds.joined[cloud].loops
        for barcode, lives in (
            ("threads", plain.deaths),
            ("loops", plain.loops[:, 1] - plain.loops[:, 0]),
            ("returns", returns[:, 1] - returns[:, 0]),
        ):
            values |= {f"{cloud}_{barcode}_{name}": value for name, value in _summarise(lives).items()}
        for band, area in enumerate(landscape(returns), 1):
            values[f"{cloud}_returns_landscape_{band}"] = float(area)
    return values


def landscape(bars: np.ndarray) -> np.ndarray:
    """The mean height of the first persistence landscape (Bubenik 2015) over each third of its extent."""
    if not len(bars):
        return np.zeros(_LANDSCAPE_BANDS)
    steps = _LANDSCAPE_BANDS * _STEPS_A_BAND
    scales = bars.min() + (np.arange(steps) + 0.5) * np.ptp(bars) / steps
    heights = np.minimum(scales - bars[:, :1], bars[:, 1:] - scales).max(axis=0, initial=0)
    return heights.reshape(_LANDSCAPE_BANDS, -1).mean(axis=1)


def entropy(lives: np.ndarray) -> float:
    shares = lives[lives > 0] / (lives.sum() or 1)
    return float(-shares @ np.log(shares))


def _summarise(lives: np.ndarray) -> dict[str, float]:
    mean = float(lives.sum() / max(len(lives), 1))
    return {
        "mean": mean,
        "spread": float(np.linalg.norm(lives - mean) / max(len(lives), 1) ** 0.5),
        "longest": float(lives.max(initial=0)),
        "entropy": entropy(lives),
    }


@dataclass(frozen=True)
class LengthNorms:
    """The usual value and scatter of each statistic (columns) at each length of article (rows)."""

    names: np.ndarray
    means: np.ndarray
    deviations: np.ndarray

    @classmethod
    def fit(cls, articles: list[dict[str, float]], tokens: list[int]) -> Self:
        values, lengths = np.array([list(article.values()) for article in articles]), np.log(tokens)
        means, deviations = [], []
        # Beyond the lengths seen, the nearest seen length stands in.
        for length in _LENGTHS.clip(*np.quantile(lengths, [0.005, 0.995])):
            offsets = lengths - length
            weights = np.exp(-0.5 * (offsets / _BANDWIDTH) ** 2) + 1e-12
            # A local line, since a local mean would lag where long or short articles thin out.
            slope, mean = np.polyfit(offsets, values, 1, w=np.sqrt(weights))
            residuals = values - mean - offsets[:, None] * slope
            means.append(mean)
            deviations.append(np.sqrt(np.average(residuals**2, axis=0, weights=weights)))
        floor = 0.1 * values.std(axis=0) + 1e-6
        return cls(np.array(list(articles[0])), np.array(means), np.maximum(deviations, floor))

    def standardise(self, article: dict[str, float], tokens: int) -> dict[str, float]:
        """Each statistic in standard deviations from what is usual at this length."""
        position = np.interp(np.log(tokens), _LENGTHS, np.arange(len(_LENGTHS)))
        weights = np.maximum(1 - np.abs(np.arange(len(_LENGTHS)) - position), 0)
        names = self.names.tolist()
        scores = ([article[name] for name in names] - weights @ self.means) / (weights @ self.deviations)
        scores = scores.clip(-_LARGEST_DEVIATION, _LARGEST_DEVIATION).round(3)
        return dict(zip(names, scores.tolist(), strict=True))
