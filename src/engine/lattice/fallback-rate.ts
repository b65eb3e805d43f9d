// Estimates how often the user types fallback characters, from the other words of the field.
import { foldWord } from '../../text/fold.ts';
import { memoizeByObject } from '../../text/memoize.ts';
import { getPriorCost } from '../candidates/candidate.ts';
import type { CandidateGenerator } from '../candidates/candidate-generator.ts';
import type { Word } from '../language-model/vocabulary.ts';
import { WordCache } from '../language-model/word-cache.ts';

/** Expected counts of words typed with fallback characters, and with the language's own. */
interface FallbackCounts {
  fallback: number;
  native: number;
}

/** The weight of the language's prior, as a word count. */
const PRIOR_WEIGHT = 0.6;
const MAX_RATE = 0.95;
/** Lower probabilities are ignored, so that many correct words do not add up to evidence. */
const MIN_FALLBACK_PROBABILITY = 0.3;
const NO_COUNTS: FallbackCounts = { fallback: 0, native: 0 };

function countFallbacks(generator: CandidateGenerator, word: Word): FallbackCounts {
  const { descriptor } = generator.resources;
  if (!word.isInAlphabet) return NO_COUNTS;
  const [best] = generator.getRestorations(word);
  const odds = best ? generator.errorModel.fallbackPrior * Math.exp(word.cost - getPriorCost(best)) : 0;
  const probability = odds / (1 + odds);
  const fallback = probability > MIN_FALLBACK_PROBABILITY ? probability : 0;
  const hasNativeCharacter = Object.keys(descriptor.fallbackCharacters).some((character) =>
    word.text.includes(character),
  );
  return fallback || hasNativeCharacter ? { fallback, native: hasNativeCharacter ? 1 - probability : 0 } : NO_COUNTS;
}

const getCountCache = memoizeByObject(
  (generator: CandidateGenerator) => new WordCache((word) => countFallbacks(generator, word)),
);

/** Returns `fieldWords` with each of `replaced` in place of its restorations. */
function revertReplacements(
  generator: CandidateGenerator,
  fieldWords: readonly Word[],
  replaced: readonly string[],
): Word[] {
  const words = new Map(fieldWords.map((word) => [word.text, word]));
  for (const typed of replaced) {
    const word = generator.resources.vocabulary.getWord(foldWord(typed));
    for (const { text } of generator.getRestorations(word)) words.delete(text);
    words.set(word.text, word);
  }
  return [...words.values()];
}

export class FallbackRates {
  private readonly counts: WordCache<FallbackCounts> | undefined;
  private readonly prior: number;
  private readonly total: FallbackCounts;

  /** A word in `replaced` counts as typed, so that fixing one word does not change the estimate for the others. */
  constructor(generator: CandidateGenerator, fieldWords: readonly Word[], replaced: readonly string[]) {
    this.counts = generator.errorModel.hasFallbacks ? getCountCache(generator) : undefined;
    this.prior = generator.errorModel.fallbackPrior;
    let fallback = 0;
    let native = 0;
    for (const word of replaced.length > 0 ? revertReplacements(generator, fieldWords, replaced) : fieldWords) {
      const counts = this.counts?.get(word) ?? NO_COUNTS;
      fallback += counts.fallback;
      native += counts.native;
    }
    this.total = { fallback, native };
  }

  /** Leaves out the evidence of `typed` itself. */
  getRate(typed: Word): number {
    const { counts, prior, total } = this;
    if (!counts) return 0;
    const own = counts.get(typed);
    const fallback = Math.max(0, total.fallback - own.fallback);
    const native = Math.max(0, total.native - own.native);
    // The constant term is the rate of an occasional omission by any user.
    return Math.min(MAX_RATE, prior / 10 + (prior * PRIOR_WEIGHT + fallback) / (PRIOR_WEIGHT + fallback + native));
  }
}
