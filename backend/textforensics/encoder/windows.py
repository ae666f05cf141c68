"""Packs sentences into fixed windows. Each attends only to itself, so its neighbours cannot change it."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from tokenizers import Tokenizer

WINDOW = 128
_START, _PAD, _END = 0, 1, 2
_FIRST_POSITION = 2  # RoBERTa reserves the first two


class Windows(NamedTuple):
    """The encoder's inputs. The first three have one row a window."""

    tokens: np.ndarray
    positions: np.ndarray
    owners: np.ndarray
    """The index of the sequence that each token belongs to; -1 for padding."""
    starts: np.ndarray
    """Where each sequence begins in the flattened windows."""


def tokenise(tokenizer: Tokenizer, texts: Sequence[str]) -> list[list[int]]:
    encodings = tokenizer.encode_batch_fast(list(texts), add_special_tokens=False)
    return [[_START, *encoding.ids[: WINDOW - 2], _END] for encoding in encodings]


def pair(first: list[int], second: list[int]) -> list[int]:
    """Two tokenised texts as one sequence."""
    return [*[*first[:-1][: WINDOW // 3], _END, _END, *second[1:-1]][: WINDOW - 1], _END]


def pack(sequences: Sequence[list[int]]) -> Windows:
    """Longest first, each into the first window with room, which leaves little padding."""
    filled: list[int] = []
    starts = np.zeros(len(sequences), dtype=np.int64)
    for index in sorted(range(len(sequences)), key=lambda index: -len(sequences[index])):
        length = len(sequences[index])
        window = next((row for row, used in enumerate(filled) if used + length <= WINDOW), len(filled))
        if window == len(filled):
            filled.append(0)
        starts[index] = window * WINDOW + filled[window]
        filled[window] += length
    tokens, positions, owners = (np.full(len(filled) * WINDOW, blank, np.int64) for blank in (_PAD, _PAD, -1))
    for index, (start, sequence) in enumerate(zip(starts, sequences, strict=True)):
        place = slice(start, start + len(sequence))
        tokens[place], owners[place] = sequence, index
        positions[place] = np.arange(len(sequence)) + _FIRST_POSITION
    return Windows(
        tokens.reshape(-1, WINDOW), positions.reshape(-1, WINDOW), owners.reshape(-1, WINDOW), starts
    )
