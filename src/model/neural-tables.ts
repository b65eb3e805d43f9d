// The neural context model as JSON values and typed arrays. docs/context-model.md describes the network.

/** An affine map: output[row] = scales[row] × dot(weights[row], input) + biases[row]. */
export interface MatrixTable {
  /** Row-major, with `scales.length` rows. */
  weights: Int8Array;
  scales: Float32Array;
  biases: Float32Array;
}

/** Rows are in PyTorch's gate order: input, forget, cell, output. */
export interface LstmTables {
  input: MatrixTable;
  /** The recurrent matrix is the product `recurrent` × `bottleneck`. The biases of both are zero. */
  bottleneck: MatrixTable;
  recurrent: MatrixTable;
}

/** A residual gated feed-forward layer. The first half of the rows of `up` gates the second half. */
export interface BlockTables {
  up: MatrixTable;
  down: MatrixTable;
}

export interface VocabularyTables {
  /** All tokens, concatenated in id order. */
  text: string;
  /** Token `id` is `text.slice(offsets[id], offsets[id + 1])`. */
  offsets: Uint32Array;
  /** A linear-probing hash table of ids + 1, with 0 for an empty slot. Its length is a power of two. */
  slots: Uint16Array;
}

export interface NeuralTables {
  vocabulary: VocabularyTables;
  /** The natural logarithm of each token's relative frequency in the training corpus. */
  logFrequencies: Float32Array;
  /** One row a token, shared by the input and the output layer. */
  embedding: MatrixTable;
  /** One row a shape: lower, title, upper, inner. */
  shapeEmbedding: Float32Array;
  left: LstmTables;
  right: LstmTables;
  merge: MatrixTable;
  blocks: BlockTables[];
  project: MatrixTable;
}
