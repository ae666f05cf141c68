"""Each encoder's articles with their text scores, which are the map's filter."""

from collections.abc import Mapping, Sequence
from pathlib import Path

from textforensics import credibility
from textforensics.credibility.cues import cues_of
from textforensics.credibility.wording import WordingModel
from textforensics.encoder import Reading
from textforensics.topology.filters import text_score
from training.corpora.articles import Record, draw
from training.corpora.groups import FOLDS, SHIPPED
from training.credibility.outputs import Outputs
from training.credibility.phrasing import trained_ngrams
from training.credibility.stack import fit_wording
from training.encoder.readings import load_readings
from training.topology.sample import Sample


def shipped_sample(records: list[Record], data: Path, work: Path) -> Sample:
    readings = load_readings(work, "shipped")
    scores = _training_scores(records, readings, None, credibility.load()[1], data, work)
    return Sample.of(records, readings, scores, None)


def fold_samples(
    records: list[Record], parts: Sequence[Outputs], data: Path, work: Path
) -> dict[int, Sample]:
    """For each fold, its training and left-out articles. No model that scores an article saw its group."""
    samples = {}
    for fold in FOLDS:
        readings, own = load_readings(work, f"fold{fold}"), [part for part in parts if part.fold == fold]
        model = fit_wording([part for part in parts if part.fold != fold], own[0])
        scores = _training_scores(records, readings, fold, model, data, work)
        for part in own:
            scores |= {
                row.id: text_score(model, cues) for row, cues in zip(part.records, part.cues, strict=True)
            }
        samples[fold] = Sample.of(records, readings, scores, fold)
    return samples


def _training_scores(
    records: list[Record],
    readings: Mapping[str, Reading],
    fold: int | None,
    model: WordingModel,
    data: Path,
    work: Path,
) -> dict[str, float]:
    """An n-gram model knows its own rows by heart, so the map's are scored by one fitted without them."""
    ngrams = trained_ngrams(records, SHIPPED if fold is None else fold, data, work, without=readings)
    mapped = [record for record in records if record.id in readings and record.trains(fold)]
    return {row.id: text_score(model, cues_of(readings[row.id], ngrams)) for row in mapped if _suits_map(row)}


def _suits_map(record: Record) -> bool:
    """Gossipcop's noisy labels are nine to one unreliable, which would condemn all celebrity news."""
    is_surplus = record.corpus == "fakenewsnet_gossipcop" and record.label == "unreliable"
    return not is_surplus or draw(record.id) % 6 == 0
