"""Fits the shipped map, and measures both methods on the groups that each fold leaves out."""

from pathlib import Path

from training.corpora.articles import load_articles
from training.credibility.outputs import left_out_outputs
from training.data import write_results
from training.topology import map_quality, pictures, shape_quality, speed, subjects
from training.topology.sample import Split
from training.topology.shipped import write_models
from training.topology.stages import fold_samples, shipped_sample


def build(data: Path, work: Path) -> None:
    sample = shipped_sample(load_articles(data, work), data, work)
    size = write_models(sample)
    pictures.draw_map()
    figures = {"milliseconds": speed.milliseconds(sample), "stability": map_quality.stability(sample)}
    write_results("topology_shipped", size | figures)


def evaluate(data: Path, work: Path) -> None:
    records = load_articles(data, work)
    samples = fold_samples(records, left_out_outputs(records, data, work), data, work)
    splits = [
        Split(sample.training(fold), sample.left_out(fold, "final")) for fold, sample in samples.items()
    ]
    figures = {
        "map": map_quality.held_out(splits),
        "shape": shape_quality.held_out(splits),
        "subjects": subjects.by_subject(splits),
    }
    write_results("topology", figures)
    pictures.draw_subjects(figures["subjects"])
