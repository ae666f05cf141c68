"""What each component adds to the mean AUC, with all the rows and with few to fit the combination on."""

from collections.abc import Mapping, Sequence
from functools import partial

import numpy as np

from textforensics.credibility.cues import CUES
from training.corpora.articles import Record
from training.corpora.groups import FOLDS
from training.credibility.measures import group_aucs, is_unreliable
from training.credibility.outputs import Outputs
from training.credibility.stack import fit_weights, row_weights
from training.data import Row
from training.topology.ablation import TopologyFeatures

_FEW_ROWS, _DRAWS = 100, 10
_PARTS = {
    "encoder": ("style", "headline"),
    "n-grams": ("phrasing",),
    "sentence signals": ("persuasion", "slant", "opinion", "alarm", "clickbait"),
}


def ablation(parts: Sequence[Outputs], topology: Sequence[Mapping[str, TopologyFeatures]], half: str) -> Row:
    records = [record for part in parts for record in part.records]
    cues = np.vstack([part.standard for part in parts])
    shapes = [topology[record.fold or 0][record.id] for record in records]

    def table(names: Sequence[str], shape: bool = False, place: bool = False) -> Row:
        extra = np.array([[*row.shape.values()] * shape + [row.map_score] * place for row in shapes])
        extra = (extra - extra.mean(0)) / (extra.std(0) + 1e-9)
        features = np.column_stack([cues[:, [CUES.index(name) for name in names]], extra])
        auc = partial(_mean_auc, records, features, extra.shape[1], half)
        return {
            "all_rows": auc(),
            "few_rows": np.mean([auc(np.random.default_rng(seed)) for seed in range(_DRAWS)]),
        }

    return {
        "all cues": table(CUES),
        **{f"{part} alone": table(names) for part, names in _PARTS.items()},
        **{
            f"without {part}": table([cue for cue in CUES if cue not in names])
            for part, names in _PARTS.items()
        },
        "persistence alone": table((), shape=True),
        "map alone": table((), place=True),
        "with persistence": table(CUES, shape=True),
        "with map": table(CUES, place=True),
        "with both": table(CUES, shape=True, place=True),
    }


def _mean_auc(
    records: list[Record],
    features: np.ndarray,
    signed: int,
    half: str,
    few: np.random.Generator | None = None,
) -> float:
    scores, folds = np.zeros(len(records)), np.array([record.fold for record in records])
    for fold in FOLDS:
        known = [record for record in records if record.fold != fold]
        weights = row_weights(known)
        if few:
            weights = few.multinomial(_FEW_ROWS, weights / weights.sum())
        slopes = fit_weights(features[folds != fold], is_unreliable(known), weights, signed)
        scores[folds == fold] = features[folds == fold] @ slopes[:-1]
    rows = [row for row, record in enumerate(records) if record.half == half]
    return group_aucs([records[row] for row in rows], scores[rows])["mean"]
