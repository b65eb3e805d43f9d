import type { RankerTables } from '../../model/tables.ts';
import { CANDIDATE_FEATURE_NAMES, type PositionFeatures, TOKEN_FEATURE_NAMES } from './feature-extractor.ts';

const TOKEN_FEATURE_COUNT = TOKEN_FEATURE_NAMES.length;
const CANDIDATE_FEATURE_COUNT = CANDIDATE_FEATURE_NAMES.length;
const MAX_SCORE = 50;
const UNIT_BLOCK_SIZE = 4;

/** Returns whether the engine still has every feature that `tables` was fitted on. */
export function isSupportedRanker({ tokenFeatures, candidateFeatures }: RankerTables): boolean {
  return (
    tokenFeatures.every((name) => TOKEN_FEATURE_NAMES.includes(name)) &&
    candidateFeatures.every((name) => CANDIDATE_FEATURE_NAMES.includes(name))
  );
}

/** A network with one ReLU layer that gives the log-odds of each hypothesis against the typed word. */
export class Ranker {
  readonly unitCount: number;
  /** In the engine's feature order; zero for a feature that the model was not fitted on. */
  readonly hiddenWeights: Float32Array;
  readonly outputWeights: Float32Array;
  readonly linearWeights = new Float32Array(CANDIDATE_FEATURE_COUNT);
  private readonly tokenSums: Float32Array;
  private readonly sums: Float32Array;
  private readonly activeStarts = new Int32Array(TOKEN_FEATURE_COUNT + CANDIDATE_FEATURE_COUNT);
  private readonly activeValues = new Float64Array(TOKEN_FEATURE_COUNT + CANDIDATE_FEATURE_COUNT);

  constructor({ tokenFeatures, candidateFeatures, hiddenWeights, outputWeights, linearWeights }: RankerTables) {
    const unitCount = outputWeights.length;
    this.unitCount = unitCount;
    this.outputWeights = outputWeights.slice();
    this.hiddenWeights = new Float32Array((TOKEN_FEATURE_COUNT + CANDIDATE_FEATURE_COUNT) * unitCount);
    this.tokenSums = new Float32Array(unitCount);
    this.sums = new Float32Array(unitCount);
    const candidateIndices = candidateFeatures.map((name) => CANDIDATE_FEATURE_NAMES.indexOf(name));
    const rows = [
      ...tokenFeatures.map((name) => TOKEN_FEATURE_NAMES.indexOf(name)),
      ...candidateIndices.map((index) => TOKEN_FEATURE_COUNT + index),
    ];
    for (const [storedRow, row] of rows.entries()) {
      this.hiddenWeights.set(
        hiddenWeights.subarray(storedRow * unitCount, (storedRow + 1) * unitCount),
        row * unitCount,
      );
    }
    for (const [storedIndex, index] of candidateIndices.entries())
      this.linearWeights[index] = linearWeights[storedIndex];
  }

  /** If given, `activations` receives the hidden units' inputs for each hypothesis, for back-propagation. */
  scoreHypotheses({ values, scoreOffsets }: PositionFeatures, activations?: Float32Array): number[] {
    const { unitCount, outputWeights, linearWeights, tokenSums, sums } = this;
    tokenSums.fill(0);
    this.accumulateRows(tokenSums, values, 0, 0, TOKEN_FEATURE_COUNT);
    const scores: number[] = [];
    for (let hypothesis = 0; hypothesis < scoreOffsets.length; hypothesis++) {
      const offset = TOKEN_FEATURE_COUNT + hypothesis * CANDIDATE_FEATURE_COUNT;
      sums.set(tokenSums);
      this.accumulateRows(sums, values, offset, TOKEN_FEATURE_COUNT, CANDIDATE_FEATURE_COUNT);
      let score = scoreOffsets[hypothesis];
      for (let index = 0; index < CANDIDATE_FEATURE_COUNT; index++)
        score += linearWeights[index] * values[offset + index];
      for (let unit = 0; unit < unitCount; unit++) if (sums[unit] > 0) score += sums[unit] * outputWeights[unit];
      activations?.set(sums, hypothesis * unitCount);
      scores.push(Math.min(MAX_SCORE, score));
    }
    return scores;
  }

  /** Most features are zero, so only the others' rows are added, for four units at a time. */
  private accumulateRows(
    sums: Float32Array,
    values: Float32Array,
    offset: number,
    firstRow: number,
    rowCount: number,
  ): void {
    const { unitCount, hiddenWeights, activeStarts, activeValues } = this;
    let activeCount = 0;
    for (let row = 0; row < rowCount; row++) {
      activeStarts[activeCount] = (firstRow + row) * unitCount;
      activeValues[activeCount] = values[offset + row];
      activeCount += +(values[offset + row] !== 0);
    }
    for (let unit = 0; unit < unitCount; unit += UNIT_BLOCK_SIZE) {
      let sum0 = 0;
      let sum1 = 0;
      let sum2 = 0;
      let sum3 = 0;
      for (let active = 0; active < activeCount; active++) {
        const value = activeValues[active];
        const start = activeStarts[active] + unit;
        sum0 += value * hiddenWeights[start];
        sum1 += value * hiddenWeights[start + 1];
        sum2 += value * hiddenWeights[start + 2];
        sum3 += value * hiddenWeights[start + 3];
      }
      sums[unit] += sum0;
      sums[unit + 1] += sum1;
      sums[unit + 2] += sum2;
      sums[unit + 3] += sum3;
    }
  }
}
