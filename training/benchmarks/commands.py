"""The command line, timed from outside."""

import json
import subprocess
import sys
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from training.benchmarks.timing import milliseconds
from training.data import Row


def time_commands(usual: Row, pages: list[Row]) -> Row:
    with TemporaryDirectory() as name:
        folder = Path(name)
        (folder / "page.html").write_text(usual["html"], "utf-8")
        (folder / "rows.jsonl").write_text(
            "".join(json.dumps({"text": page["text"]}) + "\n" for page in pages)
        )

        def run(*arguments: str) -> None:
            command = [sys.executable, "-m", "textforensics", *arguments]
            subprocess.run(command, cwd=folder, check=True, capture_output=True)

        batch = milliseconds(run, "analyze", "rows.jsonl", "--output", "rows.csv")
        return {
            "help_ms": median(milliseconds(run, "--help") for _ in range(5)),
            "analyze_one_page_ms": milliseconds(run, "analyze", "page.html"),
            "batch_articles_per_second": round(1000 * len(pages) / batch, 1),
        }
