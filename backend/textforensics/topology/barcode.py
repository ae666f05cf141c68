"""The longest bars of the meaning cloud, with the sentences behind them and what they mean."""

from collections.abc import Sequence

import numpy as np

from textforensics.article.sentences import Sentence
from textforensics.schema.common import Span
from textforensics.schema.topology import Bar
from textforensics.topology.clouds import Clouds
from textforensics.topology.rips import Rips

_THREADS, _LOOPS, _RETURNS = 6, 3, 3
_FEWEST_FOR_OUTLIER = 6
_LARGEST_OUTLIER_SHARE = 1 / 3
OUTLIER_ISOLATION = 2.0


def bars_of(clouds: Clouds, sentences: Sequence[Sentence]) -> list[Bar]:
    spans = [[Span(start=sentences[i].start, end=sentences[i].end) for i in run] for run in clouds.passages]
    plain = clouds.plain["meaning"]
    return _threads(plain, spans) + _loops(plain, spans) + _returns(clouds.joined["meaning"], spans)


def isolation(distances: np.ndarray, members: list[int]) -> float:
    """How much further some points lie from the rest than the rest lie from each other."""
    if len(distances) < _FEWEST_FOR_OUTLIER or len(members) > _LARGEST_OUTLIER_SHARE * len(distances):
        return 0
    rest = np.ones(len(distances), bool)
    rest[members] = False
    within = distances[rest][:, rest].sum() / (rest.sum() * (rest.sum() - 1))
    return float(distances[members][:, rest].mean() / max(within, 0.05))


def _threads(rips: Rips, spans: list[list[Span]]) -> list[Bar]:
    bars = []
    for death, members in list(zip(rips.deaths.tolist(), rips.absorbed(), strict=True))[::-1][:_THREADS]:
        if death == 0:
            break
        behind = [span for point in members for span in spans[point]]
        stands_out = isolation(rips.distances, members) >= OUTLIER_ISOLATION
        if stands_out:
            description = "A passage that has little to do with the rest of the article."
        elif len(members) > 1:
            description = f"A separate thread: {len(behind)} sentences closer to each other than to the rest."
        else:
            description = "A side point, made once."
        bars.append(
            Bar(
                dimension=0,
                birth=0,
                death=death,
                kind="outlier" if stands_out else "thread",
                description=description,
                spans=behind,
            )
        )
    return bars


def _loops(rips: Rips, spans: list[list[Span]]) -> list[Bar]:
    return [
        Bar(
            dimension=1,
            birth=birth,
            death=death,
            kind="loop",
            description="A ring of ideas: each is close to the next, and no sentence ties them all together.",
            spans=[span for point in sorted(rips.cycle(loop)) for span in spans[point]],
        )
        for loop, birth, death in _longest(rips, _LOOPS)
    ]


def _returns(rips: Rips, spans: list[list[Span]]) -> list[Bar]:
    return [
        Bar(
            dimension=1,
            birth=birth,
            death=death,
            kind="return",
            description="A return: the later passage comes back to the point of the earlier one."
            if birth
            else "A repeat: the later passage says the earlier one again.",
            spans=[
                Span(start=spans[end][0].start, end=spans[end][-1].end) for end in rips.closing_edge(loop)
            ],
        )
        for loop, birth, death in _longest(rips, _RETURNS)
    ]


def _longest(rips: Rips, count: int) -> list[tuple[int, float, float]]:
    bars = [(loop, birth, death) for loop, (birth, death) in enumerate(rips.loops.tolist())]
    return sorted(bars, key=lambda bar: bar[1] - bar[2])[:count]
