"""Fits the wording model, with its calibration and thresholds, on left-out predictions."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np
from scipy.optimize import minimize
from sklearn.linear_model import LogisticRegression

from textforensics.credibility.cues import CUES
from textforensics.credibility.wording import Wording, WordingModel
from textforensics.encoder.reading import sigmoid
from training.corpora.articles import Record, figure_of
from training.credibility.balance import even_classes
from training.credibility.measures import group_weights, is_unreliable
from training.credibility.outputs import CEILINGS, Outputs

# The share of each kind of sound article that may be called misinformation: a margin under the limits
# of 1% and 3%, since new outlets differ from these.
_FALSE_ALARMS = {"reputable": 0.005, "left": 0.025, "centre": 0.025, "right": 0.025, "opinion": 0.025}
_REPUTABLE_CALLED_SATIRE, _UNRELIABLE_CALLED_SATIRE = 0.002, 0.025
_UNRELIABLE_CALLED_VALID, _REPUTABLE_PASSAGES_SUSPECT = 0.10, 0.003
_SOUND_WEIGHT, _RIDGE = 0.04, 0.04
# A tail quantile of a few hundred rows is noisy, so the threshold also clears the anchors by this much.
_ANCHOR_DEVIATIONS = 2.75


def row_weights(records: Sequence[Record]) -> np.ndarray:
    """The groups, plus sound articles of every side and opinion columns, which must not alarm."""
    weights, kinds = group_weights(records), np.array([figure_of(record) for record in records])
    for kind in _FALSE_ALARMS:
        weights[kinds == kind] = _SOUND_WEIGHT / max((kinds == kind).sum(), 1)
    return weights


def fit_weights(features: np.ndarray, truth: np.ndarray, weights: np.ndarray, signed: int = 0) -> np.ndarray:
    """Logistic regression, the intercept last. Only the last `signed` features may get a negative weight.

    A cue that can only raise the concern is one that the report can give as a reason.
    """
    table, weights = np.column_stack([features, np.ones(len(features))]), weights / weights.sum()
    ridge = np.append(np.full(features.shape[1], _RIDGE), 0)

    def loss(slopes: np.ndarray) -> tuple[float, np.ndarray]:
        logits = table @ slopes
        value = weights @ (np.logaddexp(0, logits) - truth * logits) + ridge @ slopes**2
        return value, table.T @ (weights * (sigmoid(logits) - truth)) + 2 * ridge * slopes

    bounds = [(0, None)] * (features.shape[1] - signed) + [(None, None)] * (signed + 1)
    return minimize(loss, np.zeros(table.shape[1]), jac=True, bounds=bounds).x


def fit_wording(known: Sequence[Outputs], target: Outputs) -> WordingModel:
    """Learns from the `known` stages, and gives the model for the scale of the `target` stage."""
    records = [record for outputs in known for record in outputs.records]
    standard, truth = np.vstack([outputs.standard for outputs in known]), is_unreliable(records)
    slopes = fit_weights(standard[:, : len(CUES)], truth, row_weights(records))[:-1]
    is_satire = np.array([record.label == "satire" for record in records])
    satire = fit_weights(standard[:, len(CUES) :], is_satire, even_classes(np.ones(len(records)), is_satire))

    def on_scale(outputs: Outputs, slope: float, bias: float) -> WordingModel:
        weights = np.append(slope * slopes, satire[:-1]) / outputs.spread
        satire_bias = satire[-1] - weights[len(CUES) :] @ outputs.typical[len(CUES) :]
        rows = (weights, outputs.typical, outputs.typical + CEILINGS * outputs.spread)
        own, typical, ceilings = (row[: len(CUES)] for row in rows)
        return WordingModel(own, typical, ceilings, bias, weights[len(CUES) :], satire_bias, 0, 0, 0, 0)

    def scored(slope: float, bias: float) -> list[Wording]:
        models = [(on_scale(outputs, slope, bias), outputs.cues) for outputs in known]
        return [model.score(cues) for model, articles in models for cues in articles]

    raw = np.array([[wording.logit] for wording in scored(1, 0)])
    platt = LogisticRegression(C=1e6).fit(raw, truth, sample_weight=group_weights(records))
    slope, bias = platt.coef_.item(), platt.intercept_.item()
    model = _with_thresholds(on_scale(target, slope, bias), records, scored(slope, bias))
    anchors = np.array([model.score(cues).logit for cues in target.anchors])
    floor = anchors.mean() + _ANCHOR_DEVIATIONS * anchors.std()
    return replace(model, misinformation_from=max(model.misinformation_from, floor))


def _with_thresholds(model: WordingModel, records: list[Record], wordings: list[Wording]) -> WordingModel:
    kinds = np.array([figure_of(record) for record in records])
    logits = np.array([wording.logit for wording in wordings])
    satire = np.array([wording.satire_logit for wording in wordings])
    unreliable = group_weights(records) * is_unreliable(records)
    reputable = kinds == "reputable"
    passages = [passage.logit for row in np.flatnonzero(reputable) for passage in wordings[row].passages]
    return replace(
        model,
        misinformation_from=max(
            np.quantile(logits[kinds == kind], 1 - rate) for kind, rate in _FALSE_ALARMS.items()
        ),
        valid_below=np.quantile(logits, _UNRELIABLE_CALLED_VALID, weights=unreliable, method="inverted_cdf"),
        satire_from=max(
            np.quantile(satire[reputable], 1 - _REPUTABLE_CALLED_SATIRE),
            np.quantile(satire, 1 - _UNRELIABLE_CALLED_SATIRE, weights=unreliable, method="inverted_cdf"),
        ),
        suspect_from=np.quantile(passages, 1 - _REPUTABLE_PASSAGES_SUSPECT),
    )
