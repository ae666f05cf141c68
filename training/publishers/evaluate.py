"""Scores the publisher ratings against Media Bias/Fact Check, which nothing here is fitted on."""

from collections import Counter, defaultdict
from pathlib import Path
from typing import Any

import numpy as np
from sklearn.metrics import roc_auc_score

from textforensics.publisher import rate
from textforensics.publisher.address import parse
from textforensics.publisher.lookalike import imitated
from training.data import command_line, write_results
from training.publishers.graph import SiteGraph
from training.publishers.inference import infer, seeds, walk
from training.publishers.links import with_circles, with_links
from training.publishers.lists import read_list
from training.publishers.sources import Sources

_SIDES = {
    "left": "left",
    "left-center": "left",
    "center": "centre",
    "right-center": "right",
    "right": "right",
}
_FLIPPED, _SPAM_LINKS = 0.2, 20

Site = dict[str, str]


def main() -> None:
    options = command_line(__doc__).parse_args()
    sources = Sources(options.data, options.work)
    sites = {row["domain"].lower().removeprefix("www."): row for row in read_list(options.data, "mbfc_2026")}
    for site in sites.values():
        site["credibility"] = site["credibility"].removesuffix("-credibility")
    in_graph = {host: sites[host] for host in sources.graph.hosts if host in sites}
    withheld = {host: answer.rating for host, answer in sources.rate_withheld(in_graph).items() if answer}
    shipped = {key: answer.rating for key in sites if (answer := rate(key, on_article=True))}
    high = [address for key in sites if sites[key]["credibility"] == "high" and (address := parse(key))]
    results = {
        "auc": _robustness(sources, in_graph, options.work),
        "withheld": _confusion(withheld, sites),
        "shipped": _confusion(shipped, sites),
        "lookalikes": {"high_sites": len(high), "flagged": [one.host for one in high if imitated(one)]},
    }
    write_results("publishers", results)


def _robustness(sources: Sources, sites: dict[str, Site], work: Path) -> dict[str, Any]:
    hosts, rng = sources.graph.hosts, np.random.default_rng(1)
    index = {host: number for number, host in enumerate(hosts)}
    low, high = (
        [index[host] for host in sites if sites[host]["credibility"] == level] for level in ("low", "high")
    )
    crawled, counts = sources.crawled, np.full(len(low), _SPAM_LINKS)
    spammed = with_links(crawled, np.repeat(low, counts), rng.choice(high, counts.sum()))
    encircled = with_circles(crawled, np.array(low), rng.choice(high, len(low)), counts)
    untouched, flipped = np.zeros(len(hosts), dtype=bool), rng.random(len(hosts)) < _FLIPPED
    conditions = {
        "clean": (crawled, sources.referrals, untouched),
        "flipped": (crawled, sources.referrals, flipped),
        "spam": (spammed, sources.referrals, untouched),
        "spam_without_referrals": (spammed, 0, untouched),
        "spam_into_one_circle": (encircled, sources.referrals, untouched),
    }
    folds = [
        ([index[host] for host in group], *seeds(hosts, opinions))
        for group, opinions in sources.withholding(hosts[site] for site in low + high)
    ]
    results: dict[str, Any] = {"low_sites": len(low), "high_sites": len(high)}
    for condition, (links, referrals, flips) in conditions.items():
        graph = SiteGraph.of(hosts, sources.judge(links) + referrals, work)
        ours, baseline = np.zeros((2, len(hosts)))
        for tested, values, weights in folds:
            given = np.where(flips, 1 - values, values)
            ours[tested] = infer(graph, given, weights)[tested]
            baseline[tested] = walk(links + referrals, given, weights[:, None])[tested, 0]
        truth = [1] * len(low) + [0] * len(high)
        results[condition] = {
            name: round(roc_auc_score(truth, scores[low + high]), 4)
            for name, scores in (("community", ours), ("random_walk", baseline))
        }
        if condition == "clean":
            sides = {hosts[site]: "over one half" if ours[site] > 0.5 else "under" for site in high}
            results["scores_of_high_sites"] = _confusion(sides, sites)
    return results


def _confusion(ratings: dict[str, Any], sites: dict[str, Site]) -> dict[str, Counter[str]]:
    """How many sites of each credibility, overall and on each political side, got each rating."""
    counts: dict[str, Counter[str]] = defaultdict(Counter)
    for key, rating in ratings.items():
        bias, credibility = sites[key]["bias"], sites[key]["credibility"]
        if bias == "satire":
            counts[bias][rating] += 1
        elif credibility in ("low", "medium", "high"):
            counts[credibility][rating] += 1
            counts[f"{credibility}, {_SIDES.get(bias, 'no side given')}"][rating] += 1
    return dict(sorted(counts.items()))


if __name__ == "__main__":
    main()
