// A Bloom filter of the word list. Its polynomial hash is composable, so a text can be tested without being built.

import { END } from '../../model/automaton-format.ts';
import { mixHash } from '../../text/hash.ts';
import type { Alphabet } from './alphabet.ts';

/** The hash of `first + second` is `hash(first) × multiplier(second) + hash(second)`. */
export interface TextHash {
  filterHash: number;
  filterMultiplier: number;
}

/** Hashes have the 30 bits that V8 stores unboxed. Models store the filter, so a change here is a change of format. */
const HASH_MASK = 2 ** 30 - 1;
const LABEL_MULTIPLIER = 0x1e3779b1;
const BITS_PER_WORD = 8;

export function concatenateHashes(first: number, secondMultiplier: number, second: number): number {
  return (Math.imul(first, secondMultiplier) + second) & HASH_MASK;
}

/** Returns for each label the lowest label that fallback characters connect it to, or `END` if it may be omitted. */
function groupLabels(alphabet: Alphabet): number[] {
  let groups = alphabet.characters.map((_, label) => label);
  for (const [intended, fallbacks] of Object.entries(alphabet.fallbackCharacters)) {
    for (const typed of fallbacks.filter(({ length }) => length < 2)) {
      const merged = [groups[alphabet.getLabel(intended, 0)], groups[typed ? alphabet.getLabel(typed, 0) : END]];
      groups = groups.map((group) => (merged.includes(group) ? Math.min(...merged) : group));
    }
  }
  return groups;
}

/** Returns three bits of one block, so that a test reads memory once. */
function getBitMask(mixed: number): number {
  return (1 << mixed) | (1 << (mixed >> 5)) | (1 << (mixed >> 10));
}

/** Texts that differ only by fallback characters have the same hash. */
export class WordFilter {
  /** The `TextHash` of each label. */
  readonly labelHashes: Int32Array;
  readonly labelMultipliers: Int32Array;
  private readonly alphabet: Alphabet;
  private readonly blocks: Int32Array;
  private readonly blockScale: number;

  /** With no `blocks`, every text passes. */
  constructor(alphabet: Alphabet, blocks: Int32Array = Int32Array.of(-1)) {
    const groups = groupLabels(alphabet);
    this.labelHashes = Int32Array.from(groups, (group) => (group === END ? 0 : mixHash(1, group) & HASH_MASK));
    this.labelMultipliers = Int32Array.from(groups, (group) => (group === END ? 1 : LABEL_MULTIPLIER));
    this.alphabet = alphabet;
    this.blocks = blocks;
    this.blockScale = blocks.length / (HASH_MASK + 1);
  }

  /** Returns the blocks of a filter that has `words`. */
  static buildBlocks(alphabet: Alphabet, words: readonly { text: string }[]): Int32Array {
    const blocks = new Int32Array(1 + Math.floor((words.length * BITS_PER_WORD) / 32));
    const filter = new WordFilter(alphabet, blocks);
    for (const { text } of words) {
      const { filterHash } = filter.hashText(text);
      blocks[filter.getBlockIndex(filterHash)] |= getBitMask(mixHash(0, filterHash));
    }
    return blocks;
  }

  extendHash(hash: number, label: number): number {
    return concatenateHashes(hash, this.labelMultipliers[label], this.labelHashes[label]);
  }

  hashText(text: string): TextHash {
    let filterHash = 0;
    let filterMultiplier = 1;
    for (let index = 0; index < text.length; index++) {
      const label = this.alphabet.getLabel(text, index);
      filterHash = this.extendHash(filterHash, label);
      filterMultiplier = concatenateHashes(filterMultiplier, this.labelMultipliers[label], 0);
    }
    return { filterHash, filterMultiplier };
  }

  /** Is true for the hash of every word, and for about 4% of other hashes. */
  mayContain(hash: number): boolean {
    const mask = getBitMask(mixHash(0, hash));
    return (this.blocks[this.getBlockIndex(hash)] & mask) === mask;
  }

  mayContainJoin(first: TextHash, second: TextHash): boolean {
    return this.mayContain(concatenateHashes(first.filterHash, second.filterMultiplier, second.filterHash));
  }

  private getBlockIndex(hash: number): number {
    return (hash * this.blockScale) | 0;
  }
}
