"""Hashed word n-grams with names, numbers and rare words masked, so that they carry style, not subject."""

import re
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

BUCKETS = 2**20
# Commas and quotation marks are left out: whole corpora lost theirs, which would give the label away.
_TOKEN = re.compile(r"[^\W\d_]+|\d[\d.,]*\d|\d|'(?:s|t|re|ve|ll|d|m)\b|\.\.\.|[.!?:;()\[%$@#&*/-]")
_MARKS = ("'s", "'t", "'re", "'ve", "'ll", "'d", "'m", "...", *".!?:;()[%$@#&*/-")
_EDGE, _NAME, _CAPITALS, _ACRONYM, _NUMBER, _RARE, _CONTENT = range(7)
_FIRST_MARK = 7
_FUNCTION_WORDS = 300
_OPENING = 60  # tokens; how a story begins says more than the same words further down
_MULTIPLIER = np.uint64(0x9E3779B97F4A7C15)


class Grams(NamedTuple):
    buckets: np.ndarray
    sentences: np.ndarray
    """The sentence in which each n-gram ends; the headline comes after the last."""


class Masker:
    def __init__(self, words: Sequence[str], also_names: Sequence[bool]) -> None:
        """`words` are lower-case, commonest first; `also_names` marks those more often seen capitalised."""
        self._codes = {token: code for code, token in enumerate([*_MARKS, *words], _FIRST_MARK)}
        self._codes |= {
            word.capitalize(): self._codes[word]
            for word, name in zip(words, also_names, strict=True)
            if not name
        }
        self._last_function_word = _FIRST_MARK + len(_MARKS) + _FUNCTION_WORDS

    def grams(self, sentences: Sequence[str], headline: str = "") -> Grams:
        (words, owners), title = self._coded(sentences), self._coded([headline] if headline else [])[0]
        skeleton = np.where(words > self._last_function_word, np.uint64(_CONTENT), words)
        views = [
            (words, owners, (1, 2)),
            (skeleton, owners, (3, 4)),
            (words[:_OPENING], owners, (1, 2)),
            (title, np.full(len(title), len(sentences)), (1, 2)),
        ]
        parts = [
            (_hash(codes, size, salt=size + 8 * index), places[size - 1 : len(codes)])
            for index, (codes, places, sizes) in enumerate(views)
            for size in sizes
        ]
        return Grams(*(np.concatenate(column) for column in zip(*parts, strict=True)))

    def _coded(self, sentences: Sequence[str]) -> tuple[np.ndarray, np.ndarray]:
        """A code for each token, and the sentence that it is in."""
        codes, owners = [_EDGE], [0]
        for index, sentence in enumerate(sentences):
            for token in _TOKEN.findall(sentence):
                code = self._codes.get(token) or self._mask(token)
                if code != _NAME or codes[-1] != _NAME:
                    codes.append(code)
            codes.append(_EDGE)
            owners += [index] * (len(codes) - len(owners))
        return np.array(codes, dtype=np.uint64), np.array(owners)

    def _mask(self, token: str) -> int:
        if token[0].isdigit():
            return _NUMBER
        if token.isupper() and len(token) > 1:
            return _CAPITALS if len(token) > 2 and token.lower() in self._codes else _ACRONYM
        return _NAME if token[0].isupper() else _RARE


def _hash(codes: np.ndarray, size: int, salt: int) -> np.ndarray:
    count = max(len(codes) - size + 1, 0)
    mixed = np.full(count, salt, dtype=np.uint64)
    for offset in range(size):
        mixed = (mixed * np.uint64(65_599) + codes[offset : offset + count]) * _MULTIPLIER
    return (mixed >> np.uint64(40)).astype(np.int64) % BUCKETS
