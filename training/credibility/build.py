"""Fits the shipped verdict on the folds' left-out predictions, and scores the folds' own verdicts."""

import csv
from collections.abc import Sequence
from dataclasses import asdict
from pathlib import Path

import numpy as np
from matplotlib.figure import Figure

from textforensics import credibility, store
from textforensics.encoder.reading import sigmoid
from training.baseline import recipe
from training.corpora.articles import Record, capped, load_articles
from training.corpora.groups import FOLDS, SHIPPED
from training.credibility.ablation import ablation
from training.credibility.figures import Scored, publisher_figures, rates, text_figures
from training.credibility.measures import calibration, calibration_error, group_aucs, is_unreliable, share
from training.credibility.outputs import NAMES, Outputs, left_out_outputs, outputs_of
from training.credibility.phrasing import trained_ngrams
from training.credibility.stability import stability
from training.credibility.stack import fit_wording
from training.data import REPOSITORY, RESULTS, Row, write_results
from training.encoder.readings import read_sample
from training.ngrams.matrix import write_model
from training.publishers.sources import rate_withheld
from training.topology.ablation import fold_features

_BASELINE_ROWS, _STABILITY_ROWS = 2000, 20


def fit_credibility(data: Path, work: Path) -> None:
    records = load_articles(data, work)
    ngrams, parts = trained_ngrams(records, SHIPPED, data, work), left_out_outputs(records, data, work)
    model = fit_wording(parts, outputs_of(records, read_sample(records, work, "shipped"), ngrams, None))
    write_model(credibility.NGRAMS_FILE, ngrams)
    store.write_arrays(
        credibility.WORDING_FILE, asdict(model), fitted_on=[store.ENCODER_FILE, credibility.NGRAMS_FILE]
    )
    _save_left_out_scores(parts)


def evaluate_folds(data: Path, work: Path) -> None:
    records = load_articles(data, work)
    parts = left_out_outputs(records, data, work)
    scored = cross_scored(parts, "final")
    topology = fold_features(records, parts, data, work)
    withheld = rate_withheld(data, {record.domain for record in scored.records if record.domain}, work)
    figures = {
        "text": text_figures(scored, data),
        "baseline": _baseline(records, scored.records),
        "publisher": publisher_figures(scored, withheld),
        "ablation": ablation(parts, topology, "final"),
    }
    write_results("credibility", figures)
    _plot_calibration(scored)


def evaluate_shipped(data: Path, work: Path) -> None:
    """The shipped models never trained on these reputable articles, though the n-grams know their outlets."""
    records, (ngrams, model) = load_articles(data, work), credibility.load()
    outputs = outputs_of(records, read_sample(records, work, "shipped"), ngrams, None)
    pairs = zip(outputs.records, outputs.cues, strict=True)
    verdicts = np.array(
        [model.verdict(model.score(cues)) for record, cues in pairs if record.half == "final"]
    )
    final = (record for record in records if record.group and record.half == "final")
    figures = {
        "reputable": {verdict: share(verdicts == verdict) for verdict in sorted(set(verdicts))},
        "stability": stability(capped(final, lambda record: record.group, lambda _: _STABILITY_ROWS)),
    }
    write_results("credibility_shipped", figures)


def cross_scored(parts: Sequence[Outputs], half: str) -> Scored:
    """Each fold's rows under weights, calibration and thresholds from the other fold."""
    scored = Scored([], [], [])
    for tested in parts:
        model = fit_wording([part for part in parts if part.fold != tested.fold], tested)
        for record, cues in zip(tested.records, tested.cues, strict=True):
            if record.half == half:
                scored.records.append(record)
                scored.models.append(model)
                scored.wordings.append(model.score(cues))
    return scored


def _baseline(records: list[Record], tested: list[Record]) -> Row:
    chances = np.zeros(len(tested))
    for fold in FOLDS:
        allowed = (record for record in records if record.trains(fold) and record.label != "satire")
        train = capped(allowed, lambda record: record.label, lambda _: _BASELINE_ROWS)
        model = recipe().fit([f"{record.title} {record.text}" for record in train], is_unreliable(train))
        rows = [row for row, record in enumerate(tested) if record.fold == fold]
        chances[rows] = model.predict_proba([f"{tested[row].title} {tested[row].text}" for row in rows])[:, 1]
    return rates(tested, np.where(chances >= 0.5, "likely_misinformation", "likely_valid")) | {
        "auc": group_aucs(tested, chances),
        "calibration_error": calibration_error(tested, chances),
    }


def _save_left_out_scores(parts: Sequence[Outputs]) -> None:
    """Ids and numbers, so that other combinations can be tried without training an encoder."""
    with (RESULTS / "left_out_scores.csv").open("w", newline="") as file:
        writer = csv.writer(file, lineterminator="\n")
        writer.writerow(["id", "fold", "half", *NAMES])
        for outputs in parts:
            for record, values in zip(outputs.records, outputs.standard.round(2).tolist(), strict=True):
                writer.writerow([record.id, record.fold, record.half, *values])


def _plot_calibration(scored: Scored) -> None:
    mass, mean_score, found = calibration(scored.records, sigmoid(scored.logits))
    figure = Figure(figsize=(4.6, 4.2), layout="constrained")
    axes = figure.subplots()
    axes.plot([0, 1], [0, 1], "--", color="grey", label="perfect calibration")
    axes.plot(mean_score, found, color="C0")
    axes.scatter(mean_score, found, 900 * mass, label="a tenth of the scale (area: articles)")
    axes.set(xlabel="text score", ylabel="share unreliable, classes balanced")
    axes.legend(frameon=False, markerscale=0.5, loc="upper left")
    figure.savefig(REPOSITORY / "docs" / "images" / "calibration.png", dpi=110)
