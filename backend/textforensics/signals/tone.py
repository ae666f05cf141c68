"""Tone: the AFINN total, on a scale that allows for the length of the text."""

import math
import re
from collections.abc import Iterator
from functools import cache
from importlib import resources
from typing import NamedTuple

from textforensics import store
from textforensics.article.model import Article
from textforensics.article.quotes import QUOTED_WEIGHT, quoted_characters
from textforensics.schema.common import Finding
from textforensics.schema.signals import Tone, ToneLabel

FILE = "tone.json"
_TOKEN = re.compile(r"\w+(?:['’-]\w+)*|[.,;:!?\n—]")
_NEGATIONS = frozenset(
    {"not", "no", "never", "without", "hardly", "barely", "neither", "nor", "cannot", "nobody", "nothing"}
)
_NOT_NEGATED = frozenset({"only", "just", "doubt", "wonder", "matter"})
_CLAUSE_ENDS = frozenset({*".,;:!?\n—", "but", "and", "because", "however", "although", "yet"})
_NEGATION_REACH, _LONGEST_PHRASE = 3, 3
_LOADED, _MOST_WORDS = 2, 30
# Without these, a single mild word would make a short text "very" positive.
_EXTRA_WORDS = 20
_ONE_SIDED = "That is rare in news of this length, and suggests one-sided writing."
_DESCRIPTIONS: dict[ToneLabel, str] = {
    "very_negative": f"The wording is very negative. {_ONE_SIDED}",
    "negative": "The wording leans negative, as reports of bad news often do.",
    "neutral": "Positive and negative words are few or in balance.",
    "positive": "The wording leans positive, as reports of good news often do.",
    "very_positive": f"The wording is very positive. {_ONE_SIDED}",
}


class Hit(NamedTuple):
    start: int
    end: int
    value: int
    negated: bool
    quoted: bool


class Scale(NamedTuple):
    """The spread of totals in real news: chance in the choice of words, plus the article's subject."""

    per_word: float
    per_squared_word: float
    leaning: float
    very: float

    def spread(self, words: int) -> float:
        return math.sqrt(self.per_word * (words + _EXTRA_WORDS) + self.per_squared_word * words**2)


@cache
def load() -> Scale:
    _lexicon()
    return Scale(**store.read_json(FILE))


def tone(article: Article) -> Tone:
    scale, found = load(), list(hits(article.text))
    deviation = own_total(found) / scale.spread(article.word_count)
    labels: tuple[ToneLabel, ToneLabel] = (
        ("positive", "very_positive") if deviation > 0 else ("negative", "very_negative")
    )
    label = "neutral" if abs(deviation) < scale.leaning else labels[abs(deviation) >= scale.very]
    loaded = sorted(
        (hit for hit in found if abs(hit.value) >= _LOADED), key=lambda hit: (hit.quoted, -abs(hit.value))
    )
    return Tone(
        polarity=sum(hit.value for hit in found),
        label=label,
        intensity=math.tanh(deviation / scale.very),
        description=_DESCRIPTIONS[label],
        words=[_finding(hit) for hit in sorted(loaded[:_MOST_WORDS])],
    )


def polarity(text: str) -> int:
    return sum(hit.value for hit in hits(text))


def own_total(found: list[Hit]) -> float:
    return sum(hit.value * (QUOTED_WEIGHT if hit.quoted else 1) for hit in found)


def hits(text: str) -> Iterator[Hit]:
    """Each AFINN word or phrase, reversed when a negation comes just before it in its clause."""
    (values, phrase_starts), quoted = _lexicon(), quoted_characters(text)
    tokens = list(_TOKEN.finditer(text))
    words = [token[0].lower().replace("’", "'") for token in tokens]
    negated_until = resume = -1
    for index, word in enumerate(words):
        if index < resume:
            continue
        length = 1
        if word in phrase_starts:
            sizes = range(min(_LONGEST_PHRASE, len(words) - index), 1, -1)
            length = next((size for size in sizes if " ".join(words[index : index + size]) in values), 1)
            word, resume = " ".join(words[index : index + length]), index + length
        if word in _CLAUSE_ENDS or (word in _NOT_NEGATED and index == negated_until - _NEGATION_REACH + 1):
            negated_until = -1
        elif length == 1 and (word in _NEGATIONS or word.endswith("n't")):
            negated_until = index + _NEGATION_REACH
        elif value := values.get(word):
            negated, start = index <= negated_until, tokens[index].start()
            yield Hit(
                start,
                tokens[index + length - 1].end(),
                -value if negated else value,
                negated,
                bool(quoted[start]),
            )


def _finding(hit: Hit) -> Finding:
    reversal = ", reversed by a negation" if hit.negated else ""
    detail = f"It counts {hit.value:+d} on a scale from -5 to +5{reversal}."
    label = "Positive word" if hit.value > 0 else "Negative word"
    return Finding(
        start=hit.start, end=hit.end, label=label, detail=detail, score=hit.value, quoted=hit.quoted
    )


@cache
def _lexicon() -> tuple[dict[str, int], set[str]]:
    """The word list, and the first words of its phrases. afinn's own scorer is slow and gives no spans."""
    lines = (resources.files("afinn") / "data" / "AFINN-en-165.txt").read_text(encoding="utf-8").splitlines()
    values = {term: int(value) for term, value in (line.split("\t") for line in lines)}
    return values, {term.split()[0] for term in values if " " in term}
