"""Makes edited text look typed: fragments, missing punctuation, lower case, chat spellings and typos."""

from collections.abc import Iterator
from dataclasses import dataclass

import torch
from torch import Tensor

from .corpus import DEVICE, Corpus
from .tokens import BOUNDARY_ID, LOWER_SHAPE, NAME_ID, TITLE_SHAPE, UNKNOWN_ID, UPPER_SHAPE

ROW_WIDTH = 48
ROW_MARGIN = 4
"""The columns at each end of a row that are only context. Consecutive rows overlap by twice this."""

# Fractions of sentences.
TRUNCATION_RATE = 0.08
FRAGMENT_RATE = 0.05
NO_FINAL_PUNCTUATION_RATE = 0.3
NO_PUNCTUATION_RATE = 0.12
RUN_ON_RATE = 0.04
LOWER_CASE_RATE = 0.2
UPPER_CASE_RATE = 0.01
TITLE_CASE_RATE = 0.01
CHAT_SPELLING_RATE = 0.03
# Fractions of words.
CONFUSION_RATE = 0.012
UNKNOWN_RATE = 0.01

MAX_FRAGMENT_LENGTH = 4
CHAT_SPELLINGS = "you/u are/r because/cuz people/ppl please/pls though/tho through/thru thanks/thx"


@dataclass
class Batch:
    positions: Tensor
    """[row, ROW_WIDTH] indexes into the corpus."""
    ids: Tensor
    shapes: Tensor


def draw_uniform(like: Tensor) -> Tensor:
    return torch.rand(like.shape, device=DEVICE)


def sample_positions(corpus: Corpus) -> Tensor:
    """Returns one epoch's corpus positions: shuffled and cropped sentences, each after its boundary."""
    order = torch.randperm(len(corpus.starts), device=DEVICE)
    starts, lengths = corpus.starts[order], corpus.lengths[order]
    crop_draw = draw_uniform(order)
    is_fragment = crop_draw < FRAGMENT_RATE
    max_lengths = lengths.where(~is_fragment, lengths.clamp_max(MAX_FRAGMENT_LENGTH))
    random_lengths = 1 + (draw_uniform(order) * max_lengths).long()
    kept_lengths = random_lengths.where(crop_draw < FRAGMENT_RATE + TRUNCATION_RATE, lengths)
    skipped_counts = is_fragment * (draw_uniform(order) * (lengths - kept_lengths + 1)).long()

    sentences = torch.repeat_interleave(kept_lengths + 1)
    offsets = torch.arange(len(sentences), device=DEVICE) - ((kept_lengths + 1).cumsum(0) - kept_lengths)[sentences]
    is_boundary = offsets < 0
    positions = starts[sentences] + offsets + skipped_counts[sentences] * ~is_boundary

    ids = corpus.ids[positions]
    is_mark = ~corpus.is_word & torch.tensor([key[0] not in "<-" for key in corpus.vocabulary], device=DEVICE)
    mark_draw = draw_uniform(order)[sentences]
    is_final = offsets == kept_lengths[sentences] - 1
    is_dropped = is_mark[ids] & (mark_draw < torch.where(is_final, NO_FINAL_PUNCTUATION_RATE, NO_PUNCTUATION_RATE))
    is_run_on = is_boundary & (mark_draw.roll(1) < RUN_ON_RATE)
    return positions[~(is_dropped | is_run_on)]


def add_noise(corpus: Corpus, ids: Tensor, shapes: Tensor) -> tuple[Tensor, Tensor]:
    is_word, sentences = corpus.is_word[ids], (ids == BOUNDARY_ID).cumsum(0)
    case_draw = draw_uniform(ids)[sentences - 1]
    is_lower = case_draw < LOWER_CASE_RATE
    is_upper, is_title = case_draw > 1 - UPPER_CASE_RATE, case_draw > 1 - UPPER_CASE_RATE - TITLE_CASE_RATE
    shapes = shapes.masked_fill(is_lower, LOWER_SHAPE).masked_fill(is_word & is_title, TITLE_SHAPE)
    shapes = shapes.masked_fill(is_word & is_upper, UPPER_SHAPE)

    pairs = corpus.find_id_pairs([pair.partition("/")[::2] for pair in CHAT_SPELLINGS.split()])
    chat_ids = torch.arange(len(corpus.vocabulary), device=DEVICE).index_put_((pairs[:, 0],), pairs[:, 1])
    ids = chat_ids[ids].where(case_draw < CHAT_SPELLING_RATE, ids)

    word_draw = draw_uniform(ids)
    confused_ids = corpus.neighbours[ids, (draw_uniform(ids) ** 3 * corpus.neighbours.shape[1]).long()]
    ids = confused_ids.where((word_draw < CONFUSION_RATE) & (confused_ids != BOUNDARY_ID), ids)
    is_unknown = (is_word & (word_draw > 1 - UNKNOWN_RATE)) | (ids == NAME_ID)
    return torch.where(shapes == LOWER_SHAPE, UNKNOWN_ID, NAME_ID).where(is_unknown, ids), shapes


def generate_batches(corpus: Corpus, row_count: int) -> Iterator[Batch]:
    """Yields batches without end. All have the same shape, so a row may start or end inside a sentence."""
    while True:
        positions = sample_positions(corpus)
        streams = (positions, *add_noise(corpus, corpus.ids[positions], corpus.shapes[positions]))
        tables = [stream.unfold(0, ROW_WIDTH, ROW_WIDTH - 2 * ROW_MARGIN) for stream in streams]
        if len(tables[0]) < row_count:
            raise ValueError(f"The corpus fills {len(tables[0])} rows, fewer than row_count={row_count}")
        for start in range(0, len(tables[0]) - row_count + 1, row_count):
            yield Batch(*(table[start : start + row_count].contiguous() for table in tables))
