"""The fitted score of each site, as stored in `models/publishers.npz`."""

import hashlib
from collections.abc import Mapping, Sequence
from functools import cache
from typing import NamedTuple, Self, get_args

import numpy as np

from textforensics import store
from textforensics.schema.publisher import Community, Rating

FILE = "publishers.npz"
_RATINGS: tuple[Rating, ...] = get_args(Rating)


class Entry(NamedTuple):
    rating: Rating
    score: float
    listed: bool = False
    """The rating comes from lists, not from the site's community."""
    lists: int = 0
    """One bit for each list that rates the site, in the order of `Table.dates`."""
    agreeing: int = 0
    dated: bool = False
    community: int = -1


_ROW = np.dtype(list(zip(Entry._fields, ("u1", "f2", "?", "u1", "u1", "?", "i4"), strict=True)))


class Table:
    """Sites are found by a hash of their address: that loads at once, and is no copy of a list."""

    def __init__(self, arrays: dict[str, np.ndarray]) -> None:
        self.arrays = arrays
        self.dates: dict[str, str] = dict(arrays["dates"].tolist())
        """Each list's date."""

    @classmethod
    def build(
        cls, entries: Mapping[str, Entry], communities: Sequence[Community], dates: Mapping[str, str]
    ) -> Self:
        keys = sorted(entries, key=_hash)
        rows = [(_RATINGS.index(entries[key].rating), *entries[key][1:]) for key in keys]
        return cls(
            {
                "keys": np.array([_hash(key) for key in keys], dtype=np.uint64),
                "rows": np.array(rows, dtype=_ROW),
                "communities": np.array([community.model_dump_json().encode() for community in communities]),
                "dates": np.array(list(dates.items())),
            }
        )

    def get(self, key: str) -> Entry | None:
        keys, wanted = self.arrays["keys"], np.uint64(_hash(key))
        index = keys.searchsorted(wanted)
        if index == len(keys) or keys[index] != wanted:
            return None
        rating, score, *rest = self.arrays["rows"][index].tolist()
        return Entry(_RATINGS[rating], round(score, 3), *rest)

    def community(self, entry: Entry) -> Community | None:
        if entry.community < 0:
            return None
        return Community.model_validate_json(bytes(self.arrays["communities"][entry.community]))

    def list_dates(self, entry: Entry) -> dict[str, str]:
        return {name: date for bit, (name, date) in enumerate(self.dates.items()) if entry.lists >> bit & 1}


@cache
def shipped() -> Table:
    return Table(store.read_arrays(FILE))


def _hash(key: str) -> int:
    return int.from_bytes(hashlib.blake2b(key.encode(errors="replace"), digest_size=8).digest())
