"""Turns the trained network into an int8 ONNX model."""

import tempfile
from pathlib import Path

import torch
from onnxruntime.quantization import QuantType, quantize_dynamic
from torch import Tensor, nn

from textforensics.encoder.windows import Windows
from training.encoder.network import Network, packed

_DAMPING = 0.7


class _Int8Embedding(nn.Module):
    """A scale for each row, where onnxruntime's own quantiser has one for the whole table."""

    def __init__(self, table: Tensor) -> None:
        super().__init__()
        self.scales = table.abs().amax(1, keepdim=True).clamp(min=1e-8) / 127
        self.table = (table / self.scales).round().to(torch.int8)

    def forward(self, tokens: Tensor) -> Tensor:
        return self.table[tokens].float() * self.scales[tokens]


class _Damped(nn.Module):
    """A linear layer whose loudest input channels are scaled down, and their weights up (SmoothQuant).

    Activations share one int8 scale, so a few outlying channels would otherwise drown the rest.
    """

    def __init__(self, linear: nn.Linear, peaks: Tensor) -> None:
        super().__init__()
        self.linear, self.damping = linear, (peaks / peaks.median()).clamp(min=1) ** -_DAMPING
        linear.weight.data /= self.damping

    def forward(self, hidden: Tensor) -> Tensor:
        return self.linear(hidden * self.damping)


def _damp_outliers(network: Network, sample: tuple[Tensor, ...]) -> None:
    peaks: dict[nn.Module, Tensor] = {}
    linears = {
        name: module for name, module in network.layers.named_modules() if isinstance(module, nn.Linear)
    }
    hooks = [
        linear.register_forward_pre_hook(
            lambda module, inputs: peaks.update({module: inputs[0].abs().amax((0, 1))})
        )
        for linear in linears.values()
    ]
    with torch.no_grad():
        network(*sample)
    for hook, (name, linear) in zip(hooks, linears.items(), strict=True):
        hook.remove()
        network.layers.set_submodule(name, _Damped(linear, peaks[linear]))


def export(weights: dict[str, Tensor], sentences: list[list[int]]) -> bytes:
    """`sentences` are typical inputs, which show where the activations peak."""
    network = Network().eval()
    network.load_state_dict(weights)
    sample = packed(sentences)
    _damp_outliers(network, sample)
    network.embeddings.word_embeddings = _Int8Embedding(network.embeddings.word_embeddings.weight.detach())
    outputs = ["logits", "meaning", "style"]
    with tempfile.TemporaryDirectory() as folder:
        full, small = Path(folder, "full.onnx"), Path(folder, "small.onnx")
        torch.onnx.export(
            network,
            sample,
            full,
            input_names=list(Windows._fields),
            output_names=outputs,
            dynamic_axes={name: {0: "windows"} for name in Windows._fields}
            | {name: {0: "sequences"} for name in ["starts", *outputs]},
            opset_version=17,
            dynamo=False,
        )
        # Seven-bit weights: with eight, sums saturate on processors without VNNI.
        quantize_dynamic(
            full,
            small,
            ["MatMul"],
            per_channel=True,
            reduce_range=True,
            weight_type=QuantType.QInt8,
            nodes_to_exclude=["/heads/Gemm_MatMul"],
        )
        return small.read_bytes()
