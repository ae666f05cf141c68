"""Measures extraction and article detection on the saved pages, and fits the model behind `is_article`."""

import json
import zlib
from collections.abc import Sequence
from urllib.parse import urlsplit

from textforensics import store
from textforensics.article.page import read_page
from textforensics.article.page_kind import MODEL_FILE, log_odds
from training.data import Row, command_line, write_results
from training.pages.kind import examples_of, fit
from training.pages.saved import captured_pages
from training.pages.scoring import shingle_scores, snippet_f1

_FOLDS = 5
_LEAST_F1 = 0.96


def main() -> None:
    options = command_line(__doc__).parse_args()
    rows = captured_pages(options.data, options.work)
    for row in rows:
        page = read_page(row.pop("html"), row["url"], row["headline"] or "")
        row.update(found=page.text, examples=examples_of(row, page))
    figures = {"extraction": _extraction(rows), "detection": _detection(rows)}
    store.write_json(MODEL_FILE, fit([example for row in rows for example in row["examples"]]))
    write_results("pages", figures)
    print(json.dumps(figures, indent=1))
    if figures["extraction"]["scrapinghub"]["f1"] < _LEAST_F1:
        raise SystemExit(f"Extraction F1 has dropped below {_LEAST_F1}.")


def _extraction(rows: list[Row]) -> Row:
    articles = [row for row in rows if row["kind"] in ("article", None)]
    figures: Row = {
        name: shingle_scores((row["found"], row["text"]) for row in articles if row["set"] == name)
        for name in ("scrapinghub", "wcxb", "readability")
    }
    return figures | {"trafilatura": {"f1": snippet_f1(row for row in rows if row["set"] == "trafilatura")}}


def _detection(rows: list[Row]) -> Row:
    """Each page is judged by a model that saw no page of its host."""
    for fold in range(_FOLDS):
        weights = fit([example for row in rows if _fold(row) != fold for example in row["examples"]])
        for row in (row for row in rows if _fold(row) == fold):
            row["is_article"] = bool(row["found"]) and log_odds(row["examples"][0].features, weights) > 0
            row["badged"] = row["passes_gate"] and row["is_article"]
    articles = [row for row in rows if row["kind"] == "article" and row["language"] == "en"]
    others = [row for row in rows if row["kind"] not in ("article", None)]
    groups = {
        "articles": articles,
        "non_articles": others,
        "scrapinghub_articles": [row for row in articles if row["set"] == "scrapinghub"],
        "wcxb_articles": [row for row in articles if row["set"] == "wcxb"],
        "wcxb_non_articles": [row for row in others if row["set"] == "wcxb"],
    }
    for row in others:
        groups.setdefault(row["page_type"], []).append(row)
    return {name: _counts(group) for name, group in groups.items()}


def _counts(rows: Sequence[Row]) -> Row:
    counts = {name: sum(row[name] for row in rows) for name in ("passes_gate", "is_article", "badged")}
    return {"pages": len(rows), **counts, "badged_share": round(counts["badged"] / len(rows), 3)}


def _fold(row: Row) -> int:
    return zlib.crc32((urlsplit(row["address"]).hostname or "").removeprefix("www.").encode()) % _FOLDS


if __name__ == "__main__":
    main()
