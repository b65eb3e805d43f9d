import type { Word } from './vocabulary.ts';

/** The interpolation weight of the cache against the unigram model. */
const CACHE_WEIGHT = 0.05;
const MIN_CACHE_SIZE = 150;
/** A word below this cost is too frequent for a recent use to be informative. */
const MIN_CACHED_WORD_COST = 8;
/** In nats. The field's caps are lower because a user may repeat a misspelling. */
const MAX_BONUS = { candidateNearby: 9, candidateInField: 3, originalNearby: 6, originalInField: 2 };

type WordCounts = ReadonlyMap<string, number>;

function computeBonus(word: Word, cache: WordCounts, maxBonus: number): number {
  return Math.min(maxBonus, Math.log1p((CACHE_WEIGHT / Math.max(cache.size, MIN_CACHE_SIZE)) * Math.exp(word.cost)));
}

/** Raises the log-probability of words that occur in the field or in the text near it. */
export class CacheLanguageModel {
  private readonly field: WordCounts;
  private readonly nearby: WordCounts;

  constructor(field: WordCounts, nearby: WordCounts) {
    this.field = field;
    this.nearby = nearby;
  }

  getCandidateBonus(word: Word): number {
    if (word.cost < MIN_CACHED_WORD_COST) return 0;
    if (this.nearby.size > 0 && this.nearby.has(word.text))
      return computeBonus(word, this.nearby, MAX_BONUS.candidateNearby);
    return this.field.has(word.text) ? computeBonus(word, this.field, MAX_BONUS.candidateInField) : 0;
  }

  /** The typed token itself does not count as an occurrence in the field. */
  getOriginalBonus(word: Word): number {
    if (word.cost < MIN_CACHED_WORD_COST) return 0;
    if (this.nearby.size > 0 && this.nearby.has(word.text))
      return computeBonus(word, this.nearby, MAX_BONUS.originalNearby);
    return (this.field.get(word.text) ?? 0) > 1 ? computeBonus(word, this.field, MAX_BONUS.originalInField) : 0;
  }
}
