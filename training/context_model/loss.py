"""The objective with a teacher, as its gradient with respect to the logits, which autograd would copy repeatedly."""

import itertools
import math
from dataclasses import dataclass

import torch
from torch import Tensor
from torch.nn import functional

from .corpus import DEVICE, Corpus
from .tokens import BOUNDARY_ID

NORMALISER_WEIGHT = 0.03
"""The weight of the squared log-normaliser, which makes a logit usable as a log-probability."""
MAX_REGRESSED_LOG_ODDS = 12
SHARPENING_SLOPE = 0.7
SHARPENING_THRESHOLD = 1.5
CORPUS_CONFUSIONS = """
its/it's your/you're their/there/they're to/too then/than lose/loose loses/looses losing/loosing whose/who's were/we're
were/where lets/let's cant/can't wont/won't affect/effect affects/effects affected/effected advice/advise lead/led
choose/chose breath/breathe principal/principle principals/principles compliment/complement complimentary/complementary
everyday/every_day setup/set_up apart/a_part manger/manager costumer/customer exited/excited quite/quiet of/off
definitely/defiantly weather/whether accept/except brake/break waist/waste sight/site peak/pique bare/bear
"""
"""Words that unedited text confuses so often that the teacher has learned the errors as well."""


@dataclass(frozen=True)
class LossWeights:
    distillation: float = 0.85
    """The teacher's fraction of each target distribution."""
    margin: float = 0.25
    """The weight of the logistic loss for each pair of a word and its neighbour."""
    margin_log_odds: float = 3.0
    regression: float = 0.05
    """The weight of the difference from the teacher's log-odds for each pair."""


@torch.compile(disable=DEVICE != "cuda", dynamic=False)
def compute_softmax_gradient(logits: Tensor, teacher_logits: Tensor, fraction: float, mask: Tensor) -> Tensor:
    """Returns the gradient of the log-normaliser terms, and of `fraction` of the teacher's cross-entropy."""
    log_normaliser = logits.float().logsumexp(1, keepdim=True)
    gradient = (logits - log_normaliser).exp() * (1 + 2 * NORMALISER_WEIGHT * log_normaliser)
    gradient = gradient - fraction * teacher_logits.float().softmax(1)
    return (gradient * mask).to(logits.dtype)


def compute_margin_loss(log_odds: Tensor, margin: float) -> Tensor:
    """A proper scoring rule that concentrates on log-odds near ±`margin`, where errors are flagged."""
    return functional.softplus(margin - log_odds) + math.exp(margin) * functional.softplus(-margin - log_odds)


class Objective:
    """Cross-entropy over the vocabulary, plus losses on the log-odds of each target against its neighbours."""

    def __init__(self, corpus: Corpus, weights: LossWeights) -> None:
        self.corpus, self.weights = corpus, weights
        word_sets = [entry.replace("_", " ").split("/") for entry in CORPUS_CONFUSIONS.split()]
        pairs = corpus.find_id_pairs([pair for words in word_sets for pair in itertools.permutations(words, 2)])
        self.is_corpus_confusion = torch.zeros_like(corpus.neighbours, dtype=torch.bool)
        for word, neighbour in pairs.tolist():
            self.is_corpus_confusion[word] |= corpus.neighbours[word] == neighbour

    def compute_pair_losses(self, targets: Tensor, scores: Tensor, teacher_scores: Tensor) -> Tensor:
        """`scores` is [position, 1 + neighbour], with the target first."""
        weights, log_odds = self.weights, scores[:, :1] - scores[:, 1:]
        target_losses = compute_margin_loss(log_odds, weights.margin_log_odds)
        expected = teacher_scores[:, :1] - teacher_scores[:, 1:]
        sharpening = SHARPENING_SLOPE * functional.softshrink(expected, SHARPENING_THRESHOLD)
        expected = expected + sharpening * self.is_corpus_confusion[targets]
        margin_losses = compute_margin_loss(-log_odds, weights.margin_log_odds).lerp(target_losses, expected.sigmoid())
        actual, expected = (MAX_REGRESSED_LOG_ODDS * (x / MAX_REGRESSED_LOG_ODDS).tanh() for x in (log_odds, expected))
        regression_losses = functional.smooth_l1_loss(actual, expected, reduction="none", beta=2.0)
        return weights.margin * margin_losses + weights.regression * regression_losses

    def compute_gradient(self, logits: Tensor, teacher_logits: Tensor, targets: Tensor) -> Tensor:
        """Returns the gradient of the mean loss over the rows of the detached `logits` whose target is a word."""
        mask = self.corpus.is_word[targets, None] / len(targets)
        fraction = self.weights.distillation
        neighbours = self.corpus.neighbours[targets]
        scored_ids = torch.cat([targets[:, None], neighbours], 1)
        scores = logits.gather(1, scored_ids).float().requires_grad_()
        teacher_scores = teacher_logits.gather(1, scored_ids).float()
        pair_losses = self.compute_pair_losses(targets, scores, teacher_scores) * (neighbours != BOUNDARY_ID)
        losses = pair_losses.sum(1, keepdim=True) - (1 - fraction) * scores[:, :1]
        (score_gradient,) = torch.autograd.grad((losses * mask).sum(), scores)
        gradient: Tensor = compute_softmax_gradient(logits, teacher_logits, fraction, mask)
        return gradient.scatter_add_(1, scored_ids, score_gradient.to(gradient.dtype))
