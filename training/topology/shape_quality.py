"""What barcodes say about unseen articles, and whether they find a passage from another story."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from scipy.stats import spearmanr
from sklearn.linear_model import LogisticRegression

from training.topology.sample import Sample, Split, auc_table
from training.topology.splices import detections, fit_outlier_weights

_CLOUDS = {"meaning": "meaning", "style": "style", "words": "words", "all three": ""}


def held_out(splits: Sequence[Split]) -> dict[str, Any]:
    news = [training.where(lambda record: record.label != "satire") for training, _ in splits]
    shapes = [
        (known.shapes(training.norms), test.shapes(training.norms))
        for known, (training, test) in zip(news, splits, strict=True)
    ]
    aucs = {"length alone": auc_table(splits, [-_tokens(test) for _, test in splits])}
    for cloud, prefix in _CLOUDS.items():
        scores = [
            LogisticRegression(C=0.01)
            .fit(_matrix(seen, prefix), known.labels == "unreliable")
            .decision_function(_matrix(unseen, prefix))
            for known, (seen, unseen) in zip(news, shapes, strict=True)
        ]
        aucs[cloud] = auc_table(splits, scores)
    tests = Sample(item for _, test in splits for item in test)
    return {
        "auc": aucs,
        "correlation_with_length": {
            "raw": _length_correlation([item.statistics for item in tests], tests),
            "controlled": _length_correlation([shape for _, unseen in shapes for shape in unseen], tests),
        },
        "foreign_passage": _foreign_passages(splits),
    }


def _matrix(shapes: list[dict[str, float]], prefix: str = "") -> np.ndarray:
    return np.array([[value for name, value in shape.items() if name.startswith(prefix)] for shape in shapes])


def _foreign_passages(splits: Sequence[Split]) -> dict[str, float]:
    trials = [trial for training, test in splits for trial in detections(test, fit_outlier_weights(training))]
    flagged, found = np.mean(trials, axis=0)
    return {"trials": len(trials), "found": found, "untouched_articles_flagged": flagged}


def _tokens(sample: Sample) -> np.ndarray:
    return np.array([item.tokens for item in sample])


def _length_correlation(shapes: list[dict[str, float]], sample: Sample) -> dict[str, float]:
    """Spearman's, unsigned, over the features that vary."""
    sizes = [abs(spearmanr(values, _tokens(sample))[0]) for values in _matrix(shapes).T if np.ptp(values)]
    return {"median": float(np.median(sizes)), "largest": float(max(sizes))}
