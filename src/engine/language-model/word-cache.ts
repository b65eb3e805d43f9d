import type { Word } from './vocabulary.ts';

const SLOT_COUNT = 2 ** 15;

/** Caches a value for each word of one vocabulary. It is direct-mapped by `Word.id`, so a look-up hashes no string. */
export class WordCache<T> {
  private readonly compute: (word: Word) => T;
  private readonly ids = new Int32Array(SLOT_COUNT);
  private readonly values = new Array<T>(SLOT_COUNT);

  constructor(compute: (word: Word) => T) {
    this.compute = compute;
  }

  get(word: Word): T {
    const slot = word.id & (SLOT_COUNT - 1);
    if (this.ids[slot] !== word.id) {
      this.values[slot] = this.compute(word);
      this.ids[slot] = word.id;
    }
    return this.values[slot];
  }
}
