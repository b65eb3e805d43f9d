"""The files that src/train/neural/export-corpus.ts writes."""

import json
from dataclasses import dataclass
from pathlib import Path

import numpy
import torch
from torch import Tensor

from .tokens import BOUNDARY_ID, FIRST_WORD_ID

DEVICE = "cuda" if torch.cuda.is_available() else "cpu"


@dataclass
class Corpus:
    vocabulary: list[str]
    ids: Tensor
    """All tokens, with BOUNDARY_ID before each sentence."""
    shapes: Tensor
    unknown_keys: list[str]
    """The key of each token outside the vocabulary, in corpus order."""
    neighbours: Tensor
    """The symmetric confusion graph as [vocabulary, neighbour] ids, padded with BOUNDARY_ID."""

    def __post_init__(self) -> None:
        self.starts = (self.ids == BOUNDARY_ID).nonzero()[:, 0] + 1
        self.lengths = self.starts.diff(append=self.starts.new_tensor([len(self.ids) + 1])) - 1
        self.log_frequency = ((self.ids.bincount(minlength=len(self.vocabulary)) + 1) / len(self.ids)).log()
        # Only words, names and unknown words are predicted.
        self.is_word = torch.tensor([key[0].isalpha() for key in self.vocabulary], device=DEVICE)
        self.is_word[BOUNDARY_ID + 1 : FIRST_WORD_ID] = True

    def find_id_pairs(self, word_pairs: list[tuple[str, str]]) -> Tensor:
        """Returns [pair, 2] ids for those of `word_pairs` that are in the vocabulary."""
        ids = {word: index for index, word in enumerate(self.vocabulary)}
        pairs = [(ids[first], ids[second]) for first, second in word_pairs if first in ids and second in ids]
        return self.ids.new_tensor(pairs).view(-1, 2)


def read_corpus(directory: Path) -> Corpus:
    rows = json.loads((directory / "neighbours.json").read_bytes())
    width = max(map(len, rows))
    return Corpus(
        vocabulary=json.loads((directory / "vocabulary.json").read_bytes()),
        ids=torch.from_numpy(numpy.fromfile(directory / "ids.u16", numpy.uint16).astype(numpy.int64)).to(DEVICE),
        shapes=torch.from_numpy(numpy.fromfile(directory / "shapes.u8", numpy.uint8)).to(DEVICE).long(),
        unknown_keys=json.loads((directory / "unknown-keys.json").read_bytes()),
        neighbours=torch.tensor([row + [BOUNDARY_ID] * (width - len(row)) for row in rows], device=DEVICE),
    )
