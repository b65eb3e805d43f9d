"""The training loop of the network."""

import time
from dataclasses import dataclass

import torch
from torch import nn

from .augmentation import ROW_MARGIN, generate_batches
from .corpus import DEVICE, Corpus
from .loss import Objective
from .muon import Muon
from .network import Architecture, Network
from .sampled_loss import compute_sampled_loss
from .teacher import TeacherLabels

WORD_FRACTION = 0.8
"""About this fraction of a batch's positions hold words. The head runs on a fixed number of them, words first."""
WARM_UP_STEPS = 100
REPORT_INTERVAL = 250


@dataclass(frozen=True)
class Schedule:
    seconds: float
    row_count: int = 768 if DEVICE == "cuda" else 128
    learning_rate: float = 5e-3 if DEVICE == "cuda" else 1e-3
    weight_decay: float = 0.02


def create_network(architecture: Architecture, corpus: Corpus, labels: TeacherLabels | None) -> Network:
    """Starts the word vectors from the principal components of the teacher's, where there is one."""
    network = Network(architecture, len(corpus.vocabulary))
    network.to(DEVICE)
    vectors = network.embedding.weight.detach()
    if labels:
        vectors = torch.pca_lowrank(labels.weights.float(), architecture.embedding_size, niter=4)[0]
    network.embedding.weight.data = (0.15 * vectors / vectors.std()).contiguous()
    network.word_bias.data = corpus.log_frequency.clone()
    return network


def create_optimizers(network: Network, weight_decay: float) -> list[torch.optim.Optimizer]:
    parameters = dict(network.named_parameters())
    embedding = parameters.pop("embedding.weight")
    matrices = [value for name, value in parameters.items() if "weight" in name]
    biases = [value for name, value in parameters.items() if "weight" not in name]
    groups = [{"params": [embedding], "weight_decay": weight_decay}, {"params": biases, "weight_decay": 0.0}]
    return [
        torch.optim.AdamW(groups, betas=(0.9, 0.99), fused=True),
        Muon(matrices, weight_decay),
    ]


def train_network(network: Network, schedule: Schedule, objective: Objective, labels: TeacherLabels | None) -> None:
    corpus, optimizers = objective.corpus, create_optimizers(network.train(), schedule.weight_decay)
    start = time.monotonic()
    for step, batch in enumerate(generate_batches(corpus, schedule.row_count)):
        if (progress := (time.monotonic() - start) / schedule.seconds) >= 1:
            break
        positions = batch.positions[:, ROW_MARGIN:-ROW_MARGIN].flatten()
        order = corpus.is_word[corpus.ids[positions]].byte().argsort(descending=True, stable=True)
        selected = order[: int(WORD_FRACTION * len(order))]
        targets = corpus.ids[positions[selected]]
        is_word = corpus.is_word[targets]
        contexts = network.encode_contexts(batch.ids, batch.shapes)[:, ROW_MARGIN - 1 : 1 - ROW_MARGIN]
        contexts = contexts.flatten(0, 1).index_select(0, selected)
        if labels:
            with torch.autocast(DEVICE, torch.bfloat16, enabled=DEVICE == "cuda"):
                logits = network.compute_logits(network.compute_queries(contexts))
            teacher_logits = labels.compute_logits(positions[selected])
            logits.backward(objective.compute_gradient(logits.detach(), teacher_logits, targets))
        else:
            queries = network.compute_queries(contexts[is_word])
            compute_sampled_loss(network, corpus, queries, targets[is_word]).backward()
        nn.utils.clip_grad_norm_(network.parameters(), 1.0)
        for optimizer in optimizers:
            for group in optimizer.param_groups:
                group["lr"] = schedule.learning_rate * min((step + 1) / WARM_UP_STEPS, 1, 1.25 * (1 - progress))
            optimizer.step()
            optimizer.zero_grad()
        if step % REPORT_INTERVAL == 0:
            with torch.no_grad():
                logits = network.compute_logits(network.compute_queries(contexts[is_word]))
            cross_entropy = nn.functional.cross_entropy(logits, targets[is_word])
            print(f"step={step} progress={progress:.2f} cross_entropy={cross_entropy:.3f}", flush=True)
