"""The encoder in torch: a pretrained body, with one linear layer for all heads."""

import torch
from torch import Tensor, nn
from torch.nn import functional
from transformers import AutoModel

from textforensics.encoder.heads import WIDTH
from textforensics.encoder.windows import WINDOW

# Cased, with a quarter of distilroberta's arithmetic, and pretrained to embed sentences.
BASE_MODEL = "ibm-granite/granite-embedding-30m-english"


class Network(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        # Dropout is off: it costs a fifth of a CPU's time, and no row is seen more than a few times.
        body = AutoModel.from_pretrained(BASE_MODEL, dtype=torch.float32, hidden_dropout_prob=0.0)
        self.embeddings, self.layers = body.embeddings, body.encoder.layer
        self.embeddings.word_embeddings.sparse = True
        self.attention_heads = body.config.num_attention_heads
        self.heads = nn.Linear(body.config.hidden_size, WIDTH)

    def forward(
        self, tokens: Tensor, positions: Tensor, owners: Tensor, starts: Tensor
    ) -> tuple[Tensor, ...]:
        """For each sequence: the heads' logits, its meaning (first token) and its style (mean token)."""
        embeddings = self.embeddings
        hidden = embeddings.word_embeddings(tokens) + embeddings.position_embeddings(positions)
        hidden = embeddings.LayerNorm(hidden + embeddings.token_type_embeddings.weight[0])
        barrier = (owners[:, None, :, None] != owners[:, None, None, :]).float() * -1e4
        for layer in self.layers:
            attention = layer.attention.self
            query, key, value = (
                project(hidden)
                .view(-1, WINDOW, self.attention_heads, attention.attention_head_size)
                .transpose(1, 2)
                for project in (attention.query, attention.key, attention.value)
            )
            mixed = functional.scaled_dot_product_attention(query, key, value, attn_mask=barrier)
            hidden = layer.attention.output(mixed.transpose(1, 2).reshape(hidden.shape), hidden)
            hidden = layer.output(layer.intermediate(hidden), hidden)
        hidden, owners = hidden.flatten(0, 1), owners.flatten()
        membership = (owners[starts][:, None] == owners[None, :]).float()
        style = membership @ hidden / membership.sum(1, keepdim=True)
        return self.heads(style), functional.normalize(hidden[starts], dim=1), style
