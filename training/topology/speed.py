"""The processor time that topology adds to one analysis."""

import time
from collections.abc import Callable

import numpy as np

from textforensics import topology
from textforensics.encoder import Reading
from training.topology.sample import Sample

_ARTICLES = 300


def milliseconds(sample: Sample) -> dict[str, dict[str, float]]:
    topology.load()
    readings = [item.reading for item in sample[:: max(len(sample) // _ARTICLES, 1)]]
    return {
        "shape": _time(topology.shape_of, readings),
        "place": _time(lambda reading: topology.place(reading, text_score=0.5), readings),
    }


def _time(step: Callable[[Reading], object], readings: list[Reading]) -> dict[str, float]:
    times = []
    for reading in readings:
        start = time.process_time()
        step(reading)
        times.append(1000 * (time.process_time() - start))
    return {"median": float(np.median(times)), "95th_percentile": float(np.quantile(times, 0.95))}
