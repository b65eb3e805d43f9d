import type { Descriptor } from '../../languages/descriptor.ts';
import {
  ABSENT,
  findChild,
  getBackoffWeight,
  getDiscountedProbability,
  getValue,
  ROOT,
} from '../../model/ngram-table.ts';
import type { NgramTables } from '../../model/tables.ts';
import { hashText } from '../../text/hash.ts';

export const SENTENCE_START = '<start>';
export const CLASS_GAIN_STEP = 0.05;
/** The class of an unclassified word. Every gain that involves it is 1. */
export const NO_CLASS = 0;
export const AFFIX_LENGTHS = [4, 3, 2, 1];
/** The weight of the Kneser-Ney continuation probability against the unigram probability. */
const CONTINUATION_WEIGHT = 0.8;
const CLASS_GAINS = Float64Array.from({ length: 256 }, (_, level) => Math.exp((level - 128) * CLASS_GAIN_STEP));

/** A token's state in the n-gram model. */
export interface Term {
  /** Its unigram node, or `ABSENT`. */
  node: number;
  wordClass: number;
  /** Its probability after backing off from all n-grams. */
  backoffProbability: number;
  unigramProbability: number;
  /** The weight of the unigram distribution after it. */
  backoffWeight: number;
}

/** Returns the key that gives a rare word its class: `length` characters from the end that marks agreement. */
export function getAffixKey(word: string, length: number, agreement: Descriptor['agreement']): string {
  return `#${agreement === 'prefix' ? word.slice(0, length) : word.slice(-length)}`;
}

/** Kneser-Ney word trigrams that back off to class trigrams. An undefined term is one outside the known context. */
export class NgramModel {
  private readonly ngrams: Uint32Array;
  private readonly classes: Uint32Array;
  private readonly classCount: number;
  private readonly classGains: Int8Array;
  private readonly agreement: Descriptor['agreement'];

  constructor(tables: NgramTables, agreement: Descriptor['agreement']) {
    this.ngrams = tables.ngrams;
    this.classes = tables.classes;
    this.classCount = tables.classCount;
    this.classGains = tables.classGains;
    this.agreement = agreement;
  }

  createTerm(key: string, unigramProbability: number): Term {
    const hash = hashText(key);
    const node = findChild(this.ngrams, ROOT, hash);
    const continuation = getDiscountedProbability(this.ngrams, node);
    const backoffProbability = continuation
      ? CONTINUATION_WEIGHT * continuation + (1 - CONTINUATION_WEIGHT) * unigramProbability
      : unigramProbability;
    const backoffWeight = node === ABSENT ? 1 : getBackoffWeight(this.ngrams, node);
    return { node, wordClass: this.findClass(key, hash), backoffProbability, unigramProbability, backoffWeight };
  }

  getClassGain(first: Term | undefined, second: Term | undefined, third: Term | undefined): number {
    if (!second || !third) return 1;
    const { classCount } = this;
    const index = ((first ? first.wordClass : NO_CLASS) * classCount + second.wordClass) * classCount + third.wordClass;
    return CLASS_GAINS[this.classGains[index] + 128];
  }

  /** Returns the bigram's node, or `ABSENT`. */
  findBigram(first: Term | undefined, second: Term | undefined): number {
    if (!first || !second || first.node === ABSENT || second.node === ABSENT) return ABSENT;
    return findChild(this.ngrams, first.node, second.node);
  }

  hasBigram(first: Term | undefined, second: Term | undefined): boolean {
    return this.findBigram(first, second) !== ABSENT;
  }

  /** Returns P(third | first, second). */
  getProbability(first: Term | undefined, second: Term | undefined, third: Term): number {
    return this.combineNgrams(first, second, third, this.findBigram(first, second), this.findBigram(second, third));
  }

  /** `getProbability` for a caller that has the nodes of (first, second) as `context` and (second, third) as `bigram`. */
  combineNgrams(
    first: Term | undefined,
    second: Term | undefined,
    third: Term,
    context: number,
    bigram: number,
  ): number {
    if (!second) return third.unigramProbability;
    const { ngrams } = this;
    let probability = third.backoffProbability * this.getClassGain(first, second, third);
    probability = getDiscountedProbability(ngrams, bigram) + second.backoffWeight * probability;
    if (context === ABSENT) return probability;
    const trigram = bigram === ABSENT ? ABSENT : findChild(ngrams, context, third.node);
    return getDiscountedProbability(ngrams, trigram) + getBackoffWeight(ngrams, context) * probability;
  }

  private findClass(key: string, hash: number): number {
    let node = findChild(this.classes, ROOT, hash);
    for (let index = 0; node === ABSENT && index < AFFIX_LENGTHS.length; index++) {
      const length = AFFIX_LENGTHS[index];
      if (length < key.length) node = findChild(this.classes, ROOT, hashText(getAffixKey(key, length, this.agreement)));
    }
    return node === ABSENT ? NO_CLASS : getValue(this.classes, node) % this.classCount;
  }
}
