"""The encoder in torch: a pretrained body, with one linear layer for all heads."""

from collections.abc import Sequence

import torch
from torch import Tensor, nn
from torch.nn import functional
from transformers import AutoModel

from textforensics.encoder.heads import WIDTH
from textforensics.encoder.windows import pack
from training.encoder.examples import BASE_MODEL, Task
from training.encoder.fit import Schedule, adam, fit

_RATE, _WORD_RATE = 1.3e-4, 4e-4
_DRIFT_EVERY, _DRIFT_WEIGHT = 8, 4.0


class Network(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        # Dropout is off: it costs a fifth of a CPU's time, and no row is seen more than a few times.
        body = AutoModel.from_pretrained(BASE_MODEL, dtype=torch.float32, hidden_dropout_prob=0.0)
        self.embeddings, self.layers = body.embeddings, body.encoder.layer
        self.embeddings.word_embeddings.sparse = True
        self.heads = nn.Linear(body.config.hidden_size, WIDTH)

    def forward(
        self, tokens: Tensor, positions: Tensor, owners: Tensor, starts: Tensor
    ) -> tuple[Tensor, ...]:
        """For each sequence: the heads' logits, its meaning (first token) and its style (mean token)."""
        embeddings = self.embeddings
        hidden = embeddings.word_embeddings(tokens) + embeddings.position_embeddings(positions)
        hidden = embeddings.LayerNorm(hidden + embeddings.token_type_embeddings.weight[0])
        apart = barrier(owners)
        for layer in self.layers:
            attention = layer.attention.self
            query, key, value = (
                by_head(project(hidden), attention.attention_head_size)
                for project in (attention.query, attention.key, attention.value)
            )
            mixed = attend(query * attention.attention_head_size**-0.5, key, value, apart)
            hidden = layer.attention.output(mixed.reshape(hidden.shape), hidden)
            hidden = layer.output(layer.intermediate(hidden), hidden)
        style = sequence_means(hidden, owners, starts)
        return self.heads(style), functional.normalize(hidden.flatten(0, 1)[starts], dim=1), style


def packed(sequences: Sequence[list[int]]) -> tuple[Tensor, ...]:
    return tuple(torch.from_numpy(part) for part in pack(sequences))


def barrier(owners: Tensor) -> Tensor:
    """The attention mask that keeps each token within its own sequence."""
    return (owners[:, None, :, None] != owners[:, None, None, :]).float() * -1e4


def attend(query: Tensor, key: Tensor, value: Tensor, bias: Tensor) -> Tensor:
    """Written out, because torch's fused kernel is five times slower in bfloat16 on a CPU."""
    return ((query @ key.transpose(2, 3) + bias.to(query.dtype)).softmax(-1) @ value).transpose(1, 2)


def by_head(hidden: Tensor, size: int) -> Tensor:
    length, width = map(int, hidden.shape[1:])
    return hidden.view(-1, length, width // size, size).transpose(1, 2)


def sequence_means(hidden: Tensor, owners: Tensor, starts: Tensor) -> Tensor:
    owners = owners.flatten()
    membership = (owners[starts][:, None] == owners[None, :]).float()
    return membership @ hidden.flatten(0, 1) / membership.sum(1, keepdim=True)


def fit_network(network: Network, tasks: Sequence[Task], schedule: Schedule, name: str) -> None:
    pretrained = Network().eval().requires_grad_(False)

    def forward(step: int, sequences: list[list[int]]) -> tuple[Tensor, Tensor | float]:
        windows = packed(sequences)
        logits, meaning, _ = network(*windows)
        if step % _DRIFT_EVERY:
            return logits, 0.0
        # Holds the first token to the pretrained sentence embedding, for topology and summaries.
        return logits, _DRIFT_WEIGHT * (1 - (meaning * pretrained(*windows)[1]).sum(1)).mean()

    words = network.embeddings.word_embeddings.weight
    body = [
        weight for key, weight in network.named_parameters() if weight is not words and "heads" not in key
    ]
    optimisers = [adam(body, network.heads, _RATE), torch.optim.SparseAdam([words], lr=_WORD_RATE)]
    fit(forward, optimisers, tasks, schedule, name)
