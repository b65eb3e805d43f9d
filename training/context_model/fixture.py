"""Writes a small random network and its scores, to which test/neural compares the TypeScript inference."""

import argparse
import json
from pathlib import Path

import torch

from .network import Architecture, Network
from .tokens import SHAPE_COUNT
from .weights import load_weights, save_weights

SUFFIXES = ["'s", "ing", "ed", "ly", "er", "tion", "s", ""]
WORDS = ["the", ".", "to", "<number>", "lose", "loose", "every day", "everyday", "café", "–"]
PADDING = [f"word{index}" for index in range(12)]
"""The word search reads a multiple of 16 tokens."""
VOCABULARY = ["<boundary>", "<name>", *(f"<unknown>{suffix}" for suffix in SUFFIXES), *WORDS, *PADDING]
ARCHITECTURE = Architecture(embedding_size=16, hidden_size=32, recurrent_rank=16, head_size=32, gate_size=48)
SENTENCE_LENGTHS = (1, 2, 7)


@torch.no_grad()
def write_fixture(directory: Path) -> None:
    torch.manual_seed(1)
    network = Network(ARCHITECTURE, len(VOCABULARY))
    for parameter in network.parameters():
        parameter.normal_(std=0.3)
    path = directory / "random.safetensors"
    save_weights(network, VOCABULARY, torch.randn(len(VOCABULARY)).log_softmax(0), path)
    network, _ = load_weights(path)
    lines = []
    for length in SENTENCE_LENGTHS:
        ids, shapes = torch.randint(1, len(VOCABULARY), (1, length)), torch.randint(SHAPE_COUNT, (1, length))
        scores = network.compute_logits(network.compute_sentence_queries(ids, shapes)).double().round(decimals=4)
        lines.append(json.dumps({"ids": ids[0].tolist(), "shapes": shapes[0].tolist(), "scores": scores[0].tolist()}))
    (directory / "random-scores.jsonl").write_text("\n".join(lines) + "\n")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("output_directory", type=Path)
    write_fixture(parser.parse_args().output_directory)
