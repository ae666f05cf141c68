"""A deeper network, too slow to ship, that learns the small labelled sets and labels text for the encoder."""

from collections.abc import Sequence

import torch
from torch import Tensor, nn
from transformers import AutoModel

from textforensics.encoder.heads import WIDTH
from textforensics.encoder.windows import WINDOW
from training.encoder.examples import Task, tokenizer
from training.encoder.fit import Schedule, adam, fit
from training.encoder.network import attend, barrier, by_head, packed, sequence_means

# DeBERTa-v3 with twelve narrow layers, already tuned for entailment.
TEACHER_MODEL = "cross-encoder/nli-deberta-v3-xsmall"
_FROZEN_LAYERS = 3
_RATE = 1.1e-4


class Teacher(nn.Module):
    """Reads packed windows, as the encoder does, because padding would double its cost."""

    def __init__(self) -> None:
        super().__init__()
        body = AutoModel.from_pretrained(TEACHER_MODEL, dtype=torch.float32, hidden_dropout_prob=0.0)
        self.embeddings, self.layers = body.embeddings, body.encoder.layer
        self.heads = nn.Linear(body.config.hidden_size, WIDTH)
        middle = body.config.position_buckets
        self.distances = body.encoder.get_rel_embedding()[middle - WINDOW : middle + WINDOW].detach()
        self.embeddings.requires_grad_(False)
        self.layers[:_FROZEN_LAYERS].requires_grad_(False)

    def forward(self, tokens: Tensor, owners: Tensor, starts: Tensor) -> Tensor:
        hidden = self.embeddings.LayerNorm(self.embeddings.word_embeddings(tokens))
        apart = barrier(owners)
        for layer in self.layers:
            attention = layer.attention.self
            size = attention.attention_head_size
            query, key, value = (
                by_head(project(hidden), size)
                for project in (attention.query_proj, attention.key_proj, attention.value_proj)
            )
            distance_query, distance_key = (
                by_head(project(self.distances[None]), size).mT
                for project in (attention.query_proj, attention.key_proj)
            )
            places = torch.arange(WINDOW)
            distance = (places[:, None] - places + WINDOW).expand(*query.shape[:2], -1, -1)
            relative = (query @ distance_key).gather(-1, distance) + (key @ distance_query).gather(
                -1, distance.mT
            ).mT
            scale = (3 * size) ** -0.5
            mixed = attend(scale * query, key, value, scale * relative + apart.to(relative.dtype))
            hidden = layer.attention.output(mixed.flatten(2), hidden)
            hidden = layer.output(layer.intermediate(hidden), hidden)
        return self.heads(sequence_means(hidden, owners, starts))


def teacher_inputs(sequences: Sequence[list[int]]) -> tuple[Tensor, ...]:
    """The encoder's sequences in the teacher's vocabulary. Entailment models expect the evidence first."""
    texts = [tokenizer().decode(sequence[1:-1], False).split("</s></s>")[::-1] for sequence in sequences]
    vocabulary = tokenizer(TEACHER_MODEL)
    vocabulary.enable_truncation(WINDOW)
    encodings = [vocabulary.encode(parts[0], parts[1] if parts[1:] else None) for parts in texts]
    tokens, _, owners, starts = packed([encoding.ids for encoding in encodings])
    return tokens, owners, starts


def fit_teacher(teacher: Teacher, tasks: Sequence[Task], schedule: Schedule) -> None:
    body = [weight for weight in teacher.layers.parameters() if weight.requires_grad]
    optimiser = adam(body, teacher.heads, _RATE)
    fit(
        lambda _, sequences: (teacher(*teacher_inputs(sequences)), 0.0),
        [optimiser],
        tasks,
        schedule,
        "teacher",
    )
