import { ABSENT, findChild, getBackoffWeight, getDiscountedProbability, ROOT } from '../../model/ngram-table.ts';
import type { CharacterNgramTable } from '../../model/tables.ts';

export interface CharacterScore {
  /** -ln P(word). */
  cost: number;
  /** The cost and the offset of the least probable character. */
  maxCharacterCost: number;
  maxCostOffset: number;
}

/** The symbol before the first character of a word and after the last. */
export const WORD_BOUNDARY = 32;
const UNSEEN_CHARACTER_PROBABILITY = 1e-5;
const MAX_ORDER = 12;

/** An interpolated n-gram model over the UTF-16 units of a word. */
export class CharacterNgramModel {
  private readonly slots: Uint32Array;
  private readonly order: number;
  private readonly startNode: number;
  /** The nodes of the last 0, 1, 2… characters. */
  private readonly contexts = new Int32Array(MAX_ORDER + 1);

  constructor({ slots, order }: CharacterNgramTable) {
    this.slots = slots;
    this.order = Math.min(order, MAX_ORDER);
    this.startNode = findChild(slots, ROOT, WORD_BOUNDARY);
  }

  scoreWord(word: string): CharacterScore {
    const { slots, contexts, order } = this;
    contexts[1] = this.startNode;
    let depth = this.startNode === ABSENT ? 1 : 2;
    let product = 1;
    let minProbability = 1;
    let maxCostOffset = 0;
    for (let offset = 0; offset <= word.length; offset++) {
      const symbol = offset < word.length ? word.charCodeAt(offset) : WORD_BOUNDARY;
      let node = findChild(slots, ROOT, symbol);
      let probability = getDiscountedProbability(slots, node) + UNSEEN_CHARACTER_PROBABILITY;
      let nextDepth = 1;
      for (let length = 1; length < depth; length++) {
        const context = contexts[length];
        if (node !== ABSENT) {
          contexts[nextDepth++] = node;
          node = findChild(slots, context, symbol);
        }
        probability = getDiscountedProbability(slots, node) + getBackoffWeight(slots, context) * probability;
      }
      if (node !== ABSENT && nextDepth < order) contexts[nextDepth++] = node;
      depth = nextDepth;
      product *= probability;
      if (probability < minProbability) {
        minProbability = probability;
        maxCostOffset = offset;
      }
    }
    const cost = -Math.log(Math.max(product, Number.MIN_VALUE));
    return { cost, maxCharacterCost: -Math.log(minProbability), maxCostOffset };
  }
}
