import type { Descriptor } from '../../languages/descriptor.ts';
import { findEntries, type StringIndex } from '../../model/string-index.ts';
import { hashText, mixHash } from '../../text/hash.ts';

export interface PhoneticMatch {
  text: string;
  /** -ln P(text). */
  wordCost: number;
  /** 1 for an equal key, and `APPROXIMATE_SIMILARITY` for a key one edit away. */
  similarity: number;
}

const MAX_WORDS_PER_KEY = { exact: 24, approximate: 4 };
const MIN_APPROXIMATE_KEY_LENGTH = 4;
const APPROXIMATE_SIMILARITY = 0.5;

export function createPhoneticEncoder({ phoneticRules }: Descriptor): (word: string) => string {
  const rules = phoneticRules.map(([pattern, replacement]) => ({ pattern: new RegExp(pattern, 'g'), replacement }));
  return (word: string): string =>
    rules.reduce((key, { pattern, replacement }) => key.replace(pattern, replacement), word);
}

/** Returns `hashText` of `key` with `deletedCount` characters at `offset` replaced by `inserted`, without building it. */
function hashEditedKey(key: string, offset: number, deletedCount: number, inserted: string): number {
  let hash = key.length - deletedCount + inserted.length;
  for (let index = 0; index < offset; index++) hash = mixHash(hash, key.charCodeAt(index));
  if (inserted) hash = mixHash(hash, inserted.charCodeAt(0));
  for (let index = offset + deletedCount; index < key.length; index++) hash = mixHash(hash, key.charCodeAt(index));
  return hash;
}

/** Finds words that sound like a misspelling, at any edit distance. */
export class PhoneticIndex {
  readonly encodeWord: (word: string) => string;
  private readonly index: StringIndex;
  /** The symbols that a key can contain after its first. */
  private readonly symbols: string[];

  constructor(index: StringIndex, descriptor: Descriptor) {
    this.index = index;
    this.encodeWord = createPhoneticEncoder(descriptor);
    const replacements = descriptor.phoneticRules.map(([, replacement]) => replacement.replace(/\$\d/, ''));
    const keys = [...descriptor.characters, ...replacements].map((text) => this.encodeWord(`ba${text}a`).slice(1));
    this.symbols = [...new Set(keys.join(''))];
  }

  /** A word can occur more than once in the result. */
  findMatches(word: string, isApproximate: boolean): PhoneticMatch[] {
    const matches: PhoneticMatch[] = [];
    if (this.index.hashes.length === 0) return matches;
    const key = this.encodeWord(word);
    const addMatches = (hash: number, similarity: number, maxCount: number): void => {
      for (const { value, cost } of findEntries(this.index, hash, maxCount)) {
        matches.push({ text: value, wordCost: cost, similarity });
      }
    };
    addMatches(hashText(key), 1, MAX_WORDS_PER_KEY.exact);
    if (!isApproximate || key.length < MIN_APPROXIMATE_KEY_LENGTH) return matches;
    const addEdit = (offset: number, deletedCount: number, inserted: string): void =>
      addMatches(
        hashEditedKey(key, offset, deletedCount, inserted),
        APPROXIMATE_SIMILARITY,
        MAX_WORDS_PER_KEY.approximate,
      );
    for (let offset = 1; offset <= key.length; offset++) {
      if (offset < key.length) addEdit(offset, 1, '');
      for (const symbol of this.symbols) {
        addEdit(offset, 0, symbol);
        if (offset < key.length && symbol !== key[offset]) addEdit(offset, 1, symbol);
      }
    }
    return matches;
  }
}
