"""One result as a line of JSON or a row of CSV."""

import json
from functools import reduce
from pathlib import Path

from textforensics.cli.jobs import Origin, Outcome
from textforensics.schema import Analysis
from textforensics.tables import csv_line, free_name

RESULT_COLUMNS = {
    "verdict": "credibility.verdict",
    "score": "credibility.score",
    "text_score": "credibility.text_score",
    "satire_score": "credibility.satire_score",
    "not_assessed_because": "credibility.obstacle",
    "publisher": "publisher.domain",
    "publisher_rating": "publisher.rating",
    "publisher_basis": "publisher.basis",
    "tone": "tone.label",
    "polarity": "tone.polarity",
    "emotion": "emotion.label",
    "lean": "lean.label",
    "stance": "stance.label",
    "clickbait_score": "clickbait.score",
    "opinion_share": "subjectivity.share",
    "persuasion_share": "persuasion.share",
    "map_score": "topology.map.score",
    "headline": "article.title",
    "summary": "summary.text",
    "language": "article.language",
    "is_article": "article.is_article",
    "word_count": "article.word_count",
    "sampled": "article.sampled",
    "model_version": "model_version",
}


def json_line(origin: Origin, outcome: Outcome, *, with_origin: bool) -> str:
    """The Analysis itself, with the row's origin and `error` beside its fields."""
    if isinstance(outcome, Analysis) and not with_origin:
        return outcome.model_dump_json() + "\n"
    head = {"file": origin.file, "row": origin.row, "columns": origin.columns}
    body = (
        {"error": None, **outcome.model_dump()} if isinstance(outcome, Analysis) else {"error": str(outcome)}
    )
    return json.dumps(head | body, separators=(",", ":")) + "\n"


def is_results_file(path: Path) -> bool:
    """Whether an earlier run wrote it, so that it is not taken for an input when its folder is read."""
    if not path.is_file():
        return False
    with path.open("rb") as file:
        line = file.readline(100_000)
    return not line or line.startswith(b'{"file":') or line.endswith(b"model_version\r\n")


def csv_header(own_columns: list[str]) -> str:
    file, row, *results = (free_name(name, own_columns) for name in ("file", "row", "error", *RESULT_COLUMNS))
    return csv_line([file, row, *own_columns, *results])


def csv_row(origin: Origin, outcome: Outcome, own_columns: list[str]) -> str:
    analysis, error = (outcome, None) if isinstance(outcome, Analysis) else (None, str(outcome))
    results = [
        reduce(lambda part, name: getattr(part, name, None), path.split("."), analysis)
        for path in RESULT_COLUMNS.values()
    ]
    return csv_line([origin.file, origin.row, *map(origin.columns.get, own_columns), error, *results])
