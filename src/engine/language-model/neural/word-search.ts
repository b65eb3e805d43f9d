import type { MatrixTable } from '../../../model/neural-tables.ts';
import { type Kernel, type Matrix, PANEL_SIZE } from './kernel.ts';
import type { NeuralVocabulary } from './vocabulary.ts';

export interface ScoredWord {
  id: number;
  /** The same as `scoreWord`, to within 0.01. */
  score: number;
}

/** Returns the rows `ids` of `table`, then as many rows with the lowest score as fill the last panel. */
function gatherRows({ weights, scales, biases }: MatrixTable, ids: readonly number[]): MatrixTable {
  const columnCount = weights.length / scales.length;
  const rowCount = Math.ceil(ids.length / PANEL_SIZE) * PANEL_SIZE;
  const rows = {
    weights: new Int8Array(rowCount * columnCount),
    scales: new Float32Array(rowCount),
    biases: new Float32Array(rowCount).fill(-Infinity),
  };
  for (const [row, id] of ids.entries()) {
    rows.weights.set(weights.subarray(id * columnCount, (id + 1) * columnCount), row * columnCount);
    rows.scales[row] = scales[id];
    rows.biases[row] = biases[id];
  }
  return rows;
}

/** Exhaustive maximum inner product search over the frequent tokens that have a given initial. */
export class WordSearch {
  readonly #kernel: Kernel;
  readonly #table: MatrixTable;
  readonly #idsByInitial: Map<string, number[]>;
  readonly #matrices = new Map<string, Matrix>();
  readonly #query: Float32Array;
  readonly #scores: Float32Array;
  readonly #rows: Int32Array;

  /** The first `tokenCount` rows of `table` are searched, which are the most frequent tokens. */
  constructor(kernel: Kernel, table: MatrixTable, vocabulary: NeuralVocabulary, tokenCount: number) {
    this.#kernel = kernel;
    this.#table = table;
    this.#idsByInitial = Map.groupBy(Array(tokenCount).keys(), (id) => vocabulary.getInitial(id));
    this.#query = kernel.allocateFloats(table.weights.length / table.scales.length);
    this.#scores = kernel.allocateFloats(tokenCount + PANEL_SIZE);
    this.#rows = kernel.allocateIntegers(tokenCount);
  }

  findTopWords(query: Float32Array, initial: string, maxCount: number): ScoredWord[] {
    const [kernel, scores, rows] = [this.#kernel, this.#scores, this.#rows];
    const ids = this.#idsByInitial.get(initial) ?? [];
    const count = Math.min(maxCount, ids.length);
    if (!(count >= 1)) return [];
    const matrix = this.#matrices.get(initial) ?? kernel.loadMatrix(gatherRows(this.#table, ids));
    this.#matrices.set(initial, matrix);
    this.#query.set(query);
    kernel.multiplyMatrix(matrix, this.#query, matrix.biases, scores);
    kernel.exports.selectTopScores(scores.byteOffset, matrix.rowCount, count, rows.byteOffset);
    const words: ScoredWord[] = [];
    for (let rank = 0; rank < count; rank++) words.push({ id: ids[rows[rank]], score: scores[rows[rank]] });
    return words;
  }
}
