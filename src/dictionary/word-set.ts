import { foldWord } from '../text/fold.ts';

/** A set of folded words that also has each one's original spelling. An entry such as TCP/IP adds its parts too. */
export class SpellingSet extends Set<string> {
  readonly #spellings = new Map<string, string>();

  /** `keys` holds the folded form of each of `words`. */
  constructor(words: readonly string[], keys: readonly string[] = words.map((word) => foldWord(word))) {
    super();
    for (const [index, word] of words.entries()) this.#addEntry(keys[index], word);
    for (const word of words.filter((entry) => entry.includes('/'))) {
      for (const part of word.split('/')) this.#addEntry(foldWord(part), part);
    }
  }

  /** Returns the entry whose folded form is `folded`, in its original case. */
  getSpelling(folded: string): string | undefined {
    return this.has(folded) ? (this.#spellings.get(folded) ?? folded) : undefined;
  }

  #addEntry(key: string, spelling: string): void {
    if (this.has(key)) return;
    this.add(key);
    if (spelling !== key) this.#spellings.set(key, spelling);
  }
}

/** Returns `words` in the form that `CheckOptions.dictionary` takes. */
export function wordSet(words: readonly string[]): SpellingSet {
  return new SpellingSet(words);
}
