// Fits the ranker with AdamW on a softmax over each position's hypotheses, in which the typed word scores 0.
import { CANDIDATE_FEATURE_NAMES, TOKEN_FEATURE_NAMES } from '../../engine/ranking/feature-extractor.ts';
import { Ranker } from '../../engine/ranking/ranker.ts';
import type { RankerTables } from '../../model/tables.ts';
import type { Random } from '../random.ts';
import type { RankerExample } from './examples.ts';

export interface Schedule {
  epochCount: number;
  learningRate: number;
}

type Parameters = Pick<RankerTables, 'hiddenWeights' | 'outputWeights' | 'linearWeights'>;

const PARAMETER_NAMES = ['hiddenWeights', 'outputWeights', 'linearWeights'] as const;
const TOKEN_FEATURE_COUNT = TOKEN_FEATURE_NAMES.length;
const CANDIDATE_FEATURE_COUNT = CANDIDATE_FEATURE_NAMES.length;
const BATCH_SIZE = 128;
const WARM_UP_STEP_COUNT = 50;
const WEIGHT_DECAY = 0.05;
const MAX_HYPOTHESIS_COUNT = 32;
/** A hypothesis with a smaller error is not back-propagated. */
const MIN_ERROR = 2e-3;

/** Returns a ranker that agrees with the lattice, plus `unitCount` random hidden units. */
export function createInitialRanker(unitCount: number, random: Random): RankerTables {
  const initialWeights: Record<string, number> = { latticeLogOdds: 4, isMissing: -4 };
  const createWeights = (length: number, range: number): Float32Array =>
    Float32Array.from({ length }, () => (random.nextFloat() - 0.5) * range);
  return {
    tokenFeatures: TOKEN_FEATURE_NAMES,
    candidateFeatures: CANDIDATE_FEATURE_NAMES,
    hiddenWeights: createWeights((TOKEN_FEATURE_COUNT + CANDIDATE_FEATURE_COUNT) * unitCount, 0.3),
    outputWeights: createWeights(unitCount, 0.3),
    linearWeights: Float32Array.from(CANDIDATE_FEATURE_NAMES, (name) => initialWeights[name] ?? 0),
  };
}

function addOuterProduct(gradient: Float32Array, firstRow: number, inputs: Float32Array, deltas: Float32Array): void {
  const unitCount = deltas.length;
  for (let row = 0; row < inputs.length; row++) {
    const input = inputs[row];
    const start = (firstRow + row) * unitCount;
    if (input !== 0) for (let unit = 0; unit < unitCount; unit++) gradient[start + unit] += input * deltas[unit];
  }
}

class GradientAccumulator {
  readonly gradient: Parameters;
  private readonly ranker: Ranker;
  private readonly activations: Float32Array;
  private readonly deltas: Float32Array;
  private readonly tokenDeltas: Float32Array;

  constructor(ranker: Ranker) {
    this.ranker = ranker;
    this.gradient = createZeros(ranker);
    this.activations = new Float32Array(MAX_HYPOTHESIS_COUNT * ranker.unitCount);
    this.deltas = new Float32Array(ranker.unitCount);
    this.tokenDeltas = new Float32Array(ranker.unitCount);
  }

  addExample(example: RankerExample): void {
    const { ranker, gradient, activations, deltas, tokenDeltas } = this;
    const { values, targets, weight } = example;
    const odds = ranker.scoreHypotheses(example, activations).map(Math.exp);
    const totalOdds = odds.reduce((sum, value) => sum + value, 1);
    const targetOdds = targets.reduce((sum, index) => sum + odds[index], Number.MIN_VALUE);
    let hasError = false;
    tokenDeltas.fill(0);
    for (let index = 0; index < odds.length; index++) {
      const error = weight * (odds[index] / totalOdds - (targets.includes(index) ? odds[index] / targetOdds : 0));
      if (Math.abs(error) < MIN_ERROR) continue;
      hasError = true;
      const offset = TOKEN_FEATURE_COUNT + index * CANDIDATE_FEATURE_COUNT;
      const inputs = values.subarray(offset, offset + CANDIDATE_FEATURE_COUNT);
      for (let feature = 0; feature < inputs.length; feature++)
        gradient.linearWeights[feature] += error * inputs[feature];
      for (let unit = 0; unit < deltas.length; unit++) {
        const activation = Math.max(0, activations[index * deltas.length + unit]);
        gradient.outputWeights[unit] += error * activation;
        deltas[unit] = activation > 0 ? error * ranker.outputWeights[unit] : 0;
        tokenDeltas[unit] += deltas[unit];
      }
      addOuterProduct(gradient.hiddenWeights, TOKEN_FEATURE_COUNT, inputs, deltas);
    }
    if (hasError) addOuterProduct(gradient.hiddenWeights, 0, values.subarray(0, TOKEN_FEATURE_COUNT), tokenDeltas);
  }
}

function createZeros({ hiddenWeights, outputWeights, linearWeights }: Parameters): Parameters {
  return {
    hiddenWeights: new Float32Array(hiddenWeights.length),
    outputWeights: new Float32Array(outputWeights.length),
    linearWeights: new Float32Array(linearWeights.length),
  };
}

/** Returns the weights of the features that are non-zero in some example. */
function exportRanker(ranker: Ranker, variance: Parameters): RankerTables {
  const { unitCount, hiddenWeights, outputWeights, linearWeights } = ranker;
  const getRow = (weights: Float32Array, row: number): Float32Array =>
    weights.subarray(row * unitCount, (row + 1) * unitCount);
  const rows = Array.from({ length: TOKEN_FEATURE_COUNT + CANDIDATE_FEATURE_COUNT }, (_, row) => row).filter((row) =>
    getRow(variance.hiddenWeights, row).some((value) => value > 0),
  );
  const candidateIndices = rows.filter((row) => row >= TOKEN_FEATURE_COUNT).map((row) => row - TOKEN_FEATURE_COUNT);
  return {
    tokenFeatures: rows.filter((row) => row < TOKEN_FEATURE_COUNT).map((row) => TOKEN_FEATURE_NAMES[row]),
    candidateFeatures: candidateIndices.map((index) => CANDIDATE_FEATURE_NAMES[index]),
    hiddenWeights: Float32Array.from(rows.flatMap((row) => [...getRow(hiddenWeights, row)])),
    outputWeights,
    linearWeights: Float32Array.from(candidateIndices, (index) => linearWeights[index]),
  };
}

/** Continues training from `initial`, with a learning rate that decays linearly to zero. */
export function fitRanker(
  initial: RankerTables,
  examples: readonly RankerExample[],
  { epochCount, learningRate }: Schedule,
  random: Random,
): RankerTables {
  const ranker = new Ranker(initial);
  const accumulator = new GradientAccumulator(ranker);
  const [mean, variance] = [createZeros(ranker), createZeros(ranker)];
  const stepCount = (epochCount * examples.length) / BATCH_SIZE;
  let exampleCount = 0;
  for (let epoch = 0; epoch < epochCount; epoch++) {
    for (const index of random.createPermutation(examples.length)) {
      accumulator.addExample(examples[index]);
      if (++exampleCount % BATCH_SIZE !== 0) continue;
      const step = exampleCount / BATCH_SIZE;
      const rate = learningRate * Math.min(1 - step / stepCount, step / WARM_UP_STEP_COUNT);
      const varianceScale = 1 / (1 - 0.995 ** step);
      for (const name of PARAMETER_NAMES) {
        const [weights, gradient, means, variances] = [
          ranker[name],
          accumulator.gradient[name],
          mean[name],
          variance[name],
        ];
        const decay = name === 'linearWeights' ? 0 : WEIGHT_DECAY;
        for (let cell = 0; cell < weights.length; cell++) {
          means[cell] = 0.9 * means[cell] + 0.1 * gradient[cell];
          variances[cell] = 0.995 * variances[cell] + 0.005 * gradient[cell] ** 2;
          weights[cell] -=
            rate * (means[cell] / (Math.sqrt(variances[cell] * varianceScale) + 1e-4) + decay * weights[cell]);
        }
        gradient.fill(0);
      }
    }
  }
  return exportRanker(ranker, variance);
}
