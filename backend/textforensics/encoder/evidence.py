"""Finds the sentences that bear on a headline."""

import re
from collections.abc import Sequence

from textforensics.article.sentences import Sentence

_WORD = re.compile(r"[a-z0-9]{3,}")
_COMMON = frozenset(
    _WORD.findall(
        "the and for that with was are has have had his her its from this not but who will been were they "
        "their after about over into says said say out new how why what when you your can could "
        "would more than outlet"
    )
)
_DENIAL = re.compile(
    r"\b(?:hoax|fake|false|debunk|untrue|not true|den(?:y|ie)|no evidence|prank|bogus)", re.I
)
_STEM_LENGTH = 5
_EVIDENCE_SENTENCES = 2


def stems(text: str) -> set[str]:
    return {word[:_STEM_LENGTH] for word in _WORD.findall(text.lower()) if word not in _COMMON}


def evidence_for(headline: str, sentences: Sequence[Sentence]) -> list[Sentence]:
    """The sentences most likely to confirm or deny the headline, best first."""
    wanted = stems(headline)

    def bearing(index: int) -> float:
        text = sentences[index].cleaned
        overlap = len(wanted & stems(text)) / max(len(wanted), 1)
        return overlap + 0.35 * bool(_DENIAL.search(text)) + 0.2 / (1 + index)

    ranked = sorted(range(len(sentences)), key=bearing, reverse=True)
    return [sentences[index] for index in ranked[:_EVIDENCE_SENTENCES]]
