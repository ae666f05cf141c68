"""Splits text into the sentences that the models read."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from textforensics.article.cleaning import clean, is_furniture
from textforensics.article.quotes import QUOTED_WEIGHT, quoted_characters

_BOUNDARY = re.compile(
    r"""[\r\n]"""
    r"""|[.!?…]["”’')\]]{0,2}(?=[^\S\n]+["“‘'(\[]?[A-ZÀ-ÖØ-Þ0-9])"""
    r"""|(?<=[a-z]{2})[.!?]["”’]?(?=“?[A-Z][a-z ])"""  # paragraphs joined without a space
)
_ABBREVIATION = re.compile(
    r"\b(?:[A-Z]|[ap]\.m|Mrs?|Ms|Dr|Prof|Sens?|Reps?|Gov|Gen|Lt|Col|Sgt|Capt|Rev|St|Mt|Jr|Sr|No|vs?|Inc|Corp|Co"
    r"|Ltd|Jan|Feb|Aug|Sept?|Oct|Nov|Dec|Calif|Fla|Mass|Ave|e\.g|i\.e)\.$"
)
# Text without punctuation is cut at spaces, so that no piece is longer than the encoder reads.
_PIECE = re.compile(r"\S.{0,499}(?<=\S)(?!\S)|\S{500}")
_LETTER = re.compile(r"[^\W\d_]")


@dataclass(frozen=True, slots=True)
class Sentence:
    start: int
    end: int
    cleaned: str
    quoted_share: float

    @property
    def quoted(self) -> bool:
        return self.quoted_share > 0.5

    @property
    def voice(self) -> float:
        """How much the sentence counts as the article's own."""
        return 1 - (1 - QUOTED_WEIGHT) * self.quoted_share


def split_sentences(text: str) -> list[Sentence]:
    """The sentences of the story, without page furniture unless there is nothing else."""
    quoted = quoted_characters(text)
    sentences = [
        Sentence(start, end, cleaned, np.count_nonzero(quoted[start:end]) / (end - start))
        for start, end in _ranges(text)
        if _LETTER.search(cleaned := clean(text[start:end]))
    ]
    return [sentence for sentence in sentences if not is_furniture(sentence.cleaned)] or sentences


def _ranges(text: str) -> Iterator[tuple[int, int]]:
    ends = [
        match.end()
        for match in _BOUNDARY.finditer(text)
        if match[0] != "." or not _ABBREVIATION.search(text, max(0, match.end() - 7), match.end())
    ]
    for start, end in zip([0, *ends], [*ends, len(text)], strict=True):
        for piece in _PIECE.finditer(text, start, end):
            yield piece.span()
