"""Finds near-duplicate articles by the runs of eight words that they share."""

import re
import zlib
from collections.abc import Sequence

import numpy as np
from scipy import sparse

_WORDS, _RUN, _SAMPLED_ONE_IN, _BUCKETS = 600, 8, 4, 2**26
_SHARED = 0.3


def shingles(texts: Sequence[str]) -> sparse.csr_array:
    """One row a text, marking a fixed sample of its eight-word runs."""
    rows = []
    for text in texts:
        words = re.findall(r"[a-z0-9]+", text[: _WORDS * 8].lower())[:_WORDS]
        hashes = np.array([zlib.crc32(word.encode()) for word in words or [text]], dtype=np.int64)
        runs = np.convolve(hashes, 7 ** np.arange(_RUN), mode="valid")
        rows.append(np.unique(runs[runs % _SAMPLED_ONE_IN == 0] // _SAMPLED_ONE_IN % _BUCKETS))
    columns, ends = np.concatenate(rows), np.cumsum([0, *map(len, rows)])
    return sparse.csr_array((np.ones(len(columns), np.float32), columns, ends), shape=(len(texts), _BUCKETS))


def near_duplicates(first: sparse.csr_array, second: sparse.csr_array) -> tuple[np.ndarray, np.ndarray]:
    """Row pairs where much of the shorter text recurs in the other."""
    shared = (first @ second.T).tocoo()
    shorter = np.minimum(np.diff(first.indptr)[shared.row], np.diff(second.indptr)[shared.col])
    close = shared.data >= np.maximum(_SHARED * shorter, 3)
    return shared.row[close], shared.col[close]
