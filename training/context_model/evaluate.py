"""Measures weights files on the exported development sentences, over the words that all their vocabularies share."""

import argparse
import itertools
import json
from pathlib import Path
from typing import NotRequired, TypedDict

import torch
from torch import Tensor

from .corpus import DEVICE, Corpus, read_corpus
from .network import Network
from .tokens import BOUNDARY_ID
from .weights import load_weights

BATCH_SIZE = 64
FALSE_ALARMS_PER_1000 = (1, 5)


class Token(TypedDict):
    """`EvaluationToken` of src/train/neural/evaluation-sentences.ts."""

    key: str
    typed: NotRequired[str]
    shape: int
    classId: int
    isClean: bool


def score_tokens(
    network: Network, ids: dict[str, int], sentences: list[list[Token]], candidates: dict[str, list[int]]
) -> tuple[list[Token], Tensor]:
    """Returns the tokens, and for each the log-probabilities of the typed key and then of its key's `candidates`."""
    tokens, scores = list[Token](), []
    padding = [BOUNDARY_ID] * len(next(iter(candidates.values())))
    for _, group in itertools.groupby(sorted(sentences, key=len), len):
        for batch in itertools.batched(group, BATCH_SIZE):
            rows = [[(ids.get(token["key"], token["classId"]), token["shape"]) for token in row] for row in batch]
            queries = network.compute_sentence_queries(*torch.tensor(rows, device=DEVICE).unbind(-1)).flatten(0, 1)
            batch_tokens = list(itertools.chain(*batch))
            columns = [
                [ids.get(token.get("typed", ""), BOUNDARY_ID), *candidates.get(token["key"], padding)]
                for token in batch_tokens
            ]
            scored_ids = torch.tensor(columns, device=DEVICE)
            log_probabilities = network.compute_logits(queries).log_softmax(1).gather(1, scored_ids)
            scores.append(log_probabilities.masked_fill(scored_ids == BOUNDARY_ID, -torch.inf))
            tokens += batch_tokens
    return tokens, torch.cat(scores)


@torch.no_grad()
def evaluate_network(
    network: Network, vocabulary: list[str], words: set[str], corpus: Corpus, sentences: list[list[Token]]
) -> dict[str, float]:
    ids = {word: index for index, word in enumerate(vocabulary)}
    shared_ids = [ids[word] if word in words else BOUNDARY_ID for word in corpus.vocabulary]
    candidates = {
        word: [ids[word], *(shared_ids[neighbour] for neighbour in row)]
        for word, row in zip(corpus.vocabulary, corpus.neighbours.tolist(), strict=True)
        if word in words
    }
    tokens, scores = score_tokens(network.to(DEVICE).eval(), ids, sentences, candidates)
    clean = scores[[index for index, token in enumerate(tokens) if token["isClean"] and token["key"] in words]]
    errors = scores[[index for index, token in enumerate(tokens) if {token.get("typed"), token["key"]} <= words]]
    error_log_odds, clean_log_odds = errors[:, 1] - errors[:, 0], clean[:, 1:2] - clean[:, 2:]
    alarm_log_odds = -clean_log_odds.amin(1)
    metrics = {
        "clean words": torch.tensor(len(clean)),
        "cross-entropy": -clean[:, 1].mean(),
        "% above all neighbours": 100 * (alarm_log_odds < 0).float().mean(),
        "real-word errors": torch.tensor(len(errors)),
        "% intended above typed": 100 * (error_log_odds > 0).float().mean(),
    }
    synthetic_log_odds = clean_log_odds[:, 0][clean_log_odds[:, 0].isfinite()]
    for rate in FALSE_ALARMS_PER_1000:
        threshold = alarm_log_odds.topk(1 + rate * len(clean) // 1000).values[-1]
        metrics[f"% real found at {rate}"] = 100 * (error_log_odds > threshold).float().mean()
        metrics[f"% synthetic found at {rate}"] = 100 * (synthetic_log_odds > threshold).float().mean()
    return {name: round(value.item(), 3) for name, value in metrics.items()}


def print_evaluation(corpus_directory: Path, weights_paths: list[Path]) -> None:
    corpus = read_corpus(corpus_directory)
    sentences = json.loads((corpus_directory / "evaluation.json").read_bytes())
    models = {path: load_weights(path) for path in weights_paths}
    words = {word for word in corpus.vocabulary if word[0].isalpha()}
    words = words.intersection(*(vocabulary for _, vocabulary in models.values()))
    for path, (network, vocabulary) in models.items():
        print(path, json.dumps(evaluate_network(network, vocabulary, words, corpus, sentences)), flush=True)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpus_directory", type=Path)
    parser.add_argument("weights_paths", type=Path, nargs="+")
    print_evaluation(**vars(parser.parse_args()))
