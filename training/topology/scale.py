"""Measures the memory that the map of a 50,000-row table takes."""

import csv
import resource
import sys
import time
from concurrent.futures import ProcessPoolExecutor
from itertools import cycle, islice
from multiprocessing import get_context
from pathlib import Path
from unittest.mock import patch

import numpy as np

from textforensics.tables import Row, Table
from textforensics.topology import table_map
from textforensics.topology.mapper.points import Digest
from training.corpora.articles import load_articles
from training.data import command_line, write_results

_ROWS = 50_000
_READ_ONE_IN = 200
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
    """Reading a row leaves only its digest, so a few are read and noisy copies stand in for the rest."""
    digest, chance, read = table_map.digest_row, np.random.default_rng(0), []

    def digest_some(row: Row, text: str, html: str, title: str) -> Digest:
        if row.number % _READ_ONE_IN == 1:
            read.append(digest(row, text, html, title))
        meaning = read[-1].meaning + chance.normal(0, 0.02, len(read[-1].meaning)).astype(np.float32)
        return Digest(meaning, chance.random(), read[-1].tone, text)

    with patch.object(table_map, "digest_row", digest_some):
        drawn = table_map.map_table(Table(path), path.with_suffix(".map.html"), path.with_suffix(".map.csv"))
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
