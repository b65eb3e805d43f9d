"""A bidirectional LSTM with a feed-forward head, which predicts each token from both sides without reading it."""

from dataclasses import dataclass

import torch
from torch import Tensor, nn
from torch.nn import functional

from .tokens import BOUNDARY_ID, SHAPE_COUNT


@dataclass(frozen=True)
class Architecture:
    embedding_size: int = 96
    hidden_size: int = 256
    recurrent_rank: int = 64
    head_size: int = 256
    gate_size: int = 256
    block_count: int = 2


def normalise_rms(values: Tensor) -> Tensor:
    return functional.rms_norm(values, values.shape[-1:], eps=1e-5)


class Lstm(nn.Module):
    """One direction of the encoder. Its recurrent matrix is the product of two narrow ones."""

    def __init__(self, sizes: Architecture) -> None:
        super().__init__()
        self.input = nn.Linear(sizes.embedding_size, 4 * sizes.hidden_size)
        self.bottleneck = nn.Linear(sizes.hidden_size, sizes.recurrent_rank, bias=False)
        self.recurrent = nn.Linear(sizes.recurrent_rank, 4 * sizes.hidden_size, bias=False)

    def forward(self, inputs: Tensor, is_boundary: Tensor) -> Tensor:
        """Returns the hidden values after each of `inputs` [step, row, size]. A boundary resets the state."""
        hidden = cell = inputs.new_zeros(inputs.shape[1], self.bottleneck.in_features)
        states = []
        for step_inputs, keep in zip(inputs, ~is_boundary[..., None], strict=True):
            gates = self.input(step_inputs).addmm_(self.bottleneck(hidden) * keep, self.recurrent.weight.T)
            input_gate, forget_gate, update, output_gate = gates.chunk(4, 1)
            cell = forget_gate.sigmoid() * (cell * keep) + input_gate.sigmoid() * update.tanh()
            hidden = output_gate.sigmoid() * cell.tanh()
            states.append(hidden)
        return torch.stack(states)


class Block(nn.Module):
    """A residual gated feed-forward layer."""

    def __init__(self, size: int, gate_size: int) -> None:
        super().__init__()
        self.up = nn.Linear(size, 2 * gate_size)
        self.down = nn.Linear(gate_size, size)

    def forward(self, state: Tensor) -> Tensor:
        gate, value = self.up(normalise_rms(state)).chunk(2, -1)
        update: Tensor = self.down(gate.relu() * value)
        return state + update


class Network(nn.Module):
    def __init__(self, architecture: Architecture, vocabulary_size: int) -> None:
        super().__init__()
        self.architecture = sizes = architecture
        self.embedding = nn.Embedding(vocabulary_size, sizes.embedding_size)
        self.word_bias = nn.Parameter(torch.zeros(vocabulary_size))
        self.shape_embedding = nn.Parameter(torch.zeros(SHAPE_COUNT, sizes.embedding_size))
        self.left, self.right = Lstm(sizes), Lstm(sizes)
        self.merge = nn.Linear(2 * sizes.hidden_size, sizes.head_size)
        self.blocks = nn.Sequential(*(Block(sizes.head_size, sizes.gate_size) for _ in range(sizes.block_count)))
        self.project = nn.Linear(sizes.head_size, sizes.embedding_size)

    def embed_tokens(self, ids: Tensor, shapes: Tensor) -> Tensor:
        # A product with one-hot rows has a much faster backward pass than a look-up in a four-row table.
        shape_vectors = functional.one_hot(shapes, SHAPE_COUNT).float() @ self.shape_embedding
        return normalise_rms(self.embedding(ids)) + shape_vectors

    def encode_contexts(self, ids: Tensor, shapes: Tensor) -> Tensor:
        """Returns the head's input for all but the first and last column of `ids` [row, column].

        A row may hold several sentences with BOUNDARY_ID between them.
        """
        inputs, is_boundary = self.embed_tokens(ids.T, shapes.T), ids.T == BOUNDARY_ID
        left = self.left(inputs[:-2], is_boundary[:-2])
        right = self.right(inputs[2:].flip(0), is_boundary[2:].flip(0)).flip(0)
        return torch.cat([left, right], -1).transpose(0, 1)

    def compute_queries(self, contexts: Tensor) -> Tensor:
        queries: Tensor = self.project(normalise_rms(self.blocks(self.merge(contexts).float())))
        return queries

    def compute_sentence_queries(self, ids: Tensor, shapes: Tensor) -> Tensor:
        """Returns one query for each token of `ids` [sentence, token], which holds no boundaries."""
        ids, shapes = functional.pad(ids, (1, 1), value=BOUNDARY_ID), functional.pad(shapes, (1, 1))
        return self.compute_queries(self.encode_contexts(ids, shapes))

    def compute_logits(self, queries: Tensor) -> Tensor:
        return functional.linear(queries, self.embedding.weight, self.word_bias)
