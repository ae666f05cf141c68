"""The training loop, shared by the encoder and its teacher."""

import logging
from collections import defaultdict
from collections.abc import Callable, Sequence

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional
from torch.optim import Optimizer
from tqdm import tqdm

from textforensics.encoder.heads import COLUMNS
from textforensics.encoder.windows import WINDOW
from training.encoder.examples import Example, Task, batches

_BATCH_TOKENS = 8 * WINDOW - 12
_HEAD_RATE = 1e-3
_LOG_EVERY = 200

# Points of (share of the stage done, share of the peak learning rate).
Schedule = Sequence[tuple[float, float]]
# Given a step's number and sequences: their logits, and any loss of the network's own.
Forward = Callable[[int, list[list[int]]], tuple[Tensor, Tensor | float]]


def half_precision() -> torch.autocast:
    """Three times as fast on a processor with bfloat16 arithmetic, and far slower on any other."""
    return torch.autocast("cpu", enabled=bool(torch.cpu.get_capabilities().get("avx512_bf16")))


def adam(body: Sequence[Tensor], heads: torch.nn.Module, rate: float) -> Optimizer:
    groups = [{"params": body, "lr": rate}, {"params": heads.parameters(), "lr": _HEAD_RATE}]
    return torch.optim.AdamW(groups, betas=(0.9, 0.98), fused=True)


def fit(
    forward: Forward, optimisers: Sequence[Optimizer], tasks: Sequence[Task], schedule: Schedule, name: str
) -> None:
    """The first optimiser comes from `adam`."""
    peaks = [(group, group["lr"]) for optimiser in optimisers for group in optimiser.param_groups]
    recent: dict[str, list[float]] = defaultdict(list)
    total = sum(task.tokens for task in tasks)
    with tqdm(total=total, desc=name, unit="tok", unit_scale=True, mininterval=10) as bar:
        for step, batch in enumerate(batches(tasks, _BATCH_TOKENS)):
            for group, peak in peaks:
                group["lr"] = peak * float(np.interp(bar.n / total, *np.transpose(schedule)))
            with half_precision():
                logits, own_loss = forward(step, [row for item in batch for row in item.sequences])
            (_task_loss(batch, logits.float(), recent) + own_loss).backward()
            torch.nn.utils.clip_grad_norm_(optimisers[0].param_groups[0]["params"], 1.0)
            for optimiser in optimisers:
                optimiser.step()
                optimiser.zero_grad()
            bar.update(sum(map(len, batch)))
            if (step + 1) % _LOG_EVERY == 0:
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
