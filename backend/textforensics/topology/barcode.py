"""The longest bars of the meaning cloud, with the sentences behind them and what they mean."""

from collections.abc import Sequence
from typing import Literal

import numpy as np

from textforensics.article.sentences import Sentence
from textforensics.schema.common import Span
from textforensics.schema.topology import Bar
from textforensics.topology.clouds import Clouds
from textforensics.topology.rips import Rips
from textforensics.topology.threads import Thread, threads_of

_LOOPS, _RETURNS = 3, 3


def bars_of(clouds: Clouds, sentences: Sequence[Sentence], outlier_weights: np.ndarray) -> list[Bar]:
    spans = [[Span(start=sentences[i].start, end=sentences[i].end) for i in run] for run in clouds.passages]
    return [
        *(_thread(thread, thread.is_outlier(outlier_weights), spans) for thread in threads_of(clouds)),
        *_loops(clouds.plain["meaning"], spans),
        *_returns(clouds.joined["meaning"], spans),
    ]


def _thread(thread: Thread, is_outlier: bool, spans: list[list[Span]]) -> Bar:
    behind = [span for point in thread.points for span in spans[point]]
    if is_outlier:
        description = "A passage that seems to have little to do with the rest of the article."
    elif len(thread.points) > 1:
        description = f"A separate thread: {len(behind)} sentences closer to each other than to the rest."
    else:
        description = "A side point, made once."
    kind: Literal["outlier", "thread"] = "outlier" if is_outlier else "thread"
    return Bar(dimension=0, birth=0, death=thread.death, kind=kind, description=description, spans=behind)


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
