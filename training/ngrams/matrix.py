"""The masked n-grams of articles as a sparse matrix, and models on them as files."""

from collections.abc import Iterable, Sequence
from functools import cache
from pathlib import Path

import numpy as np
from scipy import sparse
from tqdm import tqdm

from textforensics import store
from textforensics.article.cleaning import clean
from textforensics.article.model import Article
from textforensics.ngrams import Ngrams
from textforensics.ngrams.masking import BUCKETS, Masker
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


def counts_of(articles: Iterable[Article]) -> sparse.csr_array:
    masker, rows = Masker(*word_list()), []
    for article in tqdm(articles, desc="n-grams", mininterval=10):
        # Only the reputable corpora have headlines that a search engine cut short.
        headline = clean(article.title.removesuffix("..."))
        grams = masker.grams([sentence.cleaned for sentence in article.sentences], headline)
        rows.append(np.unique(grams.buckets).astype(np.int32))
    columns, ends = np.concatenate(rows), np.cumsum([0, *map(len, rows)], dtype=np.int32)
    return sparse.csr_array((np.ones(len(columns), np.float32), columns, ends), shape=(len(rows), BUCKETS))


def ngram_counts(records: Sequence[Record], work: Path) -> sparse.csr_array:
    cache_file = work / "ngrams.npz"
    if not cache_file.exists():
        sparse.save_npz(cache_file, counts_of(record.article() for record in records), compressed=False)
    return sparse.load_npz(cache_file)


def model_of(table: np.ndarray) -> Ngrams:
    """From a row for each bucket: its salience, and then its weights."""
    return Ngrams(Masker(*word_list()), table[:, 0].astype(np.float16), table[:, 1:].astype(np.float16))


def write_model(name: str, model: Ngrams) -> None:
    words, also_names = word_list()
    arrays = {"words": words, "also_names": also_names, "salience": model.salience, "weights": model.weights}
    store.write_arrays(name, arrays)
