// The logistic model that decides whether a sentence is in a supported language or in a foreign one.
import WEIGHTS from '../../model/fitted/language-id.json' with { type: 'json' };
import type { Token } from '../../text/tokens.ts';
import { clampMagnitude } from '../lexicon/costs.ts';
import type { Segmentation } from './code-switching.ts';
import { type ForeignModel, getBackgroundCost } from './foreign-model.ts';
import { getEvidenceWeight, getWordEvidence } from './word-evidence.ts';

export type LanguageFeatures = Map<string, number>;

const MAX_SHORT_WORD_LENGTH = 3;
/** The foreign languages that are kept after each word: the best few, within `margin` nats of the best. */
const BEAM = { maxCounts: [Infinity, 16, 8, 5], margin: 14 };

/** Returns the cost of `words` in the most probable foreign language, less that language's bonus. */
export function computeForeignCost(
  words: readonly Token[],
  model: ForeignModel,
  getBonus: (code: string) => number,
): number {
  const totals = model.codes.map((code) => -getBonus(code));
  let backgroundCost = 0;
  let ranks = totals.map((_, rank) => rank);
  let bestCost = Infinity;
  // Short words come first, because they are the most often cached.
  const weighted = words
    .map((token, index) => ({ key: token.key, weight: getEvidenceWeight(token, index) }))
    .sort((a, b) => a.key.length - b.key.length);
  for (const [index, { key, weight }] of weighted.entries()) {
    const costs = model.getWordCosts(key, ranks);
    for (const rank of ranks) totals[rank] += weight * costs[rank];
    backgroundCost += weight * getBackgroundCost(key);
    bestCost = Infinity;
    for (const rank of ranks) bestCost = Math.min(bestCost, totals[rank]);
    ranks = ranks.filter((rank) => totals[rank] < bestCost + BEAM.margin);
    const maxCount = BEAM.maxCounts[Math.min(index, BEAM.maxCounts.length - 1)];
    if (ranks.length > maxCount) ranks.sort((a, b) => totals[a] - totals[b]).length = maxCount;
  }
  return Math.min(backgroundCost, bestCost);
}

export function extractLanguageFeatures(
  words: readonly Token[],
  { languages, cost }: Segmentation,
  foreignCost: number,
): LanguageFeatures {
  const features: LanguageFeatures = new Map([['bias', 1]]);
  const addFeature = (name: string, value: number): unknown => features.set(name, (features.get(name) ?? 0) + value);
  const margin = Math.asinh((foreignCost - cost) / 4);
  addFeature('margin', margin);
  addFeature('positiveMargin', Math.max(0, margin));
  addFeature('marginPerWord', clampMagnitude((foreignCost - cost) / words.length, 6) / 3);
  addFeature('inverseLength', 1 / words.length);
  addFeature('isMixed', +languages.some((language) => language !== languages[0]));
  for (const [index, token] of words.entries()) {
    const { code } = languages[index].descriptor;
    const { kind } = getWordEvidence(languages[index], token.key);
    const length = token.key.length > MAX_SHORT_WORD_LENGTH ? 'long' : 'short';
    addFeature(`${kind}:${length}`, getEvidenceWeight(token, index) / Math.sqrt(words.length));
    addFeature(`bias:${code}`, 1 / words.length);
    addFeature(`margin:${code}`, margin / words.length);
  }
  return features;
}

/** Returns the log-odds of a supported language. A feature with no weight, such as the bias of a pack, adds nothing. */
export function scoreLanguageFeatures(features: LanguageFeatures, weights: Record<string, number> = WEIGHTS): number {
  let logOdds = 0;
  for (const [name, value] of features) logOdds += (weights[name] ?? 0) * value;
  return logOdds;
}
