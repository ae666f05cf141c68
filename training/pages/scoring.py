"""The benchmarks' own measures of an extraction."""

import re
from collections import Counter
from collections.abc import Iterable
from statistics import fmean

from training.data import Row


def shingles(text: str) -> Counter[tuple[str, ...]]:
    words = re.findall(r"\w+", text)
    return Counter(tuple(words[start : start + 4]) for start in range(max(len(words) - 3, bool(words))))


def shingle_scores(pairs: Iterable[tuple[str, str]]) -> dict[str, float]:
    """Scrapinghub's measure, over pairs of extracted and true text."""
    counted = [(shingles(found), shingles(truth)) for found, truth in pairs]
    precision = fmean((found & truth).total() / found.total() for found, truth in counted if found)
    recall = fmean((found & truth).total() / truth.total() for found, truth in counted if truth)
    f1 = 2 * precision * recall / (precision + recall)
    return {"f1": round(f1, 4), "precision": round(precision, 4), "recall": round(recall, 4)}


def snippet_f1(rows: Iterable[Row]) -> float:
    """Trafilatura's measure: snippets that the `found` text should be `with` and `without`."""
    seen = Counter(
        (kind, " ".join(snippet.split()) in " ".join(row["found"].split()))
        for row in rows
        for kind in ("with", "without")
        for snippet in row[kind]
    )
    return round(
        2 * seen["with", True] / (2 * seen["with", True] + seen["with", False] + seen["without", True]), 4
    )
