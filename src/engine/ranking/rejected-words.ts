// A Hunspell dictionary is nearly complete, so a word that it rejects needs less evidence to be reported.
import type { Thresholds } from '../../model/tables.ts';
import type { LatticePosition } from '../lattice/lattice.ts';
import { isValidWord } from '../lexicon/lexicon.ts';
import type { LanguageResources } from '../resources.ts';
import type { RankingResult } from './rank-position.ts';

/** How far below the detection threshold a rejected word is still reported. */
const MARGIN = { lowerCase: 4, possibleName: 2 };

export function getRejectionMargin({ token, word }: LatticePosition, { lexicon }: LanguageResources): number {
  return lexicon.speller && token.shape === 'lower' && !isValidWord(word) ? MARGIN.lowerCase : 0;
}

/** Returns whether the dictionary rejects the word, and it is not more probably a name. */
export function isRejectedWord(
  { position, detectionScore }: RankingResult,
  { lexicon }: LanguageResources,
  thresholds: Thresholds,
): boolean {
  const { token, word } = position;
  if (!lexicon.speller || token.type !== 'word' || word.text.length < 2) return false;
  const isNearThreshold = detectionScore >= thresholds.detection.default - MARGIN.possibleName;
  if (isValidWord(word)) return token.shape === 'lower' && isNearThreshold;
  return token.shape === 'lower' || (token.shape === 'title' && isNearThreshold);
}
