"""What a column holds, going by its name."""

import re
from typing import Literal

Role = Literal["text", "html", "url", "title", "label"]

# For each role, groups of names: a match in an earlier group hides those in later ones.
_NAMES: dict[Role, list[str]] = {
    "text": [
        "text body content articletext articlebody articlecontent bodytext fulltext maintext newstext",
        "article story statement tweet post message",
    ],
    "html": ["html", "rawhtml markup"],
    "url": ["url", "articleurl newsurl link", "permalink sourceurl"],
    "title": ["title", "headline", "articletitle heading"],
    "label": ["label", "class", "rating verdict", "target"],
}


def plain_name(column: str) -> str:
    return re.sub(r"[\W_]", "", column.casefold())


def matching(columns: list[str], role: Role) -> list[str]:
    groups = ([column for column in columns if plain_name(column) in names.split()] for names in _NAMES[role])
    return next(filter(None, groups), [])


def named(columns: list[str], name: str) -> str | None:
    """The column that the user means by `name`, in whatever letter case."""
    alike = (column for column in columns if plain_name(column) == plain_name(name))
    return name if name in columns else next(alike, None)


def header_likeness(cells: list[str], text_column: str | None) -> int:
    """How many roles the cells name; the text counts twice, to outweigh a "Title" line above the table."""
    names_text = matching(cells, "text") or (text_column and named(cells, text_column))
    return 2 * bool(names_text) + sum(bool(matching(cells, role)) for role in _NAMES if role != "text")


def distinct(cells: list[str]) -> list[str]:
    names: list[str] = []
    for number, cell in enumerate(cells, 1):
        name = cell.strip() or f"column {number}"
        while name in names:
            name += "_"
        names.append(name)
    return names
