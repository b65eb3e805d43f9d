// A read-only multimap from a string's hash to strings with costs, which needs no parsing on load.
import { hashText } from '../text/hash.ts';
import { findHashIndex } from './binary-search.ts';

export interface StringIndex {
  /** Ascending key hashes. Entry `i` is `text.slice(offsets[i], offsets[i + 1])`. */
  hashes: Int32Array;
  offsets: Uint32Array;
  text: string;
  /** In units of `COST_STEP`. */
  costs: Uint8Array;
}

export type IndexEntry = [key: string, value: string, cost: number];

const COST_STEP = 0.1;

/** Entries with the same key are ordered by cost. */
export function buildStringIndex(entries: readonly IndexEntry[]): StringIndex {
  const sorted = entries
    .map(([key, value, cost]) => ({ hash: hashText(key), value, cost }))
    .sort((a, b) => a.hash - b.hash || a.cost - b.cost);
  const offsets = new Uint32Array(sorted.length + 1);
  for (const [index, { value }] of sorted.entries()) offsets[index + 1] = offsets[index] + value.length;
  return {
    hashes: Int32Array.from(sorted, ({ hash }) => hash),
    offsets,
    text: sorted.map(({ value }) => value).join(''),
    costs: Uint8Array.from(sorted, ({ cost }) => Math.min(255, Math.round(cost / COST_STEP))),
  };
}

/** Returns up to `maxCount` values stored under `hash`, lowest cost first. */
export function findEntries(index: StringIndex, hash: number, maxCount: number): { value: string; cost: number }[] {
  const { hashes, offsets, text, costs } = index;
  const entries: { value: string; cost: number }[] = [];
  for (let entry = findHashIndex(hashes, hash); entry < hashes.length && entries.length < maxCount; entry++) {
    if (hashes[entry] !== hash) break;
    entries.push({ value: text.slice(offsets[entry], offsets[entry + 1]), cost: costs[entry] * COST_STEP });
  }
  return entries;
}
