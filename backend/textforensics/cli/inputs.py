"""Turns the command's arguments into a stream of jobs."""

import sys
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from textforensics.article.plain import is_link
from textforensics.cli.fetch import is_address
from textforensics.cli.formats import is_results_file
from textforensics.cli.jobs import Job, Origin
from textforensics.errors import InputError
from textforensics.tables import Row, Table, is_table, unreadable

_PAGES = (".html", ".htm", ".xhtml")
_TEXTS = (".txt", ".text", ".md")
_OTHER_FORMATS = (".pdf", ".doc", ".docx", ".odt", ".rtf", ".mht", ".mhtml", ".xls", ".xlsx", ".ods", ".json")


@dataclass(frozen=True)
class Reading:
    url: str | None
    title: str | None
    text_column: str | None
    encoding: str
    fetch: bool


class Inputs:
    """Checks every argument first, so that a mistake shows before the work starts."""

    def __init__(self, arguments: list[str], reading: Reading, skip: Path | None = None) -> None:
        self.reading = reading
        self.names = [name for argument in arguments for name in _expand(argument, skip)]
        self._tables = {
            name: self._open(name) for name in self.names if _is_file(name) and is_table(Path(name))
        }
        self.count = sum(self._tables[name].row_count if name in self._tables else 1 for name in self.names)
        self.columns = list(dict.fromkeys(name for table in self._tables.values() for name in table.columns))
        self.is_collection = bool(self._tables) or self.names != arguments
        if (reading.url or reading.title) and (self._tables or self.count > 1):
            raise InputError("--url and --title describe a single article. A table can have such columns.")

    def __iter__(self) -> Iterator[tuple[Origin, Job | InputError]]:
        for name in self.names:
            if table := self._tables.get(name):
                columns = [table.column(role) for role in ("text", "html", "url", "title")]
                for row in table:
                    yield Origin(name, row.number, row.values), self._row_job(row, columns)
            else:
                yield Origin(name), self._document_job(name)

    def _open(self, name: str) -> Table:
        table = Table(Path(name), text_column=self.reading.text_column, encoding=self.reading.encoding)
        if not (table.column("text") or table.column("html") or table.column("url")):
            raise table.column_error("has no column called text, html or url")
        return table

    def _row_job(self, row: Row, columns: list[str | None]) -> Job | InputError:
        text, html, url, title = map(row.get, columns)
        if row.error:
            return InputError(row.error)
        if is_link(text):
            text, url = "", text
        if text or html or not url:
            return Job(text or html, not text and bool(html), url or None, title)
        if self.reading.fetch:
            return Job(url=url if "://" in url else f"https://{url}", title=title)
        return InputError("The row has an address but no text. Add --fetch to download it, or --text-column.")

    def _document_job(self, name: str) -> Job | InputError:
        url, title, suffix = self.reading.url, self.reading.title, Path(name).suffix.lower()
        if is_address(name):
            return Job(url=name, title=title)
        if suffix in _OTHER_FORMATS:
            return InputError(f"{suffix} files are not read. Save it as .txt, .html, .csv or .jsonl.")
        try:
            content = sys.stdin.buffer.read() if name == "-" else Path(name).read_bytes()
            return Job(
                content if suffix in _PAGES else content.decode(self.reading.encoding), False, url, title
            )
        except (OSError, LookupError, UnicodeError) as error:
            return unreadable("The input", error)

    def files(self) -> list[Path]:
        return [Path(name) for name in self.names if _is_file(name)]


def _is_file(name: str) -> bool:
    return name != "-" and not is_address(name)


def _expand(argument: str, skip: Path | None) -> list[str]:
    path = Path(argument)
    if not _is_file(argument):
        return [argument]
    if not path.exists():
        raise InputError(f"There is no file or folder {argument}. An address must start with https://.")
    if not path.is_dir():
        return [argument]
    skipped = skip.resolve() if skip and is_results_file(skip) else None
    found = [
        str(file)
        for file in sorted(path.rglob("*"))
        if _is_article_file(file, path) and file.resolve() != skipped
    ]
    if not found:
        raise InputError(f"The folder {argument} holds no .html, .txt, .md, .csv, .tsv or .jsonl files.")
    return found


def _is_article_file(file: Path, folder: Path) -> bool:
    """Leaves out hidden files, and the frames that a browser saves beside a page in `PAGE_files`."""
    parts = file.relative_to(folder).parts
    beside_page = file.parent.name.endswith("_files") and any(
        file.parent.with_name(file.parent.name.removesuffix("_files") + suffix).exists() for suffix in _PAGES
    )
    is_known = file.suffix.lower() in _PAGES + _TEXTS or is_table(file)
    return is_known and file.is_file() and not beside_page and not any(part.startswith(".") for part in parts)
