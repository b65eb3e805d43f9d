// The stored search results of the frequent valid words, which would otherwise be most of the searches.
import { COST_STEP } from '../../model/automaton-format.ts';
import { findEntries, type StringIndex } from '../../model/string-index.ts';
import { hashText } from '../../text/hash.ts';
import { createDifference, type Difference } from './candidate.ts';

/** An entry is one character that packs the difference, then the neighbour. Entries are separated by this. */
const SEPARATOR = ',';
/** Above the separator, and low enough for the common entries to take one byte. */
const FIRST_CODE = 48;
const MAX_COST_LEVEL = 63;
const MAX_RESTORED_COUNT = 7;

/** Only differences of zero or one edit can be stored. */
export function encodeNeighbours(neighbours: Iterable<Difference>): string {
  return Array.from(neighbours, ({ text, editCost, editCount, restoredCount }) => {
    const costLevel = Math.min(MAX_COST_LEVEL, Math.max(0, Math.round(editCost / COST_STEP)));
    const code = costLevel | ((1 - editCount) << 6) | (Math.min(MAX_RESTORED_COUNT, restoredCount) << 7);
    return String.fromCharCode(FIRST_CODE + code) + text;
  }).join(SEPARATOR);
}

/** Returns undefined for a word that is not stored. */
export function findStoredNeighbours(
  index: StringIndex | undefined,
  word: string,
  maxEditCount: number,
): Difference[] | undefined {
  const value = index && findEntries(index, hashText(word), 1)[0]?.value;
  if (value === undefined) return undefined;
  const neighbours: Difference[] = [];
  for (let start = 0, end = 0; start < value.length; start = end + 1) {
    end = value.indexOf(SEPARATOR, start);
    if (end < 0) end = value.length;
    const code = value.charCodeAt(start) - FIRST_CODE;
    const editCount = 1 - ((code >> 6) & 1);
    if (editCount > maxEditCount) continue;
    const editCost = (code & MAX_COST_LEVEL) * COST_STEP;
    neighbours.push(createDifference(value.slice(start + 1, end), editCost, editCount, code >> 7));
  }
  return neighbours;
}
