// Candidates for a word with one digit inside it, typed beside a letter's key or in its place.
import { getKeyPositions } from '../../languages/keyboard.ts';
import { WordFlag } from '../../model/word-flags.ts';
import { isValidWord } from '../lexicon/lexicon.ts';
import type { LanguageResources } from '../resources.ts';
import { type Candidate, createCandidate, createDifference, getPriorCost } from './candidate.ts';

const WORD_WITH_DIGIT = /^(\p{L}+)(\d)(\p{L}+)$/u;
const MIN_WORD_LENGTH = 4;
const MAX_KEY_DISTANCE = 1.2;
const DIGIT_EDIT_COST = 5;

export function findDigitTypoCandidates({ descriptor, vocabulary }: LanguageResources, typed: string): Candidate[] {
  const [, prefix, digit, suffix] = WORD_WITH_DIGIT.exec(typed) ?? [];
  if (!digit || typed.length < MIN_WORD_LENGTH) return [];
  const keys = getKeyPositions(descriptor.keyboards[descriptor.layout]);
  const origin = keys.get(digit);
  const neighbours = [...keys]
    .filter(([, { x, y }]) => origin && Math.hypot(x - origin.x, y - origin.y) < MAX_KEY_DISTANCE)
    .map(([character]) => character);
  return ['', ...neighbours]
    .map((character) => vocabulary.getWord(prefix + character + suffix))
    .filter((word) => word.text.length >= MIN_WORD_LENGTH && isValidWord(word))
    .filter(({ flags }) => !(flags & (WordFlag.offensive | WordFlag.name)))
    .map((word) => createCandidate([word], createDifference(word.text, DIGIT_EDIT_COST, 1)))
    .sort((a, b) => getPriorCost(a) - getPriorCost(b));
}
