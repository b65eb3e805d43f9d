import { CASE_MASK_BITS } from '../text/case.ts';

/** Bit flags of a word. Bits 10 to 20 hold the case mask of its lexical capitals. */
export const WordFlag = {
  /** In a dictionary, not only in corpora. */
  inDictionary: 1,
  /** Nearly always capitalised. */
  name: 2,
  /** Often capitalised. */
  capitalised: 4,
  /** Suggested only where it is clearly the intended word. */
  offensive: 8,
  /** Never flagged. */
  informal: 16,
  /** From another language that users mix in. */
  foreign: 32,
  /** Incorrect in the language's first variety. The next bit is for the second variety. */
  notInVariety: 64,
  compound: 256,
  /** In the lexicon, but distributed like a frequent misspelling. */
  suspectedMisspelling: 512,
  /** The dictionaries have no lower-case form. */
  requiresCapital: 1 << 21,
  /** A technical term that general dictionaries lack. */
  jargon: 1 << 22,
  /** Never suggested. */
  slur: 1 << 23,
} as const;

/** The number of a language's varieties that have a flag. */
export const FLAGGED_VARIETY_COUNT = 2;
export const ANY_VARIETY_FLAGS: number = WordFlag.notInVariety | (WordFlag.notInVariety << 1);
export const CASE_MASK_SHIFT = 10;

export function extractCaseMask(flags: number): number {
  return (flags >>> CASE_MASK_SHIFT) & (2 ** CASE_MASK_BITS - 1);
}
