"""How unreliable articles differ from reliable ones in each subject: on the map, and in shape."""

from collections import defaultdict
from collections.abc import Sequence
from typing import Any

import numpy as np

from training.topology.sample import Split

SUBJECT_OF_GROUP = {
    "politics16": "US politics",
    "mcintire": "US politics",
    "isot": "US politics",
    "covid": "COVID-19",
    "health": "Health",
    "celebrity": "Celebrity",
}
FEATURES = {
    "meaning_threads_mean": "Scatter in meaning",
    "meaning_threads_longest": "Furthest thread",
    "meaning_loops_longest": "Strongest loop",
    "meaning_returns_longest": "Strongest return",
    "style_threads_mean": "Scatter in style",
    "words_threads_mean": "Scatter in words",
}
BANDS = 10


def by_subject(splits: Sequence[Split]) -> dict[str, Any]:
    rows = defaultdict(list)
    for training, test in splits:
        ranks = np.searchsorted(np.sort(training.points.wording), test.points.wording) / len(training)
        for item, rank, shape in zip(test, ranks, test.shapes(training.norms), strict=True):
            subject = SUBJECT_OF_GROUP.get(item.record.group or "")
            rows[subject, item.record.label].append([rank, *(shape[name] for name in FEATURES)])
    return {
        subject: _contrast(np.array(rows[subject, "reliable"]), np.array(rows[subject, "unreliable"]))
        for subject in dict.fromkeys(SUBJECT_OF_GROUP.values())
    }


def _contrast(reliable: np.ndarray, unreliable: np.ndarray) -> dict[str, Any]:
    differences = unreliable.mean(axis=0) - reliable.mean(axis=0)
    margins = 1.96 * np.sqrt(reliable.var(axis=0) / len(reliable) + unreliable.var(axis=0) / len(unreliable))
    return {
        "articles": len(reliable) + len(unreliable),
        "reliable_along_map": (np.histogram(reliable[:, 0], BANDS, (0, 1))[0] / len(reliable)).tolist(),
        "unreliable_along_map": (np.histogram(unreliable[:, 0], BANDS, (0, 1))[0] / len(unreliable)).tolist(),
        "shape_difference": dict(zip(FEATURES, differences[1:], strict=True)),
        "shape_margin": dict(zip(FEATURES, margins[1:], strict=True)),
    }
