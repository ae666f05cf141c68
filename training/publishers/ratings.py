"""Turns the lists' opinions and the graph's inferences into the table that ships."""

from collections import Counter

import numpy as np

from textforensics.community.graph import members
from textforensics.publisher.table import Entry, Table
from textforensics.schema.publisher import Community, Peer, Rating
from training.publishers.graph import SiteGraph
from training.publishers.inference import BAD, GOOD, infer, seeds
from training.publishers.lists import CRED, DATES, IMPUTED, KNOWN_SATIRE, OLDEST, Opinion, Opinions, consensus

_COMMUNITY_WEIGHT = 0.4
_FEWEST_WITNESSES = 2
_FEWEST_RATED, _PEERS = 5, 7
# Measured on the lists' own sites, with a margin over the 90% that is promised.
_PRECISION = 0.93


def fit_table(graph: SiteGraph, opinions: Opinions, ranks: dict[str, float]) -> Table:
    values, weights = seeds(graph.hosts, opinions)
    risks = infer(graph, values, weights)
    inferred = _inferred(graph, risks, values, weights)
    risk_of = dict(zip(graph.hosts, risks.tolist(), strict=True))
    listed = {
        key: entry for key, found in opinions.items() if (entry := listed_entry(found, risk_of.get(key)))
    }

    current = {key: entry.rating for key, entry in listed.items() if not entry.dated}
    numbers, communities = _communities(graph, current, ranks)
    entries = dict(listed)
    for host, rating, number in zip(graph.hosts, inferred, numbers.tolist(), strict=True):
        if host in listed or rating != "unknown" or number >= 0:
            entries[host] = listed.get(host, Entry(rating, risk_of[host]))._replace(community=number)
    return Table.build(entries, communities, DATES)


def listed_entry(opinions: list[Opinion], risk: float | None) -> Entry | None:
    """What the lists say together. The community's `risk` can temper their rating, never reverse it."""
    sources = {opinion.source for opinion in opinions}
    lists = sum(1 << bit for bit, source in enumerate(DATES) if source in sources)
    dated = sources == {OLDEST}
    direct = [opinion for opinion in opinions if opinion.weight > IMPUTED]
    mean, weight = consensus(direct or opinions)
    # Lists without a word for satire call it unreliable. Only a newer factual rating overrules the tag.
    if KNOWN_SATIRE in opinions or (any(opinion.satire for opinion in opinions) and CRED not in sources):
        agreeing = sum(opinion.satire for opinion in opinions if opinion != KNOWN_SATIRE)
        return Entry("satire", mean, True, lists, agreeing, dated)

    score = (
        mean if risk is None else (weight * mean + _COMMUNITY_WEIGHT * risk) / (weight + _COMMUNITY_WEIGHT)
    )
    rating: Rating = "mixed"
    if any(one.value <= 0.2 for one in direct) and any(one.value >= 0.7 for one in direct):
        score = float(np.clip(score, GOOD, BAD))
    elif min(mean, score) > 0.72:
        rating = "unreliable"
    elif mean <= (0.3 if direct else 0.2) and score <= GOOD:
        rating = "reliable"
    elif not direct:
        return None
    sides = [
        "unreliable" if one.value >= BAD else "reliable" if one.value <= GOOD else "mixed" for one in opinions
    ]
    return Entry(rating, score, True, lists, sides.count(rating), dated)


def _inferred(graph: SiteGraph, risks: np.ndarray, values: np.ndarray, weights: np.ndarray) -> list[Rating]:
    """A rating where neighbours bear it out and such inferences are nearly always right on rated sites."""
    ratings: list[Rating] = ["unknown"] * len(risks)
    close, checked = (graph.links > 0.5).astype(float), weights >= 1
    bad, good = checked & (values >= BAD), checked & (values <= GOOD)
    cases: list[tuple[Rating, np.ndarray, np.ndarray, np.ndarray]]
    cases = [("unreliable", risks, bad, good), ("reliable", -risks, good, bad)]
    for rating, confidence, right, opposed in cases:
        # Debunkers share an audience with what they debunk, so one neighbour of the other kind is a veto.
        witnessed = (close @ right >= _FEWEST_WITNESSES) & (close @ opposed == 0)
        known = np.flatnonzero(witnessed & checked)
        known = known[np.argsort(-confidence[known])]
        precise = known[np.cumsum(right[known]) >= _PRECISION * np.arange(1, len(known) + 1)]
        for site in np.flatnonzero(witnessed & (confidence >= confidence[precise].min(initial=np.inf))):
            ratings[site] = rating
    return ratings


def _communities(
    graph: SiteGraph, ratings: dict[str, Rating], ranks: dict[str, float]
) -> tuple[np.ndarray, list[Community]]:
    """For each site its smallest community with enough rated sites to draw, or -1; and those communities."""
    numbers = np.full(len(graph.hosts), -1)
    communities: list[Community] = []
    is_rated = np.array([host in ratings for host in graph.hosts])
    for level in graph.communities[::-1]:
        for sites in members(level):
            # Far from any rated site, a large community says nothing about its member.
            homeless = sites[(numbers[sites] < 0) & (is_rated[sites] | (is_rated[sites].mean() > 0.1))]
            if is_rated[sites].sum() < _FEWEST_RATED or not len(homeless):
                continue
            hosts = sorted((graph.hosts[site] for site in sites), key=lambda host: ranks.get(host, np.inf))
            peers = [Peer(domain=host, rating=ratings[host]) for host in hosts if host in ratings][:_PEERS]
            counts = Counter(ratings.get(host, "unknown") for host in hosts)
            numbers[homeless] = len(communities)
            communities.append(Community(size=len(sites), ratings=counts, peers=peers))
    return numbers, communities
