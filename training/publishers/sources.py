"""Everything that publisher scores are fitted from, and refits that leave sites out."""

from collections.abc import Iterable, Iterator
from pathlib import Path

import numpy as np

from textforensics.publisher import rate
from textforensics.schema.publisher import Publisher
from training.publishers.graph import SiteGraph, read_links, read_ranks
from training.publishers.inference import fold, seeds
from training.publishers.links import fit_link_judge
from training.publishers.lists import Opinions, owner, read_opinions
from training.publishers.ratings import fit_table

_REFERRAL_WEIGHT = 0.3


class Sources:
    def __init__(self, data: Path, work: Path) -> None:
        self.opinions, self.ranks = read_opinions(data), read_ranks(data)
        hosts, self.crawled, referrals = read_links(data)
        self.referrals = _REFERRAL_WEIGHT * referrals
        self.judge = fit_link_judge(self.crawled, np.flatnonzero(seeds(hosts, self.opinions)[1]))
        self.graph = SiteGraph.of(hosts, self.judge(self.crawled) + self.referrals, work)

    def withholding(self, domains: Iterable[str]) -> Iterator[tuple[list[str], Opinions]]:
        """A tenth of the domains at a time, with the opinions that remain without them and their aliases."""
        groups: dict[int, list[str]] = {}
        for domain in sorted(domains):
            groups.setdefault(fold(domain, salt="withheld"), []).append(domain)
        for group in groups.values():
            owners = set(map(owner, group))
            yield group, {key: found for key, found in self.opinions.items() if owner(key) not in owners}

    def rate_withheld(self, domains: Iterable[str]) -> dict[str, Publisher | None]:
        answers: dict[str, Publisher | None] = {}
        for group, opinions in self.withholding(domains):
            table = fit_table(self.graph, opinions, self.ranks)
            answers |= {domain: rate(domain, on_article=True, table=table) for domain in group}
        return answers


def rate_withheld(data: Path, domains: Iterable[str], work: Path) -> dict[str, Publisher | None]:
    """What the product says of an article on each domain when no list rates that site or its aliases."""
    return Sources(data, work).rate_withheld(domains)
