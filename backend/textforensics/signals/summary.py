"""Summary: three of the article's own sentences."""

import math
from collections import Counter

import numpy as np

from textforensics.article.model import Article
from textforensics.encoder import Reading
from textforensics.schema.common import Span
from textforensics.schema.signals import Summary
from textforensics.signals import fitted

_SENTENCES, _FIRST_PLACES = 3, 5
_REDUNDANCY, _DUPLICATE = 0.04, 0.9
# The opening sentences were written to be read together, which scoring them one by one misses.
_LEAD_BONUS = 0.04


def sentence_features(reading: Reading) -> np.ndarray:
    place = np.arange(len(reading.sentences))
    words = reading.stems
    uses = Counter(stem for sentence in words for stem in sentence)
    recurrence = np.array(
        [sum(math.log(uses[stem]) for stem in sentence) / (len(sentence) + 4) for sentence in words]
    )
    centrality = reading.meaning @ reading.subject
    return np.column_stack(
        [
            np.eye(_FIRST_PLACES + 1)[np.minimum(place, _FIRST_PLACES)],
            np.log1p(place),
            np.log(reading.lengths),
            reading.lengths / 40,
            reading.voice,
            recurrence - recurrence.mean(),
            centrality - centrality.mean(),
            (centrality - centrality.max()) / np.log(place + 2),
            reading.chance("claim"),
            reading.chance("subjectivity"),
            reading.chance("clickbait"),
        ]
    )


def summary(article: Article, reading: Reading) -> Summary | None:
    if len(reading.sentences) <= _SENTENCES:
        return None
    worth = fitted.linear("summary", sentence_features(reading))[:, 0]
    worth[:_SENTENCES] += _LEAD_BONUS
    words = reading.stems
    chosen: list[int] = []
    for _ in range(_SENTENCES):
        said = set().union(*(words[index] for index in chosen))
        repeated = np.array([len(sentence & said) / max(len(sentence), 1) for sentence in words])
        fresh = worth - _REDUNDANCY * repeated - (repeated > _DUPLICATE)
        fresh[chosen] = -np.inf
        chosen.append(int(fresh.argmax()))
    spans = [
        Span(start=reading.sentences[index].start, end=reading.sentences[index].end)
        for index in sorted(chosen)
    ]
    return Summary(text=" ".join(article.text[span.start : span.end] for span in spans), sentences=spans)
