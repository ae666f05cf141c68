"""Who publishes a page, and how that publisher is rated."""

from typing import Literal

from pydantic import Field

from textforensics.schema.common import Part

Rating = Literal["reliable", "mixed", "unreliable", "satire", "unknown"]


class Peer(Part):
    domain: str
    rating: Rating


class Community(Part):
    """Sites that share an audience with the publisher."""

    size: int
    ratings: dict[Rating, int]
    """How many of its sites have each rating."""
    peers: list[Peer]
    """A few of its best-known rated sites."""


class Publisher(Part):
    domain: str
    section: str | None = None
    """The path that the rating applies to, such as `/humor`, when it is not the whole site."""
    rating: Rating
    basis: Literal["rated", "community", "none"]
    label: str
    """The rating in a few words; an inference is worded as one."""
    description: str
    score: float | None = None
    """From 0 to 1; higher is more likely unreliable."""
    lists_agreeing: int = 0
    lists_rating: int = 0
    list_dates: dict[str, str] = Field(default_factory=dict)
    """The date of each list behind the rating."""
    dated: bool = False
    """Only the 2017 list rates it. Domains change hands, so the rating never decides a verdict."""
    imitates: str | None = None
    """The well-known outlet whose address this one resembles."""
    community: Community | None = None
    reader_rating: Rating | None = None
    """The reader's own rating, when the request gave one."""
