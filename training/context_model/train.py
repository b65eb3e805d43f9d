"""Trains the weights on an exported corpus: with a teacher on a GPU, and without one on the processor."""

import argparse
from pathlib import Path

import torch

from .corpus import DEVICE, read_corpus
from .evaluate import print_evaluation
from .loss import LossWeights, Objective
from .network import Architecture
from .student import Schedule, create_network, train_network
from .teacher import Teacher, label_corpus, train_teacher
from .weights import load_weights, save_weights


def train_weights(
    corpus_directory: Path,
    output_path: Path,
    initial_weights: Path | None,
    seconds: float,
    teacher_name: str,
    teacher_seconds: float,
) -> None:
    torch.manual_seed(1)
    corpus, labels = read_corpus(corpus_directory), None
    if teacher_seconds > 0:
        teacher = Teacher(teacher_name, corpus)
        train_teacher(teacher, teacher_seconds)
        labels = label_corpus(teacher)
    if initial_weights:
        network, vocabulary = load_weights(initial_weights)
        if vocabulary != corpus.vocabulary:
            raise ValueError(f"initial_weights={initial_weights} has another vocabulary than the corpus")
        network.to(DEVICE)
    else:
        network = create_network(Architecture(), corpus, labels)
    train_network(network, Schedule(seconds), Objective(corpus, LossWeights()), labels)
    save_weights(network, corpus.vocabulary, corpus.log_frequency, output_path)
    print_evaluation(corpus_directory, [output_path])


if __name__ == "__main__":
    has_gpu = DEVICE == "cuda"
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpus_directory", type=Path)
    parser.add_argument("output_path", type=Path)
    parser.add_argument("--initial-weights", type=Path, help="a weights file to continue from")
    parser.add_argument("--seconds", type=float, default=600 if has_gpu else 12 * 3600, help="training time")
    parser.add_argument("--teacher-name", default="FacebookAI/roberta-base", help="a model name or directory")
    parser.add_argument("--teacher-seconds", type=float, default=120 if has_gpu else 0, help="0 disables the teacher")
    train_weights(**vars(parser.parse_args()))
