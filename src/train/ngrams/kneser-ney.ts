// Interpolated Kneser-Ney smoothing with power-law discounts. The count of a pruned n-gram goes to its suffix
// (Siivola, Hirsimäki and Virpioja's revised Kneser pruning), so the lower orders stay normalised.
import { BACKOFF_STEP, LEVEL_BITS, MAX_LEVEL, PROBABILITY_STEP, ROOT } from '../../model/ngram-table.ts';
import { type NgramCounter, ROOT_NODE } from './ngram-counter.ts';
import { createSlots, insertNode } from './slots.ts';

const DISCOUNT = 0.85;
const DISCOUNT_POWER = 0.45;

export interface PruningOptions {
  /** The maximum number of n-grams. */
  maxCount: number;
  /** N-grams with any other symbol are left out. */
  isUsable?: (symbol: number) => boolean;
  /** For words: the hash that keys a unigram. Longer n-grams then identify a word by its unigram slot. */
  hashSymbol?: (symbol: number) => number;
}

const getContinuationCount = (count: number): number => (count < 1 ? count : count ** DISCOUNT_POWER);

function sumByParent({ size, parent }: NgramCounter, values: Float32Array): Float64Array {
  const sums = new Float64Array(size);
  for (let node = 1; node < size; node++) sums[parent[node]] += values[node];
  return sums;
}

/** Returns the log-likelihood lost by pruning each n-gram, and at least that of any n-gram that extends it. */
function computePruningScores(counter: NgramCounter, { isUsable }: PruningOptions): Float32Array {
  const { size, parent, suffix, depth, count, symbol } = counter;
  const totals = sumByParent(counter, count);
  const scores = new Float32Array(size);
  for (let node = 1; node < size; node++) {
    if (depth[node] === 1) scores[node] = isUsable?.(symbol[node]) === false ? -1 : count[node];
    else if (scores[parent[node]] < 0 || scores[suffix[node]] < 0) scores[node] = -1;
    else {
      const discounted = count[node] - DISCOUNT * getContinuationCount(count[node]);
      const ratio = discounted / totals[parent[node]] / (count[suffix[node]] / totals[parent[suffix[node]]]);
      scores[node] = discounted > 0 ? discounted * Math.max(0.25, Math.log(ratio)) : 0;
    }
  }
  for (let node = size - 1; node > 0; node--) {
    scores[parent[node]] = Math.max(scores[parent[node]], scores[node]);
    scores[suffix[node]] = Math.max(scores[suffix[node]], scores[node]);
  }
  return scores;
}

const quantiseProbability = (probability: number, step: number): number =>
  Math.min(MAX_LEVEL, Math.round(-Math.log(probability) / step));

export function buildSmoothedTable(counter: NgramCounter, pruning: PruningOptions): Uint32Array {
  const { size, parent, suffix, depth, count, symbol } = counter;
  const scores = computePruningScores(counter, pruning);
  const minScore = size > pruning.maxCount ? Math.max(0, scores.slice().sort()[size - pruning.maxCount - 1]) : 0;
  const isKept = (node: number): boolean => scores[node] > minScore;
  const effective = count.slice(0, size);
  const discounted = new Float32Array(size);
  let keptCount = 0;
  for (let node = size - 1; node > 0; node--) {
    const mass = Math.max(0, effective[node]);
    effective[node] = mass;
    effective[suffix[node]] += (isKept(node) ? getContinuationCount(mass) : mass) - count[node];
    if (!isKept(node)) continue;
    discounted[node] = mass - (depth[node] > 1 ? DISCOUNT * getContinuationCount(mass) : 0);
    keptCount++;
  }
  const [totals, discountedTotals] = [sumByParent(counter, effective), sumByParent(counter, discounted)];
  const slots = createSlots(keptCount);
  const slotByNode = new Int32Array(size);
  slotByNode[ROOT_NODE] = ROOT;
  for (let node = 1; node < size; node++) {
    if (!isKept(node)) continue;
    const probability = discounted[node] > 0 ? discounted[node] / totals[parent[node]] : 0;
    const backoffWeight = totals[node] > 0 ? 1 - discountedTotals[node] / totals[node] : 1;
    let key = symbol[node];
    if (pruning.hashSymbol)
      key = depth[node] === 1 ? pruning.hashSymbol(key) : slotByNode[counter.findNode(ROOT_NODE, key)];
    slotByNode[node] = insertNode(
      slots,
      slotByNode[parent[node]],
      key,
      (quantiseProbability(probability, PROBABILITY_STEP) << LEVEL_BITS) |
        quantiseProbability(backoffWeight, BACKOFF_STEP),
    );
  }
  return slots;
}
