"""The measures of the credibility protocol."""

from collections import Counter
from collections.abc import Sequence

import numpy as np
from scipy.stats import binomtest
from sklearn.metrics import roc_auc_score

from training.corpora.articles import Record
from training.corpora.groups import GROUPS

_BINS = 10


def is_unreliable(records: Sequence[Record]) -> np.ndarray:
    return np.array([record.label == "unreliable" for record in records])


def in_group(records: Sequence[Record], group: str) -> np.ndarray:
    return np.array([record.group == group and record.label != "satire" for record in records])


def group_aucs(records: Sequence[Record], scores: np.ndarray) -> dict[str, float]:
    truth, rows = is_unreliable(records), {group: in_group(records, group) for group in GROUPS}
    aucs = {
        group: roc_auc_score(truth[chosen], scores[chosen]) for group, chosen in rows.items() if chosen.any()
    }
    return aucs | {"mean": float(np.mean(list(aucs.values())))}


def group_weights(records: Sequence[Record]) -> np.ndarray:
    """The same total for each class of each of the seven groups, summing to 1; nothing for other rows."""
    keys = [(record.group, record.label) for record in records]
    counts = Counter(keys)
    weights = np.array([(key[0] in GROUPS and key[1] != "satire") / counts[key] for key in keys])
    return weights / weights.sum()


def share(flags: np.ndarray) -> dict[str, float]:
    """A rate with its 95% Wilson interval."""
    low, high = binomtest(int(flags.sum()), len(flags)).proportion_ci(method="wilson")
    return {"rate": flags.mean(), "low": low, "high": high, "rows": len(flags)}


def calibration(records: Sequence[Record], chances: np.ndarray) -> np.ndarray:
    """For each tenth of the scale in use: its weight, its mean score and its share of unreliable rows."""
    weights, bins = group_weights(records), np.minimum((chances * _BINS).astype(int), _BINS - 1)
    mass, scored, found = (
        np.bincount(bins, weights * values) for values in (1, chances, is_unreliable(records))
    )
    used = mass > 0
    return np.array([mass[used], scored[used] / mass[used], found[used] / mass[used]])


def calibration_error(records: Sequence[Record], chances: np.ndarray) -> float:
    mass, mean_score, found = calibration(records, chances)
    return float(mass @ np.abs(mean_score - found))
