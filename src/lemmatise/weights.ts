import { TAGS } from './types.ts';

/** A feature's row has a weight for each part of speech, then one that all of them share. */
export const ROW_LENGTH = TAGS.length + 1;
export const WEIGHT_STEP = 1 / 24;

export interface StoredWeights {
  features: Int32Array;
  /** In steps of WEIGHT_STEP. */
  rows: Int8Array;
  /** For each part of speech, the weight of each that may follow. */
  transitions: Float32Array;
}

export class Weights {
  /** The offset of each feature's row in `rows`. */
  readonly rowOffsets = new Map<number, number>();
  readonly rows: Float32Array;
  readonly transitions: Float32Array;

  constructor(rows: Float32Array, transitions: Float32Array) {
    this.rows = rows;
    this.transitions = transitions;
  }

  static fromStored({ features, rows, transitions }: StoredWeights): Weights {
    const weights = new Weights(
      new Float32Array(rows).map((steps) => steps * WEIGHT_STEP),
      transitions,
    );
    for (let row = 0; row < features.length; row++) weights.rowOffsets.set(features[row], row * ROW_LENGTH);
    return weights;
  }

  /** Adds the features' score for each part of speech to `scores`. */
  addScores(features: number[], scores: number[]): number[] {
    const { rows } = this;
    for (const feature of features) {
      const offset = this.rowOffsets.get(feature);
      if (offset === undefined) continue;
      const sharedWeight = rows[offset + ROW_LENGTH - 1];
      for (let tag = 0; tag < ROW_LENGTH - 1; tag++) scores[tag] += rows[offset + tag] + sharedWeight;
    }
    return scores;
  }
}
