import type { LstmTables } from '../../../model/neural-tables.ts';
import type { Shape } from '../../../text/case.ts';
import type { Embedding } from './embedding.ts';
import type { Kernel, Matrix } from './kernel.ts';
import { BOUNDARY_ID } from './vocabulary.ts';

export interface TokenSequence {
  /** From `getTokenId`. */
  ids: ArrayLike<number>;
  shapes: ArrayLike<Shape>;
}

/**
 * A state reads at least `MIN_CONTEXT` tokens, where the sentence has them, and starts at a multiple of `WINDOW_STRIDE`,
 * so that nearby positions share their steps and no result depends on the order of requests.
 */
const MIN_CONTEXT = 4;
const WINDOW_STRIDE = 4;
/** The input products of this many of the most frequent tokens are cached. They are over half of any text. */
const CACHED_TOKEN_COUNT = 256;

/** One direction of the encoder. */
export class Lstm {
  readonly #size: number;
  readonly #kernel: Kernel;
  readonly #embedding: Embedding;
  readonly #isReversed: boolean;
  readonly #input: Matrix;
  readonly #bottleneck: Matrix;
  readonly #recurrent: Matrix;
  readonly #inputVector: Float32Array;
  readonly #inputProducts = new Array<Float32Array | undefined>(CACHED_TOKEN_COUNT);
  readonly #bottleneckVector: Float32Array;
  readonly #gates: Float32Array;
  /** Hidden values, then cell values. */
  readonly #state: Float32Array;
  readonly #hidden: Float32Array;
  readonly #boundaryState: Float32Array;

  constructor(kernel: Kernel, embedding: Embedding, tables: LstmTables, isReversed: boolean) {
    this.#kernel = kernel;
    this.#embedding = embedding;
    this.#isReversed = isReversed;
    this.#input = kernel.loadMatrix(tables.input);
    this.#bottleneck = kernel.loadMatrix(tables.bottleneck);
    this.#recurrent = kernel.loadMatrix(tables.recurrent);
    this.#size = this.#bottleneck.columnCount;
    this.#inputVector = kernel.allocateFloats(embedding.size);
    this.#bottleneckVector = kernel.allocateFloats(this.#bottleneck.rowCount);
    this.#gates = kernel.allocateFloats(4 * this.#size);
    this.#state = kernel.allocateFloats(2 * this.#size).fill(0);
    this.#hidden = this.#state.subarray(0, this.#size);
    this.#readToken(BOUNDARY_ID, 'lower', true);
    this.#boundaryState = this.#state.slice();
  }

  /** Writes into this direction's half of each of `contexts` the hidden values after that many of `tokenCounts`. */
  computeStates(
    { ids, shapes }: TokenSequence,
    tokenCounts: readonly number[],
    contexts: readonly Float32Array[],
  ): void {
    let windowStart = -1;
    let readCount = 0;
    for (let rank = 0; rank < tokenCounts.length; rank++) {
      const request = this.#isReversed ? tokenCounts.length - 1 - rank : rank;
      const tokenCount = tokenCounts[request];
      const start = WINDOW_STRIDE * Math.max(0, Math.floor((tokenCount - MIN_CONTEXT) / WINDOW_STRIDE));
      if (start !== windowStart || readCount > tokenCount) {
        windowStart = readCount = start;
        if (start === 0) this.#state.set(this.#boundaryState);
        else this.#state.fill(0);
      }
      for (; readCount < tokenCount; readCount++) {
        const index = this.#isReversed ? ids.length - 1 - readCount : readCount;
        this.#readToken(ids[index], shapes[index], start > 0 && readCount === start);
      }
      contexts[request].set(this.#hidden, this.#isReversed ? this.#size : 0);
    }
  }

  #readToken(id: number, shape: Shape, isStateZero: boolean): void {
    const kernel = this.#kernel;
    let gates = this.#multiplyInput(id, shape);
    if (!isStateZero) {
      kernel.multiplyMatrix(this.#bottleneck, this.#hidden, this.#bottleneck.biases, this.#bottleneckVector);
      kernel.multiplyMatrix(this.#recurrent, this.#bottleneckVector, gates, this.#gates);
      gates = this.#gates;
    }
    kernel.exports.updateLstmState(gates.byteOffset, this.#state.byteOffset, this.#size);
  }

  #multiplyInput(id: number, shape: Shape): Float32Array {
    const isCacheable = id < CACHED_TOKEN_COUNT && shape === 'lower';
    let product = isCacheable ? this.#inputProducts[id] : undefined;
    if (product) return product;
    product = isCacheable ? this.#kernel.allocateFloats(4 * this.#size) : this.#gates;
    if (isCacheable) this.#inputProducts[id] = product;
    this.#embedding.writeInput(id, shape, this.#inputVector);
    this.#kernel.multiplyMatrix(this.#input, this.#inputVector, this.#input.biases, product);
    return product;
  }
}
