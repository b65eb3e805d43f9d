import { type AnalysedWord, extractContextFeatures, extractWordFeatures } from './features.ts';
import { createTagVector } from './inference.ts';
import type { Weights } from './weights.ts';

export interface ScoredWord {
  /** The features of the word, and of each of its candidates, in this context. */
  features: number[];
  candidateFeatures: number[][];
  /** The potential of each candidate lemma with each part of speech, scaled to a maximum of 1. */
  tagScores: number[][];
  /** `tagScores` summed over the lemmas. */
  emissionScore: number[];
}

/** Keeps every potential, and so every sum, above zero. */
const MIN_LOG_SCORE = -60;

/** Scores `word` in place of `words[index]`. */
export function scoreWord(
  weights: Weights,
  words: AnalysedWord[],
  index: number,
  word: AnalysedWord = words[index],
): ScoredWord {
  const features = extractWordFeatures(words, index, word);
  const wordScores = weights.addScores(features, createTagVector(0));
  const candidateFeatures = word.candidates.map((candidate) =>
    candidate.features.concat(extractContextFeatures(words, index, candidate)),
  );
  const tagScores = candidateFeatures.map((ownFeatures) => weights.addScores(ownFeatures, wordScores.slice()));
  let maxScore = -Infinity;
  for (const scores of tagScores) for (const value of scores) maxScore = Math.max(maxScore, value);
  const emissionScore = createTagVector(0);
  for (const scores of tagScores) {
    for (let tag = 0; tag < scores.length; tag++) {
      scores[tag] = Math.exp(Math.max(MIN_LOG_SCORE, scores[tag] - maxScore));
      emissionScore[tag] += scores[tag];
    }
  }
  return { features, candidateFeatures, tagScores, emissionScore };
}
