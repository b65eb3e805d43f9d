import type { VocabularyTables } from '../../../model/neural-tables.ts';
import type { Shape } from '../../../text/case.ts';
import { hashText } from '../../../text/hash.ts';

/** In the order of the rows of `NeuralTables.shapeEmbedding`. */
export const SHAPES: readonly Shape[] = ['lower', 'title', 'upper', 'inner'];
const UNKNOWN_SUFFIXES = ["'s", 'ing', 'ed', 'ly', 'er', 'tion', 's', ''];
/** The first tokens of every vocabulary. */
export const SPECIAL_TOKENS = ['<boundary>', '<name>', ...UNKNOWN_SUFFIXES.map((suffix) => `<unknown>${suffix}`)];
export const BOUNDARY_ID = 0;
const NAME_ID = 1;
const FIRST_UNKNOWN_ID = 2;
const SLOT_COUNT = 2 ** 16;

export function buildVocabularyTables(tokens: readonly string[]): VocabularyTables {
  if (tokens.length >= SLOT_COUNT) throw new RangeError(`tokens.length=${tokens.length} must be below ${SLOT_COUNT}`);
  const offsets = new Uint32Array(tokens.length + 1);
  const slots = new Uint16Array(SLOT_COUNT);
  for (const [id, token] of tokens.entries()) {
    offsets[id + 1] = offsets[id] + token.length;
    let slot = hashText(token) & (SLOT_COUNT - 1);
    while (slots[slot] !== 0) slot = (slot + 1) & (SLOT_COUNT - 1);
    slots[slot] = id + 1;
  }
  return { text: tokens.join(''), offsets, slots };
}

export class NeuralVocabulary {
  readonly #tables: VocabularyTables;

  constructor(tables: VocabularyTables) {
    this.#tables = tables;
  }

  /** Returns the id of a token key or a two-word phrase ("every day"), or -1 if it is outside the vocabulary. */
  getWordId(word: string): number {
    const { text, offsets, slots } = this.#tables;
    const mask = slots.length - 1;
    const hash = hashText(word);
    for (let probe = 0; probe < slots.length; probe++) {
      const id = slots[(hash + probe) & mask] - 1;
      if (id < 0 || (offsets[id + 1] - offsets[id] === word.length && text.startsWith(word, offsets[id]))) return id;
    }
    return -1;
  }

  /** Like `getWordId`, but maps a key outside the vocabulary to `<name>`, or in lower case to its suffix class. */
  getTokenId(key: string, shape: Shape): number {
    const id = this.getWordId(key);
    if (id >= 0) return id;
    if (shape !== 'lower') return NAME_ID;
    return FIRST_UNKNOWN_ID + UNKNOWN_SUFFIXES.findIndex((suffix) => key.endsWith(suffix));
  }

  getInitial(id: number): string {
    return this.#tables.text[this.#tables.offsets[id]];
  }

  getWord(id: number): string {
    const { text, offsets } = this.#tables;
    return text.slice(offsets[id], offsets[id + 1]);
  }
}
