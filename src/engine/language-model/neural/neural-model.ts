import type { NeuralTables } from '../../../model/neural-tables.ts';

import { Embedding } from './embedding.ts';

import { Head, MAX_BATCH_SIZE } from './head.ts';
import { countMatrixBytes, Kernel } from './kernel.ts';
import { Lstm, type TokenSequence } from './lstm.ts';
import { NeuralVocabulary } from './vocabulary.ts';
import { type ScoredWord, WordSearch } from './word-search.ts';

/** Token indexes, with `end` exclusive. An empty span is the gap before token `start`. */
export interface TokenSpan {
  start: number;
  end: number;
}

const DEFAULT_SEARCH_SIZE = 16_384;

/** Predicts a word from the tokens on both sides of it. docs/context-model.md describes the network. */
export class NeuralModel extends NeuralVocabulary {
  readonly #embedding: Embedding;
  readonly #left: Lstm;
  readonly #right: Lstm;
  readonly #head: Head;
  readonly #createSearch: () => WordSearch;
  #search: WordSearch | undefined;
  readonly #logFrequencies: Float32Array;

  /** `findTopWords` chooses among the `searchSize` most frequent tokens. */
  constructor(tables: NeuralTables, searchSize: number = DEFAULT_SEARCH_SIZE) {
    super(tables.vocabulary);
    const { left, right, merge, blocks, project, embedding } = tables;
    const matrices = [...Object.values(left), ...Object.values(right), merge, project, embedding];
    matrices.push(...blocks.flatMap(({ up, down }) => [up, down]));
    const kernel = new Kernel(matrices.reduce((total, matrix) => total + countMatrixBytes(matrix), 0));
    this.#embedding = new Embedding(tables);
    this.#left = new Lstm(kernel, this.#embedding, left, false);
    this.#right = new Lstm(kernel, this.#embedding, right, true);
    this.#head = new Head(kernel, tables);
    this.#createSearch = (): WordSearch =>
      new WordSearch(kernel, embedding, this, Math.min(searchSize, embedding.scales.length));
    this.#logFrequencies = tables.logFrequencies;
  }

  /** Returns the natural logarithm of the token's relative frequency in the training corpus. */
  getLogFrequency(id: number): number {
    return this.#logFrequencies[id];
  }

  /**
   * Returns for each span the query that predicts one word in its position. It does not depend on the span's tokens.
   * Spans in text order share the most work.
   */
  computeQueries(tokens: TokenSequence, spans: readonly TokenSpan[]): Float32Array[] {
    const tokenCount = tokens.ids.length;
    const leftCounts: number[] = [];
    const rightCounts: number[] = [];
    for (const { start, end } of spans) {
      if (!(start >= 0 && start <= end && end <= tokenCount)) {
        throw new RangeError(`Span [${start}, ${end}) is outside a sentence with tokenCount=${tokenCount}`);
      }
      leftCounts.push(start);
      rightCounts.push(tokenCount - end);
    }
    const queries: Float32Array[] = [];
    for (let first = 0; first < spans.length; first += MAX_BATCH_SIZE) {
      const last = Math.min(spans.length, first + MAX_BATCH_SIZE);
      this.#left.computeStates(tokens, leftCounts.slice(first, last), this.#head.contexts);
      this.#right.computeStates(tokens, rightCounts.slice(first, last), this.#head.contexts);
      for (let index = first; index < last; index++) queries.push(this.#head.computeQuery(index - first));
    }
    return queries;
  }

  /** Returns approximately ln P(word | context) for a word, phrase or word class: training keeps the softmax normaliser near 1. */
  scoreWord(query: Float32Array, id: number): number {
    return this.#embedding.scoreWord(query, id);
  }

  /** Returns the most probable frequent words and phrases that start with `initial`, best first. */
  findTopWords(query: Float32Array, initial: string, maxCount: number): ScoredWord[] {
    this.#search ??= this.#createSearch();
    return this.#search.findTopWords(query, initial, maxCount);
  }
}
