"""The map of a researcher's own table of articles: one HTML page, and each row's node and region."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from textforensics import encoder
from textforensics.article import is_markup, read_article
from textforensics.errors import InputError
from textforensics.tables import Row, Table, csv_line, free_name
from textforensics.tables.columns import named
from textforensics.topology.explorer import map_page
from textforensics.topology.filters import FILTERS, FilterName, wording_of
from textforensics.topology.mapper import colourings
from textforensics.topology.mapper.chart import Chart, chart_of
from textforensics.topology.mapper.graph import MapperGraph, run_mapper
from textforensics.topology.mapper.points import Digest, digest_of, points_of

_FEWEST_ARTICLES = 20
_LONGEST_CELL = 80


class TableMap(NamedTuple):
    mapped: int
    skipped: int
    nodes: int
    regions: int


@dataclass
class _Rows:
    """All that is kept of the table, which leaves out its texts."""

    cells: dict[str, list[str]]
    digests: list[Digest] = field(default_factory=list)
    skipped: dict[int, str] = field(default_factory=dict)


def map_table(
    table: Table,
    page: Path,
    rows: Path,
    *,
    filter_name: FilterName = "wording",
    colour: str | None = None,
    advance: Callable[[], None] = lambda: None,
) -> TableMap:
    sources = [table.column("text"), table.column("html")]
    if not any(sources):
        raise table.column_error("has no column called text or html")
    columns = [column for column in table.columns if column not in sources]
    first = _named(colour, columns) if colour else table.column("label")
    _check_outputs(table.path, page, rows)

    kept = _read(table, columns, advance)
    points, lens = points_of(kept.digests), FILTERS[filter_name]
    graph = run_mapper(points.meaning, lens.values(points, points))
    chart = chart_of(graph, [digest.opening for digest in kept.digests])
    by_column = {name: colourings.by_column(name, graph.members, cells) for name, cells in kept.cells.items()}
    contents = {
        "title": f"Map of {table.path.name}",
        "note": f"{len(kept.digests):,} articles. Their wording is scored by a model, which checks no facts.",
        "ends": [lens.low, lens.high],
        **vars(chart),
        "colourings": [
            *([by_column.pop(first)] if first in by_column else []),
            colourings.by_subject(chart),
            colourings.by_mean("Text score (1 is most like misinformation)", graph.members, points.wording),
            colourings.by_tone(graph.members, points.tone),
            *by_column.values(),
        ],
    }
    _write(page, iter([map_page(contents)]), "utf-8")
    # The byte-order mark tells Excel that the file is UTF-8.
    _write(rows, _export(table, columns, kept.skipped, graph, chart), "utf-8-sig")
    return TableMap(len(kept.digests), len(kept.skipped), len(chart.nodes), len(chart.regions))


def _named(name: str, columns: list[str]) -> str:
    if column := named(columns, name):
        return column
    raise InputError(
        f"There is no column {name!r} to colour by. The choices: {', '.join(columns) or 'none'}."
    )


def _check_outputs(source: Path, page: Path, rows: Path) -> None:
    """Before the rows are read, since that can take half an hour."""
    if page == rows:
        raise InputError(f"The map is a web page, so its name should end in .html, unlike {page}.")
    for path in (page, rows):
        if path.exists() and path.samefile(source):
            raise InputError(f"The map would overwrite {source}. Choose another name for the output.")
        if path.is_dir() or not path.parent.is_dir():
            raise InputError(f"{path} cannot be written: it must be a file in a folder that exists.")
    for path, other in ((rows, page), (page, rows)):
        if path.exists() and path.stat().st_size and not other.exists():
            raise InputError(f"{path} exists and is not from an earlier map. Choose another name.")


def _read(table: Table, columns: list[str], advance: Callable[[], None]) -> _Rows:
    kept = _Rows({column: [] for column in columns})
    roles = [table.column("text"), table.column("html"), table.column("title")]
    for row in table:
        try:
            kept.digests.append(digest_row(row, *map(row.get, roles)))
        except InputError as error:
            kept.skipped[row.number] = str(error)
        else:
            for column, cells in kept.cells.items():
                cells.append(row.get(column)[:_LONGEST_CELL])
        advance()
    if len(kept.digests) < _FEWEST_ARTICLES:
        reasons = [f" Row {number} was left out: {reason}" for number, reason in kept.skipped.items()]
        raise InputError(
            f"A map needs {_FEWEST_ARTICLES} articles, and {table.path} has {len(kept.digests)}."
            + "".join(reasons[:1])
        )
    return kept


def digest_row(row: Row, text: str, html: str, title: str) -> Digest:
    if row.error:
        raise InputError(row.error)
    text, html = ("", text) if is_markup(text) else (text, html)
    article = read_article(text=text, html=None if text else html, title=title)
    if not article.sentences:
        raise InputError("The text has no words.")
    if article.language != "en":
        raise InputError(f"The text is not in English ({article.language}).")
    reading = encoder.read(article)
    return digest_of(reading, wording_of(reading))


def _export(
    table: Table, columns: list[str], skipped: dict[int, str], graph: MapperGraph, chart: Chart
) -> Iterator[str]:
    yield csv_line([*(free_name(name, columns) for name in ("row", "node", "region", "left_out")), *columns])
    homes = (chart.nodes[home] for home in graph.homes)
    for row in table:
        node = {} if row.number in skipped else next(homes)
        place = [row.number, node.get("id"), node.get("region"), skipped.get(row.number)]
        yield csv_line([*place, *map(row.values.get, columns)])


def _write(path: Path, pieces: Iterator[str], encoding: str) -> None:
    try:
        with path.open("w", encoding=encoding, errors="replace", newline="") as file:
            file.writelines(pieces)
    except OSError as error:
        raise InputError(f"{path} cannot be written: {error.strerror}.") from error
