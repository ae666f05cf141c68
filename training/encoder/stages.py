"""Trains the encoder in four stages, each saved in the work folder and skipped when it is already there.

    trunk      signal sets that name no outlet
    fold0, 1   the trunk, plus credibility and the other sets, less the fold's groups, outlets and twins
    shipped    the mean of the two folds' weights, trained on everything

Sharing the trunk and averaging the folds lets the shipped encoder profit from every token spent.
"""

from itertools import islice
from pathlib import Path

import torch
from torch import Tensor

from textforensics import store
from textforensics.article.cleaning import clean
from textforensics.encoder import VOCABULARY_FILE
from textforensics.encoder.windows import tokenise
from training.corpora.articles import barred_outlets, load_articles
from training.corpora.groups import FOLD_OF_STAGE
from training.corpora.outlets import outlet_of
from training.credibility.weights import training_weights
from training.encoder.examples import Task, epochs, tokenizer
from training.encoder.export import export
from training.encoder.fit import fit
from training.encoder.network import Network
from training.encoder.passage_examples import passages
from training.encoder.signal_examples import signal_examples
from training.signals import datasets

# Thousands of tokens in the trunk, in each fold and in the shipped stage.
_BUDGETS = {
    "passages": (0, 900, 600),
    "carer": (430, 40, 370),
    "goemotions": (110, 8, 30),
    "good_news_everyone": (0, 35, 85),
    "affective_text": (8, 2, 8),
    "ptc": (400, 55, 190),
    "babe": (0, 40, 170),
    "subjectivity": (45, 15, 50),
    "webis": (210, 25, 90),
    "chakraborty": (40, 0, 8),
    "claims": (380, 30, 130),
    "stance": (480, 50, 170),
}
_SCHEDULES = (
    [(0, 0.02), (0.05, 1), (1, 0.7)],
    [(0, 0.05), (0.03, 0.9), (0.5, 0.7), (1, 0.02)],
    [(0, 0.05), (0.03, 0.6), (1, 0)],
)


def train_encoders(data: Path, work: Path) -> None:
    for stage in FOLD_OF_STAGE:
        exported(stage, data, work)
    store.write(store.ENCODER_FILE, exported("shipped", data, work))
    store.write(VOCABULARY_FILE, tokenizer().to_str().encode())


def exported(stage: str, data: Path, work: Path) -> bytes:
    path = work / f"{stage}.onnx"
    if not path.exists():
        typical = [clean(row.text) for row in islice(datasets.subjectivity(data), 120)]
        path.write_bytes(export(trained(stage, data, work), tokenise(tokenizer(), typical)))
    return path.read_bytes()


def trained(stage: str, data: Path, work: Path) -> dict[str, Tensor]:
    path = work / f"{stage}.pt"
    if not path.exists():
        phase = {"trunk": 0, "shipped": 2}.get(stage, 1)
        parents = [trained(parent, data, work) for parent in ([], ["trunk"], ["fold0", "fold1"])[phase]]
        torch.manual_seed(0)
        network = Network()
        if parents:
            network.load_state_dict(
                {key: sum(parent[key] for parent in parents) / len(parents) for key in parents[0]}
            )
        fit(network, _tasks(stage, phase, data, work), _SCHEDULES[phase], stage)
        torch.save(network.state_dict(), path)
    return torch.load(path, weights_only=True)


def _tasks(stage: str, phase: int, data: Path, work: Path) -> list[Task]:
    budgets = {name: 1000 * budget[phase] for name, budget in _BUDGETS.items() if budget[phase]}
    if stage == "trunk":
        examples, tasks = signal_examples(data, lambda url: False), []
    else:
        records, fold = load_articles(data, work), FOLD_OF_STAGE[stage]
        barred = barred_outlets(records, fold)
        examples = signal_examples(data, lambda url: outlet_of(url) not in barred)
        weights = training_weights(records, fold, data, work)
        tasks = [Task(passages(records, weights, stage), budgets.pop("passages"))]
    return tasks + [Task(epochs(examples[name], stage + name), tokens) for name, tokens in budgets.items()]
