"""A file of one article a row, streamed so that memory stays flat."""

import bz2
import gzip
import json
import lzma
import zlib
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import IO, Any

from textforensics.errors import InputError
from textforensics.tables.columns import Role, matching, named
from textforensics.tables.delimited import Record, read_delimited

JSON_LINES = (".jsonl", ".ndjson")
_DELIMITED = (".csv", ".tsv")
_OPENERS: dict[str, Callable[..., IO[str]]] = {".gz": gzip.open, ".bz2": bz2.open, ".xz": lzma.open}


@dataclass(frozen=True)
class Row:
    number: int
    """From 1; the header and empty rows do not count."""
    values: dict[str, Any]
    error: str | None = None
    """Why the row could not be read."""

    def get(self, column: str | None) -> str:
        """The cell as text; a JSON list of paragraphs becomes one paragraph a line."""
        value = None if column is None else self.values.get(column)
        parts = value if isinstance(value, list) else [value]
        return "\n".join(str(part) for part in parts if part is not None).strip()


def is_table(path: Path) -> bool:
    return _format(path) in JSON_LINES + _DELIMITED


class Table:
    """Iterate for the rows. Opening reads the file through once, so a bad file fails before any work."""

    def __init__(self, path: Path, *, text_column: str | None = None, encoding: str = "utf-8-sig") -> None:
        self.path, self._text_column, self._encoding = path, text_column, encoding
        self._names: dict[str, None] = {}
        self.row_count = sum(1 for _ in self)
        self.columns = list(self._names)
        if self.row_count and not self.columns:
            raise InputError(f'{path} is not JSON Lines. Write one object a line, such as {{"text": "..."}}.')
        if not self.row_count:
            raise InputError(
                f"{path} has no rows of articles. It needs a header such as title,text and a row."
            )

    def column(self, role: Role) -> str | None:
        """The column that holds `role`, in any letter case and under any usual name."""
        if role == "text" and self._text_column:
            if chosen := named(self.columns, self._text_column):
                return chosen
            raise self.column_error(f"has no column {self._text_column!r}")
        found = matching(self.columns, role)
        if role == "text" and len(found) > 1:
            raise self.column_error(f"could hold the text in {' or '.join(map(repr, found))}")
        return found[0] if found else None

    def column_error(self, problem: str) -> InputError:
        names = ", ".join(repr(column[:40]) for column in self.columns[:30])
        return InputError(
            f"{self.path} {problem}. Name the text's column with --text-column: one of {names}."
        )

    def __iter__(self) -> Iterator[Row]:
        opener = _OPENERS.get(self.path.suffix.lower(), open)
        try:
            with opener(self.path, "rt", encoding=self._encoding) as lines:
                for number, (values, error) in enumerate(self._records(lines), 1):
                    self._names.update(dict.fromkeys(values))
                    yield Row(number, values, error)
        except (OSError, EOFError, LookupError, UnicodeError, lzma.LZMAError, zlib.error) as error:
            raise unreadable(self.path, error) from error

    def _records(self, lines: Iterator[str]) -> Iterator[Record]:
        if _format(self.path) in JSON_LINES:
            return (_json_record(line) for line in lines if line.strip())
        return read_delimited(lines, self._text_column)


def unreadable(name: object, error: Exception) -> InputError:
    if isinstance(error, UnicodeError):
        return InputError(
            f"{name} is not text in the expected encoding ({error}). "
            "Save it as UTF-8, or name its encoding, as in --encoding cp1252."
        )
    return InputError(f"{name} cannot be read: {getattr(error, 'strerror', None) or error}.")


def _format(path: Path) -> str:
    return (path.with_suffix("") if path.suffix.lower() in _OPENERS else path).suffix.lower()


def _json_record(line: str) -> Record:
    try:
        # pandas and Python write NaN for a missing value.
        values = json.loads(line, parse_constant=lambda _: None)
    except (ValueError, RecursionError) as error:
        return {}, f"The line is not valid JSON ({getattr(error, 'msg', error)}). Write one object a line."
    if not isinstance(values, dict):
        return {}, 'The line is not a JSON object. Write one object a line, such as {"text": "..."}.'
    return values, None
