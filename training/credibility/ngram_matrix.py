"""The masked n-grams of every record, as one sparse matrix."""

from collections.abc import Sequence
from functools import cache
from pathlib import Path

import numpy as np
from scipy import sparse
from tqdm import tqdm

from textforensics.article.cleaning import clean
from textforensics.credibility.ngrams import BUCKETS, Masker
from training.corpora.articles import Record
from training.encoder.examples import tokenizer


@cache
def word_list() -> tuple[list[str], list[bool]]:
    """The pretrained vocabulary's whole words, which come commonest first and owe nothing to our corpora."""
    ranks = {token[1:]: rank for token, rank in tokenizer().get_vocab().items() if token.startswith("Ġ")}
    words = sorted(
        (word for word in ranks if word.isascii() and word.isalpha() and word.islower()),
        key=ranks.__getitem__,
    )
    words = ["i", *(word for word in words if len(word) > 1 or word == "a")]
    return words, [word != "i" and 3 * ranks.get(word.capitalize(), 10**6) < ranks[word] for word in words]


def ngram_counts(records: Sequence[Record], work: Path) -> sparse.csr_array:
    cache_file = work / "ngrams.npz"
    if not cache_file.exists():
        masker, rows = Masker(*word_list()), []
        for record in tqdm(records, desc="n-grams", mininterval=10):
            body = masker.grams([sentence.cleaned for sentence in record.article().sentences])
            headline = masker.grams([clean(record.title)] if record.title else [], headline=True)
            rows.append(np.unique(np.concatenate([body.buckets, headline.buckets])).astype(np.int32))
        columns, ends = np.concatenate(rows), np.cumsum([0, *map(len, rows)], dtype=np.int32)
        matrix = sparse.csr_array(
            (np.ones(len(columns), np.float32), columns, ends), shape=(len(rows), BUCKETS)
        )
        sparse.save_npz(cache_file, matrix, compressed=False)
    return sparse.load_npz(cache_file)
