"""Fine-tunes RoBERTa to predict whole words of the vocabulary, then labels every corpus word with it."""

import itertools
import time
from collections.abc import Iterator
from dataclasses import dataclass

import torch
from torch import Tensor, nn
from torch.nn import functional
from transformers import AutoModelForMaskedLM, AutoTokenizer

from .corpus import DEVICE, Corpus
from .tokens import BOUNDARY_ID, FIRST_WORD_ID, LOWER_SHAPE, SHAPE_COUNT, TITLE_SHAPE, UPPER_SHAPE

MAX_PIECES = 6
MASK_RATE = 0.18
MASK_STRIDE = 6
"""Labelling masks every sixth word of a sentence at a time."""
PLACEHOLDERS = {"<number>": "12", "<value>": "#", "…": "..."}


@dataclass
class TeacherLabels:
    """The teacher's whole distribution for each corpus word, factored into a hidden state and the output layer."""

    states: Tensor
    """[corpus position, hidden] float8 values, viewed as uint8."""
    weights: Tensor
    biases: Tensor

    def compute_logits(self, positions: Tensor) -> Tensor:
        states = self.states[positions].view(torch.float8_e4m3fn).to(self.weights.dtype)
        return functional.linear(states, self.weights, self.biases)


def format_word(key: str, shape: int) -> str:
    key = PLACEHOLDERS.get(key, key)
    cased = key if shape == LOWER_SHAPE else key.upper() if shape == UPPER_SHAPE else key.capitalize()
    return cased if key in ".,!?:;)-/..." else f" {cased}"


class Teacher(nn.Module):
    def __init__(self, name: str, corpus: Corpus) -> None:
        super().__init__()
        pretrained = AutoModelForMaskedLM.from_pretrained(name, dtype=torch.float32)
        pretrained.to(DEVICE)
        self.corpus, self.tokenizer = corpus, AutoTokenizer.from_pretrained(name)
        self.encoder, head = pretrained.base_model, pretrained.lm_head
        self.transform = nn.Sequential(head.dense, nn.GELU(), head.layer_norm)
        self.pieces = self.encode_corpus()

        # A word's output vector starts as the mean of its pieces, in the letter case that needs the fewest.
        lower, title = (
            self.encode_words([(word, shape) for word in corpus.vocabulary]).long()
            for shape in (LOWER_SHAPE, TITLE_SHAPE)
        )
        pieces = title.where(((title >= 0).sum(1) < (lower >= 0).sum(1))[:, None], lower)
        is_piece, embedding = (pieces >= 0)[..., None], self.encoder.get_input_embeddings().weight.detach()
        self.output = nn.Linear(embedding.shape[1], len(pieces), device=DEVICE)
        self.output.weight.data = (embedding[pieces] * is_piece).sum(1) / is_piece.sum(1)
        self.output.bias.data = head.bias.detach()[pieces[:, 0]].where(pieces[:, 1] < 0, -2.0)

    def encode_words(self, words: list[tuple[str, int]]) -> Tensor:
        """Returns the subword ids of (key, shape) pairs as [word, MAX_PIECES], padded with -1."""
        rows = self.tokenizer(list(itertools.starmap(format_word, words)), add_special_tokens=False)["input_ids"]
        return torch.tensor([(row + [-1] * MAX_PIECES)[:MAX_PIECES] for row in rows], dtype=torch.int32, device=DEVICE)

    def encode_corpus(self) -> Tensor:
        corpus, key_indexes = self.corpus, dict[str, int]()
        unknown_indexes = [key_indexes.setdefault(key, len(key_indexes)) for key in corpus.unknown_keys]
        ids = corpus.ids.clone()
        ids[(ids > BOUNDARY_ID) & (ids < FIRST_WORD_ID)] = len(corpus.vocabulary) + ids.new_tensor(unknown_indexes)
        keys = corpus.vocabulary + list(key_indexes)
        forms, inverse = (ids * SHAPE_COUNT + corpus.shapes).unique(return_inverse=True)
        return self.encode_words([(keys[form // SHAPE_COUNT], form % SHAPE_COUNT) for form in forms.tolist()])[inverse]

    def generate_batches(self, token_count: int) -> Iterator[Tensor]:
        """Yields one epoch of [sentence, token] corpus positions. A batch's sentences have similar piece counts."""
        starts, lengths = self.corpus.starts, self.corpus.lengths
        totals = (self.pieces >= 0).sum(1).cumsum(0)
        piece_counts = totals[starts + lengths - 1] - totals[starts - 1]
        order = (lengths * 4096 + piece_counts + torch.rand_like(lengths, dtype=torch.float64)).argsort()
        batches = [
            (sentences, length)
            for length, group in enumerate(order.split(lengths.bincount().tolist()))
            if len(group) > 0
            for sentences in group.tensor_split(1 + len(group) * (length + 2) // token_count)
        ]
        for index in torch.randperm(len(batches)).tolist():
            sentences, length = batches[index]
            yield starts[sentences, None] + torch.arange(length, device=DEVICE)

    def forward(self, positions: Tensor, is_masked: Tensor) -> Tensor:
        """Returns the hidden state of each masked word, which is one mask token however many pieces it has."""
        tokenizer = self.tokenizer
        mask_pieces = self.pieces.new_tensor([tokenizer.mask_token_id] + [-1] * (MAX_PIECES - 1))
        pieces = mask_pieces.where(is_masked[..., None], self.pieces[positions]).flatten(1).long()
        rows, words = is_masked.nonzero(as_tuple=True)
        columns = (pieces >= 0).cumsum(1)
        width = int(columns.max()) + 2
        # Padding pieces are scattered into an extra column, which is then dropped.
        ids = pieces.new_full((len(pieces), width + 1), tokenizer.pad_token_id)
        ids.scatter_(1, columns.where(pieces >= 0, width), pieces)
        ids[:, 0] = tokenizer.bos_token_id
        ids = ids.scatter_(1, columns[:, -1:] + 1, tokenizer.eos_token_id)[:, :width].contiguous()
        hidden = self.encoder(input_ids=ids, attention_mask=ids != tokenizer.pad_token_id).last_hidden_state
        states: Tensor = self.transform(hidden[rows, columns[rows, words * MAX_PIECES]])
        return states


def train_teacher(teacher: Teacher, seconds: float, batch_tokens: int = 32_000) -> None:
    # cuDNN attention builds a plan for each new shape, and nearly every batch has one.
    torch.backends.cuda.enable_cudnn_sdp(False)
    corpus, output = teacher.corpus, teacher.output
    learning_rates = (1.2e-4, 5e-4, 5e-3)
    groups = ([*teacher.encoder.parameters(), *teacher.transform.parameters()], [output.weight], [output.bias])
    optimizer = torch.optim.AdamW([{"params": group} for group in groups], betas=(0.9, 0.98), fused=True)
    batches = (positions for _ in itertools.count() for positions in teacher.generate_batches(batch_tokens))
    teacher.eval()  # No dropout: fine-tuning takes about two epochs.
    start = time.monotonic()
    for step, positions in enumerate(batches):
        if (progress := (time.monotonic() - start) / seconds) >= 1:
            break
        for group, learning_rate in zip(optimizer.param_groups, learning_rates, strict=True):
            group["lr"] = learning_rate * min((step + 1) / 60, 1 - progress)
        ids = corpus.ids[positions]
        is_masked = corpus.is_word[ids] & (torch.rand(ids.shape, device=DEVICE) < MASK_RATE)
        targets = ids[is_masked]
        if len(targets) == 0:
            continue
        with torch.autocast(DEVICE, torch.bfloat16, enabled=DEVICE == "cuda"):
            loss = functional.cross_entropy(output(teacher(positions, is_masked)), targets)
        loss.backward()
        nn.utils.clip_grad_norm_(teacher.parameters(), 1.0)
        optimizer.step()
        optimizer.zero_grad()
        if step % 200 == 0:
            print(f"teacher step={step} progress={progress:.2f} loss={loss.item():.2f}", flush=True)


@torch.no_grad()
def label_corpus(teacher: Teacher, batch_tokens: int = 150_000) -> TeacherLabels:
    corpus, output = teacher.corpus, teacher.output
    teacher.to(torch.bfloat16 if DEVICE == "cuda" else torch.float32)
    states = torch.zeros(len(corpus.ids), output.in_features, dtype=torch.uint8, device=DEVICE)
    for positions in teacher.generate_batches(batch_tokens):
        is_word = corpus.is_word[corpus.ids[positions]]
        passes = (is_word.cumsum(1) - 1) % MASK_STRIDE
        for pass_index in range(MASK_STRIDE):
            is_masked = is_word & (passes == pass_index)
            rows = is_masked.any(1).nonzero()[:, 0]
            if len(rows) > 0:
                selected = positions[is_masked]
                states[selected] = teacher(positions[rows], is_masked[rows]).to(torch.float8_e4m3fn).view(torch.uint8)
    return TeacherLabels(states, output.weight.detach(), output.bias.detach())
