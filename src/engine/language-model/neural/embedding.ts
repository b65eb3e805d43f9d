import type { MatrixTable, NeuralTables } from '../../../model/neural-tables.ts';
import type { Shape } from '../../../text/case.ts';
import { SHAPES } from './vocabulary.ts';

const RMS_EPSILON = 1e-5;

/** The token vectors, read in place: only single rows are needed, so they are not copied into the kernel. */
export class Embedding {
  readonly size: number;
  readonly #table: MatrixTable;
  readonly #shapeVectors: Float32Array;

  constructor({ embedding, shapeEmbedding }: NeuralTables) {
    this.#table = embedding;
    this.#shapeVectors = shapeEmbedding;
    this.size = shapeEmbedding.length / SHAPES.length;
  }

  writeInput(id: number, shape: Shape, output: Float32Array): void {
    const { size } = this;
    const { weights, scales } = this.#table;
    const shapeVectors = this.#shapeVectors;
    const shapeStart = SHAPES.indexOf(shape) * size;
    const start = id * size;
    let squareSum = 0;
    for (let column = 0; column < size; column++) squareSum += weights[start + column] * weights[start + column];
    const factor = scales[id] / Math.sqrt((scales[id] ** 2 * squareSum) / size + RMS_EPSILON);
    for (let column = 0; column < size; column++) {
      output[column] = weights[start + column] * factor + shapeVectors[shapeStart + column];
    }
  }

  scoreWord(query: Float32Array, id: number): number {
    const { size } = this;
    const { weights, scales, biases } = this.#table;
    const start = id * size;
    let sum = 0;
    for (let column = 0; column < size; column++) sum += weights[start + column] * query[column];
    return sum * scales[id] + biases[id];
  }
}
