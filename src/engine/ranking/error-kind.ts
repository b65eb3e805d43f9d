import type { ByErrorKind } from '../../model/tables.ts';
import { WordFlag } from '../../model/word-flags.ts';
import { getCommonPrefixLength } from '../../text/case.ts';
import { isKnownConfusion } from '../candidates/candidate.ts';
import type { Hypothesis, LatticePosition } from '../lattice/lattice.ts';
import { isValidWord } from '../lexicon/lexicon.ts';

/** Each kind has its own thresholds, because the cost of a miss and of a false positive differ between them. */
export const ERROR_KINDS = [
  'split',
  'join',
  'upperCase',
  'name',
  'nonWord',
  'initialNonWord',
  'paradigm',
  'nonWordRestoration',
  'confusion',
  'restoration',
  'inflection',
  'realWord',
] as const;
export type ErrorKind = (typeof ERROR_KINDS)[number];

const MIN_INFLECTED_LENGTH = 5;

export function classifyError(
  { word, token }: LatticePosition,
  { words, start, end, candidate }: Hypothesis,
): ErrorKind {
  const isValid = isValidWord(word);
  const isRestoration = candidate?.editCount === 0;
  if (end - start > 1) return 'join';
  if (token.shape === 'upper' && !isRestoration) return 'upperCase';
  if (token.shape !== 'lower' && start > 0 && !isRestoration) return 'name';
  if (words.length > 1) return 'split';
  if (isRestoration && !(word.flags & WordFlag.inDictionary)) return 'nonWordRestoration';
  if (candidate?.isParadigmForm && word.source !== 'outOfVocabulary') return 'paradigm';
  if (!isValid) return token.shape === 'lower' ? 'nonWord' : 'initialNonWord';
  if (candidate && isKnownConfusion(candidate)) return 'confusion';
  if (isRestoration) return 'restoration';
  const maxLength = Math.max(word.text.length, words[0].text.length);
  const changesOnlyEnding = getCommonPrefixLength(word.text, words[0].text) >= maxLength - 1;
  return word.text.length >= MIN_INFLECTED_LENGTH && changesOnlyEnding ? 'inflection' : 'realWord';
}

export function getThreshold(thresholds: ByErrorKind, kind: ErrorKind): number {
  return thresholds[kind] ?? thresholds.default;
}
