"""Runs the int8 encoder with onnxruntime."""

import os
from collections.abc import Sequence
from dataclasses import replace
from threading import Lock
from typing import NamedTuple, TypeVar

import numpy as np
import onnxruntime
from tokenizers import Tokenizer

from textforensics.article.cleaning import clean
from textforensics.article.model import Article
from textforensics.article.sentences import Sentence
from textforensics.encoder.evidence import evidence_for
from textforensics.encoder.heads import COLUMNS
from textforensics.encoder.reading import Reading
from textforensics.encoder.windows import Windows, pack, pair, tokenise

# The encoder reads about 3,000 words; longer texts are sampled evenly.
_MOST_SENTENCES, _MOST_TOKENS = 160, 4096
_LONGEST_HEADLINE = 300
# The working memory of a longer run is handed back; getting it again slows the next run by 9 ms.
_MOST_WINDOWS_KEPT = 20

T = TypeVar("T")

# One call already keeps every core busy, and workers must not inherit a pool across a fork.
os.environ.setdefault("TOKENIZERS_PARALLELISM", "false")


class Inputs(NamedTuple):
    sentences: list[Sentence]
    headline: str
    evidence: list[Sentence]
    sequences: list[list[int]]
    """The sentences; then, if there is a headline, the headline alone and paired with its evidence."""


class Encoder:
    def __init__(self, model: bytes, vocabulary: str, threads: int) -> None:
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = threads
        options.add_session_config_entry("session.force_spinning_stop", "1")  # no CPU use between articles
        options.enable_mem_pattern = False  # plans for each input size would double the memory held
        onnxruntime.disable_telemetry_events()
        self._session = onnxruntime.InferenceSession(model, options, providers=["CPUExecutionProvider"])
        # The session keeps a copy of the file, only to retry on another provider.
        self._session.disable_fallback()
        self._session._model_bytes = None
        self._running = Lock()  # one run uses every core, and two at once would double the memory
        self.tokenizer = Tokenizer.from_str(vocabulary)

    def run(self, windows: Windows) -> list[np.ndarray]:
        """The logits, meaning and style of each sequence."""
        options = onnxruntime.RunOptions()
        if len(windows.tokens) > _MOST_WINDOWS_KEPT:
            options.add_run_config_entry("memory.enable_memory_arena_shrinkage", "cpu:0")
        with self._running:
            return self._session.run(None, windows._asdict(), options)

    def inputs(self, article: Article) -> Inputs:
        # A text without letters still gets one sentence, so that no later stage meets an empty array.
        sentences = _evenly(article.sentences, _MOST_SENTENCES) or [Sentence(0, len(article.text), "", 0.0)]
        sequences = tokenise(self.tokenizer, [sentence.cleaned for sentence in sentences])
        room = len(sentences) * _MOST_TOKENS // sum(map(len, sequences))
        sentences, sequences = _evenly(sentences, room), _evenly(sequences, room)
        headline = clean(article.title[:_LONGEST_HEADLINE])
        evidence = evidence_for(headline, sentences) if headline else []
        if headline:
            sequences += self.headline_sequences(headline, evidence)
        return Inputs(sentences, headline, evidence, sequences)

    def headline_sequences(self, headline: str, evidence: Sequence[Sentence]) -> list[list[int]]:
        alone, body = tokenise(
            self.tokenizer, [headline, " ".join(sentence.cleaned for sentence in evidence)]
        )
        return [alone, pair(alone, body)]

    def read(self, article: Article) -> Reading:
        inputs = self.inputs(article)
        lengths = np.array([len(sequence) for sequence in inputs.sequences], dtype=np.float32)
        logits, meaning, style = self.run(pack(inputs.sequences))

        def rows(sentences: list[Sentence], first: int) -> Reading:
            which = slice(first, first + len(sentences))
            return Reading(sentences, lengths[which], logits[which], meaning[which], style[which])

        count = len(inputs.sentences)
        body = replace(rows(inputs.sentences, 0), sampled=count < len(article.sentences))
        if not inputs.headline:
            return body
        headline = rows([Sentence(0, 0, inputs.headline, 0.0)], count)
        return replace(
            body, headline=headline, stance=logits[-1, COLUMNS["stance"]], evidence=inputs.evidence
        )


def _evenly(items: list[T], most: int) -> list[T]:
    if len(items) <= most:
        return items
    return [items[index] for index in np.linspace(0, len(items) - 1, most).astype(int)]
