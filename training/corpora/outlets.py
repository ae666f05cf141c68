"""Matches outlets across their addresses."""

from collections import Counter, defaultdict
from functools import cache
from pathlib import Path
from urllib.parse import urlsplit

from publicsuffixlist import PublicSuffixList

from training.data import Row, read_signal, read_table

_SUFFIXES = PublicSuffixList()
_ALIASES = {
    "huffingtonpost": "huffpost",
    "go": "abcnews",
    "msnbc": "nbcnews",
    "today": "nbcnews",
    "guardian": "theguardian",
    "ap": "apnews",
    "food": "naturalnews",
    "newstarget": "naturalnews",
    "prisonplanet": "infowars",
    "newspunch": "yournewswire",
    "washpost": "washingtonpost",
}


@cache
def outlet_of(address: str | None) -> str | None:
    """`edition.cnn.com` and `https://cnn.co.uk/x` are both `cnn`."""
    host = urlsplit(address if "//" in address else f"//{address}").hostname if address else None
    name = (_SUFFIXES.privatesuffix(host) or host).partition(".")[0] if host else None
    return _ALIASES.get(name, name) if name and name != "archive" else None


@cache
def lean_rows(data: Path) -> list[Row]:
    rows = read_signal(data, "lean_allsides")
    return [
        row | {"side": row["label"].replace("center", "centre"), "outlet": outlet_of(row["domain"])}
        for row in rows
    ]


def mbfc_rows(data: Path) -> list[Row]:
    return read_table(data / "graphs" / "ratings" / "mbfc_2026.csv.xz")


def sides(data: Path) -> dict[str, str]:
    """The side that AllSides gives most of each outlet's articles."""
    votes: dict[str, Counter[str]] = defaultdict(Counter)
    for row in lean_rows(data):
        votes[row["outlet"]][row["side"]] += 1
    return {outlet: counts.most_common(1)[0][0] for outlet, counts in votes.items()}
