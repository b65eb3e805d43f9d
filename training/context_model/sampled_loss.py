"""The objective with no teacher. It estimates the softmax normaliser from a sample, which a processor can afford."""

import torch
from torch import Tensor
from torch.nn import functional

from .corpus import Corpus
from .loss import NORMALISER_WEIGHT, LossWeights, compute_margin_loss
from .network import Network
from .tokens import BOUNDARY_ID

SAMPLE_SIZE = 1500
SAMPLING_EXPONENT = 0.75


def compute_sampled_loss(network: Network, corpus: Corpus, queries: Tensor, targets: Tensor) -> Tensor:
    weights = LossWeights()
    # The bias is a column of the table, so that one look-up and one product give a score.
    table = torch.cat([network.embedding.weight, network.word_bias[:, None]], 1)
    queries = functional.pad(queries, (0, 1), value=1)
    neighbours = corpus.neighbours[targets]
    rows, columns = (neighbours != BOUNDARY_ID).nonzero(as_tuple=True)
    target_scores = (table.index_select(0, targets) * queries).sum(1)
    neighbour_scores = (table.index_select(0, neighbours[rows, columns]) * queries.index_select(0, rows)).sum(1)
    margin_losses = compute_margin_loss(target_scores[rows] - neighbour_scores, weights.margin_log_odds)

    inclusion = (SAMPLE_SIZE * (SAMPLING_EXPONENT * corpus.log_frequency).softmax(0)).clamp_max(1)
    is_sampled = torch.rand_like(inclusion) < inclusion
    logits = functional.linear(queries, table[is_sampled], -inclusion[is_sampled].log())
    sampled = logits[:, 0] - logits.log_softmax(1)[:, 0]
    log_normalisers = sampled.where(is_sampled[targets], sampled.logaddexp(target_scores - inclusion[targets].log()))
    cross_entropy = (log_normalisers - target_scores).mean()
    penalty = NORMALISER_WEIGHT * log_normalisers.square().mean()
    return cross_entropy + penalty + weights.margin * margin_losses.sum() / len(targets)
