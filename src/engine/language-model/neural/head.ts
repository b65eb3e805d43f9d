import type { NeuralTables } from '../../../model/neural-tables.ts';
import type { Kernel, Matrix } from './kernel.ts';

export const MAX_BATCH_SIZE = 16;

/** The feed-forward layers that map a position's context to its query vector. */
export class Head {
  /** `MAX_BATCH_SIZE` inputs, each the left LSTM's hidden values and then the right one's. */
  readonly contexts: Float32Array[];
  readonly #kernel: Kernel;
  readonly #merge: Matrix;
  readonly #blocks: { up: Matrix; down: Matrix }[];
  readonly #project: Matrix;
  readonly #residuals: Float32Array;
  readonly #activations: Float32Array;

  constructor(kernel: Kernel, { merge, blocks, project }: NeuralTables) {
    this.#kernel = kernel;
    this.#merge = kernel.loadMatrix(merge);
    this.#blocks = blocks.map(({ up, down }) => ({ up: kernel.loadMatrix(up), down: kernel.loadMatrix(down) }));
    this.#project = kernel.loadMatrix(project);
    this.contexts = Array.from({ length: MAX_BATCH_SIZE }, () => kernel.allocateFloats(this.#merge.columnCount));
    this.#residuals = kernel.allocateFloats(this.#merge.rowCount);
    const rowCounts = [this.#project.rowCount, ...this.#blocks.map(({ up }) => up.rowCount)];
    this.#activations = kernel.allocateFloats(Math.max(...rowCounts));
  }

  computeQuery(contextIndex: number): Float32Array {
    const kernel = this.#kernel;
    const residuals = this.#residuals;
    const activations = this.#activations;
    kernel.multiplyMatrix(this.#merge, this.contexts[contextIndex], this.#merge.biases, residuals);
    for (const { up, down } of this.#blocks) {
      kernel.multiplyMatrix(up, residuals, up.biases, activations, true);
      kernel.exports.applyGates(activations.byteOffset, down.columnCount);
      kernel.exports.addVector(down.biases.byteOffset, residuals.byteOffset, down.rowCount);
      kernel.multiplyMatrix(down, activations, residuals, residuals);
    }
    kernel.multiplyMatrix(this.#project, residuals, this.#project.biases, activations, true);
    return activations.slice(0, this.#project.rowCount);
  }
}
