"""The API's request and response bodies, other than the Analysis."""

from typing import Literal

from pydantic import Field

from textforensics.schema.common import Part
from textforensics.schema.publisher import Rating


class AnalyzeRequest(Part):
    html: str | None = None
    """The page's markup. Give this or `text`."""
    text: str | None = None
    """The article as plain text."""
    url: str | None = None
    """The page's address, which names its publisher. It is never fetched."""
    title: str | None = None
    """The headline; for markup, the page's own is used when this is absent."""
    reader_rating: Rating | None = None
    """The reader's own rating of the site."""


class PublishersRequest(Part):
    urls: list[str] = Field(max_length=500)


class Health(Part):
    name: Literal["textforensics"]
    status: Literal["ready", "loading"]
    version: str


class Problem(Part):
    error: str
    """A code for programs."""
    detail: str
    """The cause, for people."""
