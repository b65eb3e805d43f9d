import { DICTIONARY_LIMITS, parseWord, SpellingSet } from '../dictionary/index.ts';
import { foldWord, LIMITS } from '../engine/index.ts';
import { UserFacingError } from '../locales/user-facing-error.ts';
import type { WordSearchResult } from '../protocol/popup-messages.ts';
import { CachedRecord } from './cached-record.ts';
import type { UserDataStore } from './stores.ts';

interface Entries {
  /** As the user wrote them, oldest first. */
  words: string[];
  /** The folded form of each of `words`. */
  keys: string[];
}

interface WordSets {
  wordSet: SpellingSet;
  /** `wordSet` joined with each list of extra words. */
  unions: WeakMap<readonly string[], SpellingSet>;
}

/** Folds the whole record in one call, which keeps a cold start short. */
function parseRecord(stored: string): Entries {
  return stored ? { words: stored.split('\n'), keys: foldWord(stored).split('\n') } : { words: [], keys: [] };
}

function requireWord(entry: string): string {
  const word = parseWord(entry);
  if (!word) throw new UserFacingError('errorNotAWord', LIMITS.word);
  return word;
}

/** Returns the distinct `entries` that are not in `keys`. Throws if one is invalid or they exceed the capacity. */
function selectNewWords({ keys }: Entries, entries: readonly string[]): string[] {
  const seenKeys = new Set(keys);
  const newWords = entries.map(requireWord).filter((word) => {
    const key = foldWord(word);
    return !seenKeys.has(key) && seenKeys.add(key);
  });
  if (keys.length + newWords.length > DICTIONARY_LIMITS.words) {
    throw new UserFacingError('errorDictionaryFull', DICTIONARY_LIMITS.words);
  }
  return newWords;
}

/** The personal dictionary. Methods that write return whether it changed. */
export class DictionaryRepository {
  readonly #record: CachedRecord<'dictionary', Entries & WordSets>;

  constructor(store: UserDataStore) {
    this.#record = new CachedRecord(store, 'dictionary', '', (stored) => {
      const entries = parseRecord(stored);
      return { ...entries, wordSet: new SpellingSet(entries.words, entries.keys), unions: new WeakMap() };
    });
  }

  /** Returns the same object until the dictionary changes, since the engine caches an index by identity. */
  async getWordSet(extraWords?: readonly string[]): Promise<SpellingSet> {
    const { words, wordSet, unions } = await this.#record.getView();
    if (!extraWords?.length) return wordSet;
    const union = unions.get(extraWords) ?? new SpellingSet([...extraWords, ...words]);
    unions.set(extraWords, union);
    return union;
  }

  async listWords(query = ''): Promise<string[]> {
    const { words, keys } = await this.#record.getView();
    const queryKey = foldWord(query.trim());
    return words.filter((_, index) => keys[index].includes(queryKey));
  }

  async searchWords(query: string, maxCount: number): Promise<WordSearchResult> {
    const { words, keys } = await this.#record.getView();
    const exactMatch = words[keys.indexOf(foldWord(query.trim()))];
    const matches = (await this.listWords(query)).filter((word) => word !== exactMatch);
    if (exactMatch) matches.push(exactMatch);
    return { words: matches.reverse().slice(0, maxCount), matchCount: matches.length, totalCount: words.length };
  }

  async findNewWords(entries: readonly string[]): Promise<string[]> {
    return selectNewWords(await this.#record.getView(), entries);
  }

  /** Adds all of `entries` or none. */
  addWords(entries: readonly string[]): Promise<boolean> {
    return this.#record.update((stored) => {
      const existing = parseRecord(stored);
      return [...existing.words, ...selectNewWords(existing, entries)].join('\n');
    });
  }

  removeWords(entries: readonly string[]): Promise<boolean> {
    const removedKeys = new Set(entries.map((entry) => foldWord(entry)));
    return this.#record.update((stored) => {
      const { words, keys } = parseRecord(stored);
      return words.filter((_, index) => !removedKeys.has(keys[index])).join('\n');
    });
  }
}
