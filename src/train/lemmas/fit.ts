import type { AnalysedWord } from '../../lemmatise/features.ts';
import { createTagVector, multiplyVectors, runForwardBackward, sumValues } from '../../lemmatise/inference.ts';
import { scoreWord } from '../../lemmatise/scoring.ts';
import { TAGS, type TaggedWord } from '../../lemmatise/types.ts';
import { ROW_LENGTH, type StoredWeights, WEIGHT_STEP, Weights } from '../../lemmatise/weights.ts';
import { foldWord } from '../../text/fold.ts';
import { Random } from '../random.ts';

export interface Example {
  words: AnalysedWord[];
  labels: TaggedWord[];
}

const TAG_COUNT = TAGS.length;
const LEARNING_RATE = 0.15;
/** Reduces the first steps of a weight, which AdaGrad would otherwise take at full length for any gradient. */
const INITIAL_ACCUMULATOR = 0.1;
/** Below the first magnitude a gradient updates no weight, and below the second it adds no feature. */
const MIN_UPDATE_GRADIENT = 0.005;
const MIN_NEW_FEATURE_GRADIENT = 0.15;
const MAX_FEATURE_COUNT = 1_000_000;
/** A feature's importance is its largest quantised weight times the square root of its update count. */
const MIN_FEATURE_IMPORTANCE = 12;

/** Fits a conditional random field over lemmas and parts of speech, by AdaGrad. */
export function fitWeights(examples: Example[], epochCount: number): StoredWeights {
  const trainer = new CrfTrainer();
  const random = new Random(1);
  for (let epoch = 0; epoch < epochCount; epoch++) {
    for (const index of random.createPermutation(examples.length)) trainer.trainOnExample(examples[index]);
  }
  return trainer.quantiseWeights();
}

function applyAdagradStep(values: Float32Array, squaredGradients: Float32Array, index: number, gradient: number): void {
  squaredGradients[index] += gradient * gradient;
  values[index] += (LEARNING_RATE * gradient) / Math.sqrt(INITIAL_ACCUMULATOR + squaredGradients[index]);
}

class CrfTrainer {
  readonly #weights = new Weights(
    new Float32Array(MAX_FEATURE_COUNT * ROW_LENGTH),
    new Float32Array(TAG_COUNT * TAG_COUNT),
  );
  readonly #squaredGradients = new Float32Array(MAX_FEATURE_COUNT * ROW_LENGTH);
  readonly #updateCounts = new Uint32Array(MAX_FEATURE_COUNT);
  readonly #transitionSquaredGradients = new Float32Array(TAG_COUNT * TAG_COUNT);

  trainOnExample({ words, labels }: Example): void {
    const { transitions } = this.#weights;
    const transitionScores = transitions.map(Math.exp);
    const scored = words.map((_, index) => scoreWord(this.#weights, words, index));
    const emissionScores = scored.map(({ emissionScore }) => emissionScore);
    const { before, after } = runForwardBackward(emissionScores, transitionScores);
    const tags = labels.map(({ pos }) => TAGS.indexOf(pos));
    const transitionGradients = new Float64Array(TAG_COUNT * TAG_COUNT);
    scored.forEach(({ features, candidateFeatures, tagScores, emissionScore }, index) => {
      const context = multiplyVectors(before[index], after[index]);
      const total = sumValues(multiplyVectors(emissionScore, context));
      const tag = tags[index];
      const lemma = foldWord(labels[index].lemma);
      const labelRank = words[index].candidates.findIndex((candidate) => candidate.lemma === lemma);
      const wordGradients = createTagVector(0);
      tagScores.forEach((candidateScores, rank) => {
        const gradients = candidateScores.map((tagScore, other) => (-tagScore * context[other]) / total);
        // If no candidate is the labelled lemma, only the part of speech is learned.
        gradients[tag] += labelRank < 0 ? candidateScores[tag] / emissionScore[tag] : Number(rank === labelRank);
        for (let other = 0; other < TAG_COUNT; other++) wordGradients[other] += gradients[other];
        this.#updateFeatures(candidateFeatures[rank], gradients);
      });
      this.#updateFeatures(features, wordGradients);
      if (index === 0) return;
      transitionGradients[tags[index - 1] * TAG_COUNT + tag]++;
      subtractPairMarginals(
        transitionGradients,
        multiplyVectors(before[index - 1], emissionScores[index - 1]),
        transitionScores,
        multiplyVectors(emissionScore, after[index]),
      );
    });
    for (let cell = 0; cell < transitionScores.length; cell++)
      applyAdagradStep(transitions, this.#transitionSquaredGradients, cell, transitionGradients[cell]);
  }

  #updateFeatures(features: number[], tagGradients: number[]): void {
    const gradients = [...tagGradients, sumValues(tagGradients)];
    const columns = [...gradients.keys()].filter((column) => Math.abs(gradients[column]) > MIN_UPDATE_GRADIENT);
    if (columns.length === 0) return;
    const { rowOffsets, rows } = this.#weights;
    const addsFeatures = columns.some((column) => Math.abs(gradients[column]) > MIN_NEW_FEATURE_GRADIENT);
    for (const feature of features) {
      if (addsFeatures && rowOffsets.size < MAX_FEATURE_COUNT && !rowOffsets.has(feature))
        rowOffsets.set(feature, rowOffsets.size * ROW_LENGTH);
      const offset = rowOffsets.get(feature);
      if (offset === undefined) continue;
      this.#updateCounts[offset / ROW_LENGTH]++;
      for (const column of columns) applyAdagradStep(rows, this.#squaredGradients, offset + column, gradients[column]);
    }
  }

  quantiseWeights(): StoredWeights {
    const { rowOffsets, rows, transitions } = this.#weights;
    const quantiseWeight = (weight: number): number => Math.max(-127, Math.min(127, Math.round(weight / WEIGHT_STEP)));
    const retained = [...rowOffsets]
      .map(([feature, offset]) => ({
        feature,
        updateCount: this.#updateCounts[offset / ROW_LENGTH],
        row: Array.from(rows.subarray(offset, offset + ROW_LENGTH), quantiseWeight),
      }))
      .filter(({ row, updateCount }) =>
        row.some((steps) => Math.abs(steps) * Math.sqrt(updateCount) >= MIN_FEATURE_IMPORTANCE),
      )
      .sort((a, b) => a.feature - b.feature);
    return {
      features: Int32Array.from(retained, ({ feature }) => feature),
      rows: Int8Array.from(retained.flatMap(({ row }) => row)),
      transitions,
    };
  }
}

/** Subtracts the marginal probability of each pair of adjacent tags from `gradients`. */
function subtractPairMarginals(
  gradients: Float64Array,
  left: number[],
  transitionScores: Float32Array,
  right: number[],
): void {
  const computePairScore = (cell: number): number =>
    left[(cell / TAG_COUNT) | 0] * transitionScores[cell] * right[cell % TAG_COUNT];
  let total = 0;
  for (let cell = 0; cell < transitionScores.length; cell++) total += computePairScore(cell);
  for (let cell = 0; cell < transitionScores.length; cell++) gradients[cell] -= computePairScore(cell) / total;
}
