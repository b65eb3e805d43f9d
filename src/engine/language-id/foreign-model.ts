import { ABSENT, findChild, getValue, ROOT } from '../../model/ngram-table.ts';
import { FOREIGN_COST_STEP, type ForeignTables } from '../../model/tables.ts';
import { hashText } from '../../text/hash.ts';
import { memoize } from '../../text/memoize.ts';
import { CharacterNgramModel } from '../lexicon/character-model.ts';

const WORD_CACHE_SIZE = 4000;
/** The cost of a token being outside a language's word list. */
const OUT_OF_VOCABULARY_COST = 2;

/** Returns the cost of a word from an arbitrary language, which any text may contain. It bounds each word's cost. */
export function getBackgroundCost(word: string): number {
  return 9 + 2.4 * word.length;
}

interface Competitor {
  code: string;
  /** Its index in the tables. */
  index: number;
  slots: Uint32Array;
  model: CharacterNgramModel;
}

/** Unigram models of the languages that are not checked, which compete with the supported ones. */
export class ForeignModel {
  readonly codes: string[];
  private readonly competitors: Competitor[];
  private readonly wordCosts: Uint32Array;
  /** A word's cost in each language of `codes`, or 0 until it is computed. */
  private readonly getCachedCosts: (word: string) => Float32Array;

  /** The languages in `supportedCodes` have models of their own, and are left out. */
  constructor({ languages, wordCosts }: ForeignTables, supportedCodes: readonly string[]) {
    this.competitors = languages
      .map(({ code, characterModel: table }, index) => ({
        code,
        index,
        slots: table.slots,
        model: new CharacterNgramModel(table),
      }))
      .filter(({ code }) => !supportedCodes.includes(code));
    this.codes = this.competitors.map(({ code }) => code);
    this.wordCosts = wordCosts;
    this.getCachedCosts = memoize(WORD_CACHE_SIZE, () => new Float32Array(this.codes.length));
  }

  /** Returns the costs of `word` by index into `codes`. Only the entries at `ranks` are valid. */
  getWordCosts(word: string, ranks: Iterable<number> = this.codes.keys()): Float32Array {
    const costs = this.getCachedCosts(word);
    const hash = hashText(word);
    for (const rank of ranks) {
      costs[rank] ||= Math.min(getBackgroundCost(word), this.computeCost(word, hash, this.competitors[rank]));
    }
    return costs;
  }

  private computeCost(word: string, hash: number, { index, slots, model }: Competitor): number {
    if (findChild(slots, ROOT, word.charCodeAt(0)) === ABSENT) return Infinity;
    const node = findChild(this.wordCosts, index, hash);
    return node === ABSENT
      ? OUT_OF_VOCABULARY_COST + model.scoreWord(word).cost
      : getValue(this.wordCosts, node) * FOREIGN_COST_STEP;
  }
}
