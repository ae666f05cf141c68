"""Ways to colour a map's nodes: by the mean of a number, or by the shares of categories."""

import re
from collections import Counter
from collections.abc import Sequence
from typing import Any

import numpy as np
from scipy import sparse

from textforensics.topology.mapper.chart import Chart

Colouring = dict[str, Any]

_MOST_CATEGORIES = 11
_FEWEST_ON_A_SCALE = 6
_MISSING = {"", "na", "n/a", "nan", "null", "none"}
_NUMBER = re.compile(r"[-+]?(?:\d+\.?\d*|\.\d+)(?:e[-+]?\d\d?)?", re.IGNORECASE)
_DECIMAL_COMMA = re.compile(r"(?<=\d),(?=\d+$)(?!\d{3}$)|(?<=\b0),")
_DATE = re.compile(r"(\d{4})[-/](\d\d)[-/](\d\d)")
_HOST = re.compile(r"https?://(?:[^/@]*@)?(?:www\.)?([^/?#]+).*", re.DOTALL)


def by_mean(name: str, members: sparse.csr_array, values: np.ndarray) -> Colouring:
    """Missing values, which are NaN, are left out; a node with nothing else gets None."""
    totals, counts = members @ np.nan_to_num(values), members @ np.isfinite(values)
    means = [
        float(f"{total / count:.6g}") if count else None for total, count in zip(totals, counts, strict=True)
    ]
    return {"name": name, "means": means}


def by_shares(
    name: str, members: sparse.csr_array, values: Sequence[str], categories: Sequence[str]
) -> Colouring:
    counts = members @ (np.array(values, object)[:, None] == np.array(categories, object))
    shares = counts / counts.sum(axis=1, keepdims=True)
    return {"name": name, "categories": list(categories), "shares": shares.round(4).tolist()}


def by_subject(chart: Chart) -> Colouring:
    names = [region["name"] for region in chart.regions]
    shares = [[int(node["region"] == name) for name in names] for node in chart.nodes]
    return {"name": "Subject", "categories": names, "shares": shares}


def by_tone(members: sparse.csr_array, tone: np.ndarray) -> Colouring:
    return by_mean("Tone (AFINN per 100 words)", members, tone)


def by_column(name: str, members: sparse.csr_array, cells: Sequence[str]) -> Colouring:
    """Numbers and dates make a scale. Anything else makes categories, and a link counts as its site."""
    present = {cell for cell in cells if cell.casefold() not in _MISSING}
    numbers = {cell: _number(cell) for cell in present}
    if len(present) >= _FEWEST_ON_A_SCALE and None not in numbers.values():
        return by_mean(name, members, np.array([numbers.get(cell, np.nan) for cell in cells]))
    cells = [_HOST.sub(r"\1", cell) or "(empty)" for cell in cells]
    spellings: dict[str, str] = {}
    cells = [spellings.setdefault(cell.casefold(), cell) for cell in cells]
    categories = [cell for cell, _ in Counter(cells).most_common(_MOST_CATEGORIES)]
    if len(spellings) > len(categories):
        cells = [cell if cell in categories else "(other)" for cell in cells]
        categories.append("(other)")
    return by_shares(name, members, cells, categories)


def _number(cell: str) -> float | None:
    if date := _DATE.match(cell):
        year, month, day = map(int, date.groups())
        return year + (month - 1) / 12 + (day - 1) / 365
    cell = _DECIMAL_COMMA.sub(".", cell).replace(",", "")
    return float(cell) if _NUMBER.fullmatch(cell) else None
