import { findLowerBound } from '../../../model/binary-search.ts';
import type { StemTables } from '../../../model/hunspell-tables.ts';
import { hashText } from '../../../text/hash.ts';

/** One line of a `.dic` file. */
export interface Stem {
  text: string;
  flags: string;
}

const NO_STEMS: readonly Stem[] = [];

export function buildStemTables(stems: readonly Stem[]): StemTables {
  const unsorted = Int32Array.from(stems, ({ text }) => hashText(text));
  const order = Uint32Array.from(stems.keys()).sort((a, b) => unsorted[a] - unsorted[b] || a - b);
  const offsets = new Uint32Array(stems.length + 1);
  const records = new Uint16Array(stems.reduce((sum, { text, flags }) => sum + 1 + text.length + flags.length, 0));
  let offset = 0;
  for (const [rank, index] of order.entries()) {
    const { text, flags } = stems[index];
    records[offset++] = text.length;
    for (const part of [text, flags]) {
      for (let unit = 0; unit < part.length; unit++) records[offset++] = part.charCodeAt(unit);
    }
    offsets[rank + 1] = offset;
  }
  return { hashes: Int32Array.from(order, (index) => unsorted[index]), offsets, records };
}

/** Returns the homonyms that are spelt exactly as `text`. */
export function findStems({ hashes, offsets, records }: StemTables, text: string): readonly Stem[] {
  const hash = hashText(text);
  let stems = NO_STEMS;
  for (let index = findLowerBound(hashes, hash); index < hashes.length && hashes[index] === hash; index++) {
    const start = offsets[index] + 1;
    let isEqual = records[start - 1] === text.length;
    for (let unit = 0; isEqual && unit < text.length; unit++) isEqual = records[start + unit] === text.charCodeAt(unit);
    if (!isEqual) continue;
    const flags: string = Reflect.apply(
      String.fromCharCode,
      null,
      records.subarray(start + text.length, offsets[index + 1]),
    );
    stems = [...stems, { text, flags }];
  }
  return stems;
}
