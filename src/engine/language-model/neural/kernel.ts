import type { MatrixTable } from '../../../model/neural-tables.ts';
import { KERNEL_BYTES } from './kernel-bytes.generated.ts';

/** A matrix has a multiple of this many rows and columns. */
export const PANEL_SIZE = 16;
const MAX_COLUMN_COUNT = 2048;
const ALIGNMENT = 64;
const PAGE_SIZE = 2 ** 16;
/** The memory is allocated once, since growth would detach its views. Untouched pages take no physical memory. */
const BUFFER_BYTES = 2 ** 23;

/** The exports of assembly/kernel.ts. */
interface KernelExports {
  multiplyMatrix(
    matrix: number,
    rowCount: number,
    columnCount: number,
    input: number,
    addends: number,
    outputs: number,
    scratch: number,
    isNormalised: boolean,
  ): void;
  packWeights(source: number, rowCount: number, columnCount: number, target: number): void;
  addVector(addends: number, target: number, size: number): void;
  updateLstmState(gates: number, state: number, size: number): void;
  applyGates(vectors: number, size: number): void;
  selectTopScores(scores: number, size: number, count: number, indexes: number): void;
}

/** A matrix in the kernel's memory. */
export interface Matrix {
  pointer: number;
  rowCount: number;
  columnCount: number;
  biases: Float32Array;
}

export function countMatrixBytes({ weights, scales, biases }: MatrixTable): number {
  return weights.byteLength + scales.byteLength + biases.byteLength;
}

/** An instance of the SIMD kernel, with a bump allocator over its memory. */
export class Kernel {
  readonly exports: KernelExports;
  readonly #buffer: ArrayBuffer;
  readonly #scratch: number;
  #freeOffset = 0;

  /** `matrixBytes` is the total of `countMatrixBytes` over the matrices that will be loaded. */
  constructor(matrixBytes: number) {
    const pageCount = Math.ceil((matrixBytes + BUFFER_BYTES) / PAGE_SIZE);
    const memory = new WebAssembly.Memory({ initial: pageCount, maximum: pageCount });
    const instance = new WebAssembly.Instance(new WebAssembly.Module(KERNEL_BYTES), { env: { memory } });
    this.exports = instance.exports as unknown as KernelExports;
    this.#buffer = memory.buffer;
    this.#scratch = this.#allocateBytes(2 * MAX_COLUMN_COUNT);
  }

  /** The values are not initialised. */
  allocateFloats(length: number): Float32Array {
    return new Float32Array(this.#buffer, this.#allocateBytes(4 * length), length);
  }

  allocateIntegers(length: number): Int32Array {
    return new Int32Array(this.#buffer, this.#allocateBytes(4 * length), length);
  }

  loadMatrix(table: MatrixTable): Matrix {
    const { weights, scales } = table;
    const rowCount = scales.length;
    const columnCount = weights.length / rowCount;
    if (rowCount % PANEL_SIZE !== 0 || columnCount % PANEL_SIZE !== 0 || columnCount > MAX_COLUMN_COUNT) {
      throw new RangeError(
        `rowCount=${rowCount} and columnCount=${columnCount} must be multiples of ${PANEL_SIZE}, the latter up to ${MAX_COLUMN_COUNT}`,
      );
    }
    const pointer = this.#allocateBytes(countMatrixBytes(table));
    // The free memory holds the unpacked weights for the moment.
    const unpacked = new Int8Array(this.#buffer, this.#freeOffset, weights.length);
    unpacked.set(weights);
    this.exports.packWeights(unpacked.byteOffset, rowCount, columnCount, pointer);
    new Float32Array(this.#buffer, pointer + weights.length, rowCount).set(scales);
    const biases = new Float32Array(this.#buffer, pointer + weights.length + scales.byteLength, rowCount);
    biases.set(table.biases);
    return { pointer, rowCount, columnCount, biases };
  }

  /**
   * Stores `matrix` × `input` + `addends` in `outputs`. The arrays come from `allocateFloats`. With `isNormalised`, the
   * input is first divided by its root mean square.
   */
  multiplyMatrix(
    { pointer, rowCount, columnCount }: Matrix,
    input: Float32Array,
    addends: Float32Array,
    outputs: Float32Array,
    isNormalised = false,
  ): void {
    this.exports.multiplyMatrix(
      pointer,
      rowCount,
      columnCount,
      input.byteOffset,
      addends.byteOffset,
      outputs.byteOffset,
      this.#scratch,
      isNormalised,
    );
  }

  #allocateBytes(size: number): number {
    const offset = this.#freeOffset;
    this.#freeOffset += Math.ceil(size / ALIGNMENT) * ALIGNMENT;
    return offset;
  }
}
