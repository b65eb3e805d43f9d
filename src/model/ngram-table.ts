// A trie of n-grams in one open-addressed hash table. A node is its slot index; a slot is an 18-bit fingerprint and a 14-bit value.
import { mixHash } from '../text/hash.ts';

export const ROOT = -2;
export const ABSENT = -1;
export const VALUE_BITS = 14;
/** An n-gram's value is two 7-bit quantised costs: its discounted probability and its back-off weight. */
export const LEVEL_BITS = 7;
export const MAX_LEVEL = 127;
export const PROBABILITY_STEP = 0.15;
export const BACKOFF_STEP = 0.07;
/** Training keeps every key within this distance of its home slot. */
export const MAX_PROBES = 1000;

function createLevelTable(step: number): Float64Array {
  return Float64Array.from({ length: MAX_LEVEL + 1 }, (_, level) => Math.exp(-level * step));
}

const PROBABILITIES = createLevelTable(PROBABILITY_STEP).fill(0, MAX_LEVEL);
const BACKOFF_WEIGHTS = createLevelTable(BACKOFF_STEP);

export function getHomeSlot(parent: number, symbol: number, slotCount: number): number {
  return (mixHash(parent, symbol) >>> 1) % slotCount;
}

/** Never returns 0, which marks an empty slot. */
export function getFingerprint(parent: number, symbol: number): number {
  return mixHash(symbol ^ 0x5bd1e995, parent) >>> VALUE_BITS || 1;
}

export function findChild(slots: Uint32Array, parent: number, symbol: number): number {
  const expected = getFingerprint(parent, symbol);
  let slot = getHomeSlot(parent, symbol, slots.length);
  for (let probeCount = 0; probeCount < MAX_PROBES; probeCount++) {
    const fingerprint = slots[slot] >>> VALUE_BITS;
    if (fingerprint === expected) return slot;
    if (fingerprint === 0) break;
    if (++slot === slots.length) slot = 0;
  }
  return ABSENT;
}

export function getValue(slots: Uint32Array, node: number): number {
  return slots[node] & ((1 << VALUE_BITS) - 1);
}

export function getDiscountedProbability(slots: Uint32Array, node: number): number {
  return node === ABSENT ? 0 : PROBABILITIES[(slots[node] >>> LEVEL_BITS) & MAX_LEVEL];
}

export function getBackoffWeight(slots: Uint32Array, node: number): number {
  return BACKOFF_WEIGHTS[slots[node] & MAX_LEVEL];
}
