"""Fits the shipped map, and measures both methods on the groups that each fold leaves out."""

from pathlib import Path

from training.corpora.articles import load_articles
from training.corpora.groups import FOLD_OF_STAGE
from training.data import write_results
from training.encoder.readings import load_readings
from training.topology import map_quality, pictures, shape_quality, speed, subjects
from training.topology.sample import Sample, Split
from training.topology.shipped import write_models


def build(data: Path, work: Path) -> None:
    records = load_articles(data, work)
    samples = {
        fold: Sample.of(records, load_readings(work, stage), fold) for stage, fold in FOLD_OF_STAGE.items()
    }
    mapped = samples[None].training(None)
    size = write_models(mapped)
    splits = [
        Split(sample.training(fold), sample.left_out(fold, "final"))
        for fold, sample in samples.items()
        if fold is not None
    ]
    by_subject = subjects.by_subject(splits)
    figures = {
        "shipped_map": size,
        "stability": map_quality.stability(mapped),
        "milliseconds": speed.milliseconds(mapped),
        "map": map_quality.held_out(splits),
        "shape": shape_quality.held_out(splits),
        "subjects": by_subject,
    }
    write_results("topology", figures)
    pictures.draw_map()
    pictures.draw_subjects(by_subject)
