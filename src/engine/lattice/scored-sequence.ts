import { ABSENT } from '../../model/ngram-table.ts';
import type { NgramModel } from '../language-model/ngram-model.ts';
import type { Word } from '../language-model/vocabulary.ts';

/** A replacement seldom raises the probability of the second word after it by more than this factor. */
const MAX_DISTANT_GAIN = 10;

/** A word sequence with its n-gram look-ups done once, for scoring many replacements in it. */
export class ScoredSequence {
  readonly words: Word[];
  /** The sentence-start symbol. A single word, as in a search box, has none. */
  private readonly startWord: Word | undefined;
  private readonly ngramModel: NgramModel;
  /** For each word, the node of the bigram that it ends, and its probability after the two words before it. */
  private readonly bigrams: number[] = [];
  private readonly probabilities: number[] = [];

  constructor(ngramModel: NgramModel, words: Word[], startWord: Word | undefined) {
    this.words = words;
    this.startWord = startWord;
    this.ngramModel = ngramModel;
    let first: Word | undefined;
    let second = startWord;
    let context = ABSENT;
    for (const third of words) {
      const bigram = ngramModel.findBigram(second, third);
      this.bigrams.push(bigram);
      this.probabilities.push(ngramModel.combineNgrams(first, second, third, context, bigram));
      first = second;
      second = third;
      context = bigram;
    }
  }

  /** Returns undefined for an `index` outside the known context. */
  getWord(index: number): Word | undefined {
    if (index < 0) return index === -1 ? this.startWord : undefined;
    return index < this.words.length ? this.words[index] : undefined;
  }

  /** Returns the sequence of as many other `words`. It is this one if none differs. */
  replaceWords(words: Word[]): ScoredSequence {
    return words.every((word, index) => word === this.words[index])
      ? this
      : new ScoredSequence(this.ngramModel, words, this.startWord);
  }

  /** Returns the pointwise mutual information of `word` at `index` with its left and right contexts. */
  computeGain(word: Word, index: number): number {
    const { words } = this;
    const nextProbability = index + 1 < words.length ? words[index + 1].unigramProbability : 1;
    const probability =
      word === words[index] ? this.getProduct(index, index + 2) : this.computeProduct([word], index, index + 1, 1, 0);
    return Math.log(probability / (word.unigramProbability * nextProbability));
  }

  /** Returns the cost of `words` in place of those from `start` to `end`, and of the next two; Infinity above `maxCost`. */
  computeWindowCost(words: readonly Word[], start: number, end: number, maxCost: number): number {
    const isUnchanged = words.length === 1 && end - start === 1 && words[0] === this.words[start];
    const product = isUnchanged
      ? this.getProduct(start, end + 2)
      : this.computeProduct(words, start, end, 2, Math.exp(-maxCost));
    return product > 0 ? -Math.log(product) : Infinity;
  }

  private getProduct(start: number, end: number): number {
    let product = 1;
    for (let index = start; index < end && index < this.words.length; index++) product *= this.probabilities[index];
    return product;
  }

  /** Returns the probability of `replacement` and of the `followingCount` words after it, or 0 below `minProduct`. */
  private computeProduct(
    replacement: readonly Word[],
    start: number,
    end: number,
    followingCount: number,
    minProduct: number,
  ): number {
    const { ngramModel, words, bigrams } = this;
    let first = this.getWord(start - 2);
    let second = this.getWord(start - 1);
    let context = start > 0 ? bigrams[start - 1] : ABSENT;
    let product = 1;
    const maxLastProbability = end + 1 < words.length ? Math.min(1, this.probabilities[end + 1] * MAX_DISTANT_GAIN) : 1;
    const stepCount = replacement.length + Math.min(followingCount, words.length - end);
    for (let step = 0; step < stepCount; step++) {
      const index = end + step - replacement.length;
      const third = index < end ? replacement[step] : words[index];
      const bigram = index > end ? bigrams[index] : ngramModel.findBigram(second, third);
      product *= ngramModel.combineNgrams(first, second, third, context, bigram);
      if (product * (index <= end ? maxLastProbability : 1) < minProduct) return 0;
      first = second;
      second = third;
      context = bigram;
    }
    return product;
  }
}
