"""Options and file reading that every training command shares."""

import argparse
import csv
import json
import lzma
from pathlib import Path
from typing import Any

REPOSITORY = Path(__file__).parents[1]
RESULTS = REPOSITORY / "training" / "results"

Row = dict[str, Any]


def command_line(description: str | None) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("--data", type=Path, required=True, help="the folder of corpora")
    parser.add_argument("--work", type=Path, default=REPOSITORY / "build", help="for checkpoints and caches")
    return parser


def read_rows(path: Path) -> list[Row]:
    with lzma.open(path, "rt", encoding="utf-8") as lines:
        return [json.loads(line) for line in lines]


def read_table(path: Path) -> list[Row]:
    with lzma.open(path, "rt", encoding="utf-8", newline="") as lines:
        return list(csv.DictReader(lines))


def read_signal(data: Path, name: str) -> list[Row]:
    return read_rows(data / "signals" / f"{name}.jsonl.xz")


def write_results(name: str, figures: dict[str, Any]) -> None:
    rounded = json.loads(json.dumps(figures, default=float), parse_float=lambda text: round(float(text), 4))
    (RESULTS / f"{name}.json").write_text(json.dumps(rounded, indent=1) + "\n")
