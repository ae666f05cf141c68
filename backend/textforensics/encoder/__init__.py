"""One pass of one small encoder, which every signal reads."""

import os
from functools import cache

from textforensics import store
from textforensics.article.model import Article
from textforensics.encoder.reading import Reading
from textforensics.encoder.runtime import Encoder
from textforensics.encoder.windows import Windows, pack

__all__ = ["CORES", "Reading", "load", "read", "threads", "use_threads", "windows_of"]

VOCABULARY_FILE = "tokenizer.json"
_MOST_THREADS = 4  # an article is too small to keep more busy
# Those that this process may use, which in a container are fewer than the machine's.
CORES = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
_threads = min(CORES, _MOST_THREADS)


def threads() -> int:
    return _threads


def use_threads(count: int) -> None:
    """For batch workers; it takes effect only before the first `load`."""
    global _threads
    _threads = count


@cache
def load() -> Encoder:
    return Encoder(store.read(store.ENCODER_FILE), store.read(VOCABULARY_FILE).decode(), _threads)


def read(article: Article) -> Reading:
    return load().read(article)


def windows_of(article: Article) -> Windows:
    return pack(load().inputs(article).sequences)
