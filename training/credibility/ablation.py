"""What each component adds to the mean AUC, with all the rows and with few to fit the combination on."""

from collections.abc import Mapping, Sequence

import numpy as np

from textforensics.credibility.cues import CUES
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


def ablation(folds: Sequence[Outputs], topology: Sequence[Mapping[str, TopologyFeatures]], half: str) -> Row:
    def table(names: Sequence[str], shape: bool = False, place: bool = False) -> Row:
        tables = []
        for outputs, features in zip(folds, topology, strict=True):
            rows = [features[record.id] for record in outputs.records]
            extra = np.array([[*row.shape.values()] * shape + [row.map_score] * place for row in rows])
            extra = (extra - extra.mean(0)) / (extra.std(0) + 1e-9)
            tables.append(np.column_stack([outputs.standard[:, [CUES.index(name) for name in names]], extra]))
        signed = tables[0].shape[1] - len(names)
        few = [_mean_auc(folds, tables, signed, half, np.random.default_rng(seed)) for seed in range(_DRAWS)]
        return {"all_rows": _mean_auc(folds, tables, signed, half), "few_rows": np.mean(few)}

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
    folds: Sequence[Outputs],
    tables: list[np.ndarray],
    signed: int,
    half: str,
    few: np.random.Generator | None = None,
) -> float:
    records, scores = [], []
    for known, tested in ((0, 1), (1, 0)):
        weights = row_weights(folds[known].records)
        if few:
            weights = few.multinomial(_FEW_ROWS, weights / weights.sum())
        slopes = fit_weights(tables[known], is_unreliable(folds[known].records), weights, signed)
        rows = [row for row, record in enumerate(folds[tested].records) if record.half == half]
        records += [folds[tested].records[row] for row in rows]
        scores.append(tables[tested][rows] @ slopes[:-1])
    return group_aucs(records, np.concatenate(scores))["mean"]
