// Tests whether a word belongs to a spelling standard of its language.
import { findLowerBound } from '../../model/binary-search.ts';
import type { LexiconTables } from '../../model/tables.ts';
import { ANY_VARIETY_FLAGS, FLAGGED_VARIETY_COUNT, WordFlag } from '../../model/word-flags.ts';
import { hashText } from '../../text/hash.ts';

/** Returns whether the word is wrong in the variety. */
export type VarietyTest = (word: { text: string; flags: number }) => boolean;

/** `index` is into the descriptor's varieties. One that has no flag follows the last flagged one, but for its exceptions. */
export function createVarietyTest({ varietyExceptions }: LexiconTables, index: number): VarietyTest {
  const excludedFlag = WordFlag.notInVariety << Math.min(index, FLAGGED_VARIETY_COUNT - 1);
  const exceptions = varietyExceptions?.[index] ?? [];
  return ({ text, flags }) => {
    if (!(flags & ANY_VARIETY_FLAGS)) return false;
    const hash = hashText(text);
    return ((flags & excludedFlag) !== 0) !== (exceptions[findLowerBound(exceptions, hash)] === hash);
  };
}
