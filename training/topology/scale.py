"""Measures the memory that the map of a 50,000-row table takes."""

import csv
import resource
import sys
import time
from concurrent.futures import ProcessPoolExecutor
from itertools import count, cycle, islice
from multiprocessing import get_context
from pathlib import Path
from unittest.mock import patch

import numpy as np

from textforensics import encoder
from textforensics.article import Article
from textforensics.tables import Table
from textforensics.topology.table_map import map_table
from training.corpora.articles import load_articles
from training.data import command_line, write_results

_ROWS = 50_000
_ENCODED_ONE_IN = 200
# A map keeps no more of a text than this, so longer rows would cost time but not memory.
_CHARACTERS = 1500
_COLUMNS = ("id", "title", "text", "label", "corpus", "url")


def write_table(data: Path, work: Path, path: Path) -> None:
    with path.open("w", encoding="utf-8", newline="") as file:
        writer = csv.writer(file)
        writer.writerow(_COLUMNS)
        for record in islice(cycle(load_articles(data, work)), _ROWS):
            writer.writerow((getattr(record, column) or "")[:_CHARACTERS] for column in _COLUMNS)


def measure(path: Path) -> dict[str, float]:
    """The encoder holds nothing between rows, so it reads a few, and noisy copies stand in for the rest."""
    read, rows, chance, readings = encoder.read, count(), np.random.default_rng(0), []

    def read_some(article: Article) -> encoder.Reading:
        if next(rows) % _ENCODED_ONE_IN == 0:
            readings.append(read(article))
        last = readings[-1]
        each = np.arange(len(article.sentences)) % len(last.sentences)
        meaning = last.meaning[each] + chance.normal(0, 0.02, last.meaning.shape[1])
        return encoder.Reading(
            article.sentences, last.lengths[each], last.logits[each], meaning, last.style[each]
        )

    with patch.object(encoder, "read", read_some):
        drawn = map_table(Table(path), path.with_suffix(".map.html"), path.with_suffix(".map.csv"))
    kilobytes = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / (1024 if sys.platform == "darwin" else 1)
    return drawn._asdict() | {
        "peak_megabytes": round(kilobytes / 1024),
        "cpu_seconds": round(time.process_time()),
    }


if __name__ == "__main__":
    options = command_line(__doc__).parse_args()
    table = options.work / "scale.csv"
    # In another process, so that loading the corpora does not count.
    with ProcessPoolExecutor(1, get_context("spawn")) as pool:
        pool.submit(write_table, options.data, options.work, table).result()
    write_results("topology_scale", measure(table))
