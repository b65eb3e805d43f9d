import { compilePattern } from '../../text/memoize.ts';
import { HYPHEN_KEY } from '../../text/tokens.ts';
import type { Word } from '../language-model/vocabulary.ts';
import type { LanguageResources } from '../resources.ts';

/** The minimum ratio of the hyphenated pair's probability to that of the pair with a space. */
const MIN_HYPHENATION_RATIO = 0.4;

/** Returns the probability that a hyphen and `second` follow `first`. */
export function getHyphenatedProbability(
  { ngramModel, vocabulary }: LanguageResources,
  first: Word,
  second: Word,
): number {
  const hyphen = vocabulary.getWord(HYPHEN_KEY);
  return ngramModel.getProbability(undefined, first, hyphen) * ngramModel.getProbability(first, hyphen, second);
}

/** Returns whether the corpus joins `first` and `second` with a hyphen about as often as with a space, or more often. */
export function isUsuallyHyphenated(resources: LanguageResources, first: Word, second: Word): boolean {
  const { ngramModel, vocabulary } = resources;
  const hyphen = vocabulary.getWord(HYPHEN_KEY);
  if (!ngramModel.hasBigram(first, hyphen) || !ngramModel.hasBigram(hyphen, second)) return false;
  const hyphenated = getHyphenatedProbability(resources, first, second);
  return hyphenated > MIN_HYPHENATION_RATIO * ngramModel.getProbability(undefined, first, second);
}

/** Returns whether the language's conventions join the two folded words with a hyphen. */
export function isAlwaysHyphenated({ descriptor }: LanguageResources, first: string, second: string): boolean {
  const { hyphenatedPairs } = descriptor.conventions;
  return hyphenatedPairs !== undefined && compilePattern(hyphenatedPairs).test(`${first} ${second}`);
}
