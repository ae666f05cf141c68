"""News sentences, headlines and stance pairs, labelled by the teacher for the encoder to learn from."""

import random
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import accumulate

import numpy as np
import torch
from tqdm import tqdm

from textforensics.article.cleaning import clean
from textforensics.encoder.evidence import evidence_for
from textforensics.encoder.heads import COLUMNS, STANCES
from textforensics.encoder.reading import sigmoid, softmax
from textforensics.encoder.windows import pair, tokenise
from training.corpora.articles import Record
from training.encoder.examples import Example, Task, batches, tokenizer
from training.encoder.fit import half_precision
from training.encoder.passage_examples import excerpt
from training.encoder.teacher import Teacher, teacher_inputs

# MBIC and The Federalist hold BABE's test sentences; the other two corpora are damaged.
_UNSUITABLE = ("mbic", "thefederalist", "nela_gt", "satire_2021")
_BATCH_TOKENS, _WEIGHT = 1000, 1.5
# An article that contradicts its own headline is far rarer in the news than in FNC-1.
_CONTRADICTION_OFFSET = -2.0


def lessons(teacher: Teacher, records: Sequence[Record], weights: np.ndarray) -> dict[str, list[Example]]:
    chance = random.Random("lessons")
    suits = [record.corpus not in _UNSUITABLE and record.publisher not in _UNSUITABLE for record in records]
    odds = list(accumulate(weights * suits))

    def drawn() -> Iterator[Record]:
        while True:
            yield chance.choices(records, cum_weights=odds)[0]

    def taught(blanks: Iterator[Example], tokens: int) -> list[Example]:
        unlabelled = tqdm(batches([Task(blanks, tokens)], _BATCH_TOKENS), desc="lessons", mininterval=10)
        return [example for batch in unlabelled for example in _labelled(batch, teacher)]

    sentences = (text for record in drawn() for text in excerpt(record.text, chance)[:2])
    headlines = (clean(record.title) for record in drawn() if record.title)
    return {
        "taught sentences": taught(
            _alone(sentences, ("persuasion", "slant", "subjectivity", "claim")), 2_000_000
        ),
        "taught headlines": taught(_alone(headlines, ("clickbait",)), 200_000),
        "taught pairs": taught((_pair(record) for record in drawn() if record.title), 300_000),
    }


def _alone(texts: Iterable[str], heads: Sequence[str]) -> Iterator[Example]:
    for text in texts:
        yield Example(tokenise(tokenizer(), [text]), {head: [] for head in heads}, _WEIGHT)


def _pair(record: Record) -> Example:
    """FNC-1 holds only rumours. These show the encoder ordinary news under its own headline."""
    headline = clean(record.title)
    evidence = " ".join(found.cleaned for found in evidence_for(headline, record.article().sentences))
    return Example([pair(*tokenise(tokenizer(), [headline, evidence]))], {"stance": []}, _WEIGHT)


def _labelled(blanks: list[Example], teacher: Teacher) -> Iterator[Example]:
    sequences = [blank.sequences[0] for blank in blanks]
    with torch.inference_mode(), half_precision():
        taught = teacher(*teacher_inputs(sequences)).float().numpy()
    taught[:, COLUMNS["stance"].start + STANCES.index("contradicts")] += _CONTRADICTION_OFFSET
    for blank, logits in zip(blanks, taught, strict=True):
        targets = {
            head: (softmax if head == "stance" else sigmoid)(logits[COLUMNS[head]]).tolist()
            for head in blank.targets
        }
        yield replace(blank, targets=targets)
