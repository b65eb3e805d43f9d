"""The weights file, which src/train/neural/read-neural-tables.ts reads."""

import json
from dataclasses import asdict
from pathlib import Path

import torch
from safetensors import safe_open
from safetensors.torch import load_file, save_file
from torch import Tensor

from .network import Architecture, Network


def save_weights(network: Network, vocabulary: list[str], log_frequency: Tensor, path: Path) -> None:
    """Writes weight matrices as int8 with one scale a row, and everything else as float32."""
    vocabulary_bytes = torch.frombuffer(bytearray("\n".join(vocabulary).encode()), dtype=torch.uint8)
    tensors = {"vocabulary": vocabulary_bytes, "log_frequency": log_frequency.float().cpu()}
    for name, value in network.state_dict().items():
        if "weight" in name:
            scale = value.abs().amax(1).clamp_min(1e-8) / 127
            tensors[name] = (value / scale[:, None]).round().to(torch.int8).cpu()
            tensors[f"{name}_scale"] = scale.cpu()
        else:
            tensors[name] = value.clone().cpu()
    save_file(tensors, path, {"architecture": json.dumps(asdict(network.architecture))})


def load_weights(path: Path) -> tuple[Network, list[str]]:
    """Returns the dequantised network and its vocabulary."""
    with safe_open(path, "pt") as file:
        architecture = Architecture(**json.loads(file.metadata()["architecture"]))
    tensors = load_file(path)
    vocabulary = tensors["vocabulary"].numpy().tobytes().decode().split("\n")
    network = Network(architecture, len(vocabulary))
    network.load_state_dict(
        {
            name: tensors[name] * tensors[f"{name}_scale"][:, None] if "weight" in name else tensors[name]
            for name in network.state_dict()
        }
    )
    return network.eval(), vocabulary
