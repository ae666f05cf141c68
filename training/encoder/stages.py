"""Trains the encoder in stages, each saved in the work folder and skipped when it is already there.

    trunk      signal sets that name no outlet
    fold0, 1   the trunk, plus credibility and the other sets, less the fold's groups, outlets and twins
    teacher    a deeper network, trained on the small signal sets
    shipped    the mean of the two folds' weights, trained on everything and on news that the teacher labelled

Sharing the trunk and averaging the folds lets the shipped encoder profit from every token spent.
"""

import json
from dataclasses import asdict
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
from training.encoder.examples import Example, Task, epochs, tokenizer
from training.encoder.export import export
from training.encoder.lessons import lessons
from training.encoder.network import Network, fit_network
from training.encoder.passage_examples import passages
from training.encoder.plan import STAGES
from training.encoder.signal_examples import signal_examples
from training.encoder.teacher import Teacher, fit_teacher
from training.signals import datasets


def train_encoders(data: Path, work: Path) -> None:
    store.write(VOCABULARY_FILE, tokenizer().to_str().encode())
    for stage in FOLD_OF_STAGE:
        exported(stage, data, work)
    store.write(store.ENCODER_FILE, exported("shipped", data, work))


def exported(stage: str, data: Path, work: Path) -> bytes:
    path = work / f"{stage}.onnx"
    if not path.exists():
        typical = [clean(row.text) for row in islice(datasets.subjectivity(data), 120)]
        path.write_bytes(export(trained(stage, data, work), tokenise(tokenizer(), typical)))
    return path.read_bytes()


def trained(stage: str, data: Path, work: Path) -> dict[str, Tensor]:
    path, plan = work / f"{stage}.pt", STAGES[stage]
    if not path.exists():
        parents, tasks = [trained(parent, data, work) for parent in plan.parents], _tasks(stage, data, work)
        torch.manual_seed(0)
        network = Teacher() if stage == "teacher" else Network()
        if parents:
            network.load_state_dict(
                {key: sum(parent[key] for parent in parents) / len(parents) for key in parents[0]}
            )
        if isinstance(network, Teacher):
            fit_teacher(network, tasks, plan.schedule)
        else:
            fit_network(network, tasks, plan.schedule, stage)
        torch.save(network.state_dict(), path)
    return torch.load(path, weights_only=True)


def _tasks(stage: str, data: Path, work: Path) -> list[Task]:
    records, fold = load_articles(data, work), FOLD_OF_STAGE.get(stage)
    barred = barred_outlets(records, fold)
    examples = signal_examples(data, lambda url: stage != "trunk" and outlet_of(url) not in barred)
    if stage == "shipped":
        examples |= _lessons(data, work)
    return [
        Task(
            passages(records, training_weights(records, fold, data, work), stage)
            if name == "passages"
            else epochs(examples[name], stage + name),
            tokens,
        )
        for name, tokens in STAGES[stage].budgets.items()
    ]


def _lessons(data: Path, work: Path) -> dict[str, list[Example]]:
    path = work / "lessons.json"
    if not path.exists():
        records, teacher = load_articles(data, work), Teacher().eval()
        teacher.load_state_dict(trained("teacher", data, work))
        taught = lessons(teacher, records, training_weights(records, None, data, work))
        path.write_text(json.dumps(taught, default=asdict))
    return {
        name: [Example(**fields) for fields in rows] for name, rows in json.loads(path.read_text()).items()
    }
