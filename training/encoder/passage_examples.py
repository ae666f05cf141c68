"""Training examples for the credibility and satire heads: short passages, altered to hide shortcuts."""

import random
import re
from collections import deque
from collections.abc import Iterator, Sequence
from itertools import accumulate

import numpy as np

from textforensics.article.cleaning import clean
from textforensics.article.sentences import split_sentences
from textforensics.encoder.windows import tokenise
from training.corpora.articles import Record
from training.credibility.balance import COMMALESS_SATIRE_SHARE
from training.encoder.examples import Example, tokenizer
from training.ngrams.matrix import word_list

_SENTENCES, _EXCERPT = 3, 1100
_HEADLINE_SHARE, _RENAMED_SHARE, _UNQUOTED_SHARE = 0.25, 0.35, 0.25
_CAPITALISED = re.compile(r"\b[A-Z][a-z]{2,}\b")


def passages(records: Sequence[Record], weights: np.ndarray, seed: str) -> Iterator[Example]:
    chance, odds = random.Random(seed), list(accumulate(weights))
    common = {word.capitalize() for word, is_name in zip(*word_list(), strict=True) if not is_name}
    recent_names = deque(["Smith"], maxlen=2000)

    def rename(match: re.Match[str]) -> str:
        if match[0] in common or match[0] == "Outlet":
            return match[0]
        recent_names.append(match[0])
        return chance.choice(recent_names)

    while True:
        [record] = chance.choices(records, cum_weights=odds)
        is_headline = bool(record.title) and chance.random() < _HEADLINE_SHARE
        texts = [clean(record.title.removesuffix("..."))] if is_headline else excerpt(record.text, chance)
        if chance.random() < _RENAMED_SHARE:
            texts = [_CAPITALISED.sub(rename, text) for text in texts]
        if chance.random() < _UNQUOTED_SHARE:
            texts = [text.replace('"', "") for text in texts]
        if record.label != "satire" and chance.random() < COMMALESS_SATIRE_SHARE:
            texts = [text.replace(",", "") for text in texts]
        targets = {"satire": [float(record.label == "satire")]}
        if record.label != "satire":
            targets["unreliable"] = [float(record.label == "unreliable")]
        if texts:
            yield Example(tokenise(tokenizer(), texts), targets, weight=1.0 if is_headline else 2.5)


def excerpt(text: str, chance: random.Random) -> list[str]:
    """A few whole sentences from a random place; those that NELA-GT blanked with @ are skipped."""
    start = max(0, chance.randrange(-_EXCERPT // 3, max(1, len(text) - _EXCERPT // 2)))
    piece = text[start : start + _EXCERPT]
    whole = split_sentences(piece)[start > 0 : -1 if start + _EXCERPT < len(text) else None]
    return [sentence.cleaned for sentence in whole if "@ @" not in piece[sentence.start : sentence.end]][
        :_SENTENCES
    ]
