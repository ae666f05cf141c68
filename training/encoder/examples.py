"""What one step of training reads, and the stream that mixes the tasks."""

import itertools
import random
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache

from tokenizers import Tokenizer

from training.signals.datasets import Target

# Cased, with a quarter of distilroberta's arithmetic, and pretrained to embed sentences.
BASE_MODEL = "ibm-granite/granite-embedding-30m-english"


@dataclass(frozen=True)
class Example:
    sequences: list[list[int]]
    """One sentence, or a passage whose sentences' logits are averaged."""
    targets: dict[str, Target]
    weight: float = 1.0

    def __len__(self) -> int:
        return sum(map(len, self.sequences))


@dataclass
class Task:
    examples: Iterator[Example]
    tokens: int
    """Its budget in this stage."""
    used: int = 0


@cache
def tokenizer(model: str = BASE_MODEL) -> Tokenizer:
    loaded = Tokenizer.from_pretrained(model)
    loaded.no_padding()
    loaded.no_truncation()
    return loaded


def epochs(examples: Sequence[Example], seed: str) -> Iterator[Example]:
    shuffler = random.Random(seed)
    return itertools.chain.from_iterable(shuffler.sample(examples, len(examples)) for _ in itertools.count())


def batches(tasks: Sequence[Task], size: int) -> Iterator[list[Example]]:
    """Batches of at most `size` tokens, which spend every task's budget at the same pace."""
    batch: list[Example] = []
    while (task := min(tasks, key=lambda task: task.used / task.tokens)).used < task.tokens:
        example = next(task.examples)
        task.used += len(example)
        if sum(map(len, batch)) + len(example) > size:
            yield batch
            batch = []
        batch.append(example)
