import { createVarietyTest } from '../../engine/lexicon/varieties.ts';
import type { LexiconTables } from '../../model/tables.ts';
import { ANY_VARIETY_FLAGS } from '../../model/word-flags.ts';
import { hashText } from '../../text/hash.ts';
import type { TrainingData } from '../training-data.ts';
import type { WordEvidence } from './evidence.ts';

/** Returns, for each variety with a dictionary, the sorted hashes of the words on which it disagrees with the flags. */
export function findVarietyExceptions(
  tables: LexiconTables,
  words: readonly { text: string; flags: number }[],
  evidence: ReadonlyMap<string, WordEvidence>,
  { descriptor, lists }: TrainingData,
): Int32Array[] {
  const flagged = words.filter(({ flags }) => flags & ANY_VARIETY_FLAGS);
  return descriptor.varieties.map(({ code }, index) => {
    const isExcluded = createVarietyTest(tables, index);
    const isListed = (text: string): boolean => ((evidence.get(text)?.varieties ?? 0) & (1 << index)) !== 0;
    const hasDictionary = lists.some(({ variety }) => variety === code);
    const exceptions = hasDictionary ? flagged.filter((word) => isExcluded(word) === isListed(word.text)) : [];
    return Int32Array.from(exceptions, ({ text }) => hashText(text)).sort();
  });
}
