"""Reads CSV with any usual separator, and with anything above the header."""

import csv
from collections import deque
from collections.abc import Iterator
from itertools import chain, islice

from textforensics.tables.columns import distinct, header_likeness

Record = tuple[dict[str, object], str | None]
"""A row's values, and what is wrong with it."""

_SEPARATORS = ",;\t|"
_HEADER_WITHIN = 20
# The default of 128 kB is less than one saved page.
csv.field_size_limit(20_000_000)


def read_delimited(lines: Iterator[str], text_column: str | None) -> Iterator[Record]:
    top = list(islice(lines, _HEADER_WITHIN))
    candidates = [
        (index, separator, next(csv.reader([line[:10_000]], delimiter=separator, skipinitialspace=True)))
        for index, line in enumerate(top)
        for separator in _SEPARATORS
        if line.strip()
    ]
    if not candidates:
        return iter(())
    index, separator, header = max(
        candidates, key=lambda found: (header_likeness(found[2], text_column), -found[0], len(found[2]))
    )
    columns = distinct(header)
    rows = _split_rows(chain(top[index + 1 :], lines), separator, len(columns))
    return (_record(cells, error, columns, separator) for cells, error in rows if "".join(cells).strip())


def _split_rows(lines: Iterator[str], separator: str, width: int) -> Iterator[tuple[list[str], str | None]]:
    """A stray quotation mark spoils at most its own line, instead of swallowing the rows after it."""
    unread: deque[str] = deque()
    taken: list[str] = []

    def feed() -> Iterator[str]:
        while line := unread.popleft() if unread else next(lines, ""):
            taken.append(line)
            yield line

    while True:
        taken.clear()
        try:
            yield next(csv.reader(feed(), delimiter=separator, skipinitialspace=width > 1, strict=True)), None
        except StopIteration:
            return
        except csv.Error:
            unread.extendleft(reversed(taken[1:]))
            cells = taken[0].rstrip("\r\n").split(separator)
            is_whole = len(cells) == width and taken[0].count('"') % 2 == 0
            yield (
                cells,
                None if is_whole else "The row has a quotation mark that is not closed or not doubled.",
            )


def _record(cells: list[str], error: str | None, columns: list[str], separator: str) -> Record:
    width = len(columns)
    if "".join(cells[width:]).strip():
        if width > 1:
            error = error or f"The row has {len(cells)} cells but the header has {width}. Quote the text."
        cells = [*cells[: width - 1], separator.join(cells[width - 1 :])]
    return dict(zip(columns, chain(cells, [""] * width), strict=False)), error
