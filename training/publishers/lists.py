"""Reads each ratings list as opinions on one scale, from 0 (reliable) to 1 (unreliable)."""

import json
from collections import defaultdict
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import NamedTuple

import numpy as np

from textforensics.publisher.address import parse
from textforensics.publisher.known import OUTLETS, SATIRE
from training.data import Row, read_table

RELIABLE, MIXED, DOUBTFUL, UNRELIABLE = 0.0, 0.5, 0.6, 1.0
IMPUTED = 0.3
OLDEST = "OpenSources"
DATES = {
    "CRED-1": "2026-08",
    "Wikipedia perennial sources": "2026-06",
    "Idiap": "2024",
    "Lin et al.": "2023",
    "Wikipedia perennial sources (earlier)": "2021-03",
    OLDEST: "2017-04",
}
CRED, _WIKIPEDIA, _IDIAP, _LIN, _EARLIER_WIKIPEDIA, _ = DATES


class Opinion(NamedTuple):
    source: str
    value: float
    weight: float = 1.0
    satire: bool = False


Opinions = dict[str, list[Opinion]]
KNOWN_SATIRE = Opinion("sites.toml", MIXED, satire=True)


def consensus(opinions: list[Opinion]) -> tuple[float, float]:
    """The weighted mean opinion, and its weight."""
    weight = sum(opinion.weight for opinion in opinions)
    return sum(opinion.weight * opinion.value for opinion in opinions) / weight, weight


@cache
def owner(key: str) -> str:
    """What a site's aliases have in common: its subdomains, its paths and its name under other suffixes."""
    address = parse(key)
    if address is None:
        return key
    return OUTLETS.get(address.site, address.site).partition(".")[0]


def read_list(data: Path, name: str) -> list[Row]:
    return read_table(data / "graphs" / "ratings" / f"{name}.csv.xz")


def read_opinions(data: Path) -> Opinions:
    """The opinions on each host or path, one from each list."""
    found: dict[str, dict[str, Opinion]] = defaultdict(dict)
    for reader in (_opensources, _cred1, _wikipedia, _earlier_wikipedia, _idiap, _lin):
        for url, opinion in reader(data):
            address = parse(url)
            if address and not address.not_a_publisher:
                found[address.key].setdefault(opinion.source, opinion)
    # A list that knows one of an outlet's addresses speaks for them all.
    for alias, main in OUTLETS.items():
        found[main] = found[alias] | found[main]
    found |= {alias: found[main] for alias, main in OUTLETS.items()}
    opinions = {key: list(by_source.values()) for key, by_source in found.items() if by_source}
    # A column of a satire section is satire too, whatever a list calls it.
    satire = SATIRE | {key for key in opinions if key.rpartition("/")[0] in SATIRE}
    return opinions | {key: [*opinions.get(key, []), KNOWN_SATIRE] for key in satire}


def _opensources(data: Path) -> Iterator[tuple[str, Opinion]]:
    values = {"reliable": RELIABLE, "political": MIXED, "bias": DOUBTFUL, "clickbait": DOUBTFUL}
    for row in read_list(data, "opensources"):
        tag = row["type"].strip().lower()
        yield row["domain"], Opinion(OLDEST, values.get(tag, UNRELIABLE), weight=0.4, satire=tag == "satire")


def _cred1(data: Path) -> Iterator[tuple[str, Opinion]]:
    # Rows without a factual rating from the Iffy Index repeat OpenSources.
    values = {"VL": UNRELIABLE, "L": UNRELIABLE, "M": 0.7, "MF": MIXED, "H": MIXED}
    for row in read_list(data, "cred1"):
        if row["iffy_factual"]:
            yield row["domain"], Opinion(CRED, values[row["iffy_factual"]])


def _wikipedia(data: Path) -> Iterator[tuple[str, Opinion]]:
    # Unfit for an encyclopaedia is not misinformation: only a deprecated source counts as unreliable.
    values = {"gr": RELIABLE, "nc": 0.4, "gu": DOUBTFUL, "d": UNRELIABLE}
    for row in read_list(data, "wikipedia_perennial_2026"):
        yield row["domain"], Opinion(_WIKIPEDIA, values[row["status"]])


def _earlier_wikipedia(data: Path) -> Iterator[tuple[str, Opinion]]:
    values = {"Generally reliable": RELIABLE, "No consensus": 0.4, "Generally unreliable": DOUBTFUL}
    values["Deprecated"] = UNRELIABLE
    by_host: dict[str, list[float]] = defaultdict(list)
    for row in read_list(data, "wikipedia_perennial_2021"):
        # An entry's other links lead to catalogues and video channels, so only front pages count.
        hosts = {
            address.host for address in map(parse, json.loads(row["urls"])) if address and not address.path
        }
        for host in hosts:
            by_host[host] += [values[status] for status in json.loads(row["status"]) if status in values]
    for host, entries in by_host.items():
        if entries:
            yield host, Opinion(_EARLIER_WIKIPEDIA, float(np.mean(entries)), weight=0.5)


def _idiap(data: Path) -> Iterator[tuple[str, Opinion]]:
    for row in read_list(data, "idiap_golden"):
        # NewsGuard's scores are not ours to use, and neither are the labels cut from them.
        if row["label_source"] != "newsguard":
            worst = DOUBTFUL if row["label_source"] == "wikipedia" else UNRELIABLE
            yield (
                row["domain"],
                Opinion(_IDIAP, {"1": RELIABLE, "0": MIXED}.get(row["reliability_label"], worst)),
            )


def _lin(data: Path) -> Iterator[tuple[str, Opinion]]:
    oldest = {url.lower() for url, _ in _opensources(data)}
    for row in read_list(data, "lin2023"):
        value = float(np.interp(float(row["pc1"]), [0.2, 0.75], [UNRELIABLE, RELIABLE]))
        # Imputed components show in their many decimals.
        raters = {
            name for name in ("afm_rely", "mbfc_fact", "lewandowsky_acc") if len(row[name]) <= len("0.1234")
        }
        # Lewandowsky's component is compiled from older lists, so by itself it only echoes OpenSources.
        if row["domain"] not in oldest or raters - {"lewandowsky_acc"}:
            yield row["domain"], Opinion(_LIN, value, weight=1.0 if raters else IMPUTED)
