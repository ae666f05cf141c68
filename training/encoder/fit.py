"""The training loop."""

import logging
from collections import defaultdict
from collections.abc import Sequence

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional
from tqdm import tqdm

from textforensics.encoder.heads import COLUMNS
from textforensics.encoder.windows import WINDOW, pack
from training.encoder.examples import Example, Task, batches
from training.encoder.network import Network

_BATCH_TOKENS = 8 * WINDOW - 12
_PEAK_RATE, _WORD_RATE, _HEAD_RATE = 1.3e-4, 4e-4, 1e-3
_TEACHER_EVERY, _TEACHER_WEIGHT = 8, 4.0

# Points of (share of the stage done, share of the peak learning rate).
Schedule = Sequence[tuple[float, float]]


def fit(network: Network, tasks: Sequence[Task], schedule: Schedule, name: str) -> None:
    teacher = Network().eval()
    words = network.embeddings.word_embeddings.weight
    body = [
        weight for key, weight in network.named_parameters() if weight is not words and "heads" not in key
    ]
    dense = torch.optim.AdamW(
        [{"params": body, "lr": _PEAK_RATE}, {"params": network.heads.parameters(), "lr": _HEAD_RATE}],
        betas=(0.9, 0.98),
        fused=True,
    )
    optimisers = [dense, torch.optim.SparseAdam([words], lr=_WORD_RATE)]
    peaks = [(group, group["lr"]) for optimiser in optimisers for group in optimiser.param_groups]
    recent: dict[str, list[float]] = defaultdict(list)
    with tqdm(
        total=sum(task.tokens for task in tasks), desc=name, unit="tok", unit_scale=True, mininterval=10
    ) as bar:
        for step, batch in enumerate(batches(tasks, _BATCH_TOKENS)):
            for group, peak in peaks:
                group["lr"] = peak * float(np.interp(bar.n / bar.total, *np.transpose(schedule)))
            windows = [
                torch.from_numpy(part) for part in pack([row for item in batch for row in item.sequences])
            ]
            logits, meaning, _ = network(*windows)
            loss = _task_loss(batch, logits, recent)
            if step % _TEACHER_EVERY == 0:
                # Holds the first token to the pretrained sentence embedding, for topology and summaries.
                with torch.no_grad():
                    taught = teacher(*windows)[1]
                drift = (1 - (meaning * taught).sum(1)).mean()
                recent["drift"].append(drift.item())
                loss = loss + _TEACHER_WEIGHT * drift
            network.zero_grad()
            loss.backward()
            torch.nn.utils.clip_grad_norm_(body, 1.0)
            for optimiser in optimisers:
                optimiser.step()
            bar.update(sum(map(len, batch)))
            if step % 100 == 99:
                logging.getLogger(__name__).info(
                    " ".join(f"{head} {np.mean(losses):.3f}" for head, losses in sorted(recent.items()))
                )
                recent.clear()


def _task_loss(batch: list[Example], logits: Tensor, recent: dict[str, list[float]]) -> Tensor:
    total = logits.new_zeros(())
    for example, rows in zip(batch, logits.split([len(item.sequences) for item in batch]), strict=True):
        lengths = torch.tensor([float(len(sequence)) for sequence in example.sequences])
        pooled = lengths @ rows / lengths.sum()
        for head, target in example.targets.items():
            measure = (
                functional.cross_entropy if len(target) > 1 else functional.binary_cross_entropy_with_logits
            )
            loss = measure(pooled[COLUMNS[head]], torch.tensor(target))
            recent[head].append(loss.item())
            total = total + example.weight * loss
    return total / 32
