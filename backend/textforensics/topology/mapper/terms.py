"""Finds the words that set a group of articles apart from the rest."""

import re
from collections.abc import Sequence

import numpy as np
from scipy import sparse
from sklearn.feature_extraction import DictVectorizer
from sklearn.feature_extraction.text import ENGLISH_STOP_WORDS

_WORD = re.compile(r"\b[^\W\d_]{3,}\b(?!'t)")
# Words of reporting rather than of any subject. "Outlet" stands for a masked publisher.
_IGNORED = ENGLISH_STOP_WORDS | set(
    re.findall(
        r"\w+",
        "outlet said says say told according just like new year years did does people time really going know "
        "man little way things thing make think want source "
        "monday tuesday wednesday thursday friday saturday sunday",
    )
)
# A term is shown only if several articles use it, so the map gives away no one article's text.
_FEWEST_ARTICLES = 3


class Terms:
    def __init__(self, openings: Sequence[str]) -> None:
        vectoriser = DictVectorizer(dtype=np.float32)
        # DictVectorizer refuses rows with no words at all, so every row gets the empty word.
        self._used = vectoriser.fit_transform(dict.fromkeys(["", *_words(text)], 1) for text in openings)[
            :, 1:
        ]
        self._words = vectoriser.feature_names_[1:]
        self._overall = np.ravel(self._used.mean(axis=0))

    def distinguishing(self, groups: sparse.csr_array, count: int) -> list[list[str]]:
        """For each row of `groups`, which marks articles, its best terms."""
        return [self._best(groups[[row]].indices, count) for row in range(groups.shape[0])]

    def _best(self, articles: np.ndarray, count: int) -> list[str]:
        uses = np.ravel(self._used[articles].sum(axis=0))
        common = np.flatnonzero((uses >= _FEWEST_ARTICLES) & (uses > len(articles) * self._overall + 0.5))
        shares = uses[common] / len(articles)
        # Each word's part in the Kullback-Leibler divergence from the whole.
        ranked = common[np.lexsort((-shares, -shares * np.log(shares / self._overall[common])))]
        by_stem: dict[str, str] = {}
        for word in (self._words[index] for index in ranked[: 5 * count]):
            by_stem.setdefault(word.lower().removesuffix("s")[:5], word)
        return list(by_stem.values())[:count]


def _words(text: str) -> list[str]:
    return [word for word in _WORD.findall(text) if word.lower() not in _IGNORED]
