"""Writes CSV that a spreadsheet shows but never runs."""

import csv
import io
import json
import re
from collections.abc import Collection, Iterable
from typing import Any

_FORMULA = re.compile(r"[\t\r]|\s*[=+\-@＝＋－＠]")
_NUMBER = re.compile(r"\s*[+-]?[.,]?\d[\d.,]*(?:[eE][+-]?\d+)?%?\s*")


def csv_line(values: Iterable[Any]) -> str:
    line = io.StringIO()
    csv.writer(line).writerow(map(_cell, values))
    return line.getvalue()


def free_name(name: str, own_columns: Collection[str]) -> str:
    """A name for a column of ours: the user's columns keep theirs, so in a clash ours gives way."""
    is_taken = any(name == column.casefold() for column in own_columns)
    return free_name(f"analysis_{name}", own_columns) if is_taken else name


def _cell(value: Any) -> str:
    text = "" if value is None else value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)
    # The apostrophe marks as text what would otherwise be a formula.
    return f"'{text}" if _FORMULA.match(text) and not _NUMBER.fullmatch(text) else text
