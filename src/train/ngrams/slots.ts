import { getFingerprint, getHomeSlot, MAX_PROBES, VALUE_BITS } from '../../model/ngram-table.ts';

const LOAD_FACTOR = 0.78;

export function createSlots(keyCount: number): Uint32Array {
  return new Uint32Array(Math.ceil(keyCount / LOAD_FACTOR) + 8);
}

/** Stores a node where `findChild` will find it, and returns its slot. */
export function insertNode(slots: Uint32Array, parent: number, symbol: number, value: number): number {
  let slot = getHomeSlot(parent, symbol, slots.length);
  for (let probeCount = 1; slots[slot] !== 0; probeCount++) {
    if (probeCount >= MAX_PROBES)
      throw new RangeError(
        `N-gram hash table insertion reached MAX_PROBES (${MAX_PROBES}) with slotCount=${slots.length}`,
      );
    slot = (slot + 1) % slots.length;
  }
  slots[slot] = (getFingerprint(parent, symbol) << VALUE_BITS) | value;
  return slot;
}
