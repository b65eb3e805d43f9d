// Keet's detector: a word is flagged if it contains a character trigram or quadrigram that is rare in the language.

import type { Lexicon } from '../engine/lexicon/lexicon.ts';
import type { LanguageResources } from '../engine/resources.ts';
import { COST_STEP, END, LABEL_MASK, LAST_EDGE, TARGET_SHIFT } from '../model/automaton-format.ts';
import { LIMITS } from '../text/limits.ts';
import { memoizeByObject } from '../text/memoize.ts';
import type { Detector } from './types.ts';
import { isCheckable, isOffensive, listSingleEdits } from './words.ts';

/** For each order, the relative frequency in running text below which an n-gram is flagged. */
export const THRESHOLDS = { 3: 3e-6, 4: 3e-7 };

export class CharacterNgramCounts {
  private readonly order: number;
  private readonly counts = new Map<string, number>();
  private total = 0;

  constructor(order: number, words: Iterable<[word: string, count: number]>) {
    this.order = order;
    for (const [word, count] of words) {
      for (const ngram of this.listNgrams(word)) {
        this.counts.set(ngram, (this.counts.get(ngram) ?? 0) + count);
        this.total += count;
      }
    }
  }

  acceptsWord(word: string, threshold: number): boolean {
    return this.getFrequencies(word).every((frequency) => frequency >= threshold);
  }

  /** Returns the accepted strings one edit from `word`, by descending mean log frequency of their n-grams. */
  findSuggestions(word: string, threshold: number, characters: string): string[] {
    return listSingleEdits(word, characters)
      .filter((text) => text.length >= this.order && this.acceptsWord(text, threshold))
      .map((text) => ({
        text,
        score: this.getFrequencies(text).reduce(
          (sum, frequency, _, frequencies) => sum + Math.log(frequency) / frequencies.length,
          0,
        ),
      }))
      .sort((a, b) => b.score - a.score)
      .map(({ text }) => text);
  }

  private listNgrams(word: string): string[] {
    return Array.from({ length: word.length - this.order + 1 }, (_, offset) => word.slice(offset, offset + this.order));
  }

  private getFrequencies(word: string): number[] {
    return this.listNgrams(word).map((ngram) => (this.counts.get(ngram) ?? 0) / this.total);
  }
}

/** Returns every word of the word list with its probability, which replaces a count in the training text. */
export function listLexiconWords({ automaton: { edges, costs }, tables, alphabet }: Lexicon): [string, number][] {
  const words: [string, number][] = [];
  const visitNode = (node: number, prefix: string, cost: number): void => {
    for (let index = node; index < edges.length && prefix.length <= LIMITS.word; index++) {
      const [label, total] = [edges[index] & LABEL_MASK, cost + costs[index] * COST_STEP];
      if (label === END) words.push([prefix, Math.exp(-total)]);
      else visitNode(edges[index] >>> TARGET_SHIFT, prefix + alphabet.characters[label], total);
      if (edges[index] & LAST_EDGE) break;
    }
  };
  visitNode(tables.wordsRoot.node, '', tables.wordsRoot.cost);
  return words;
}

export function createNgramDetector(order: keyof typeof THRESHOLDS): Detector {
  const getNgramCounts = memoizeByObject(
    ({ lexicon }: LanguageResources) => new CharacterNgramCounts(order, listLexiconWords(lexicon)),
  );
  return (sentences, context) => {
    const { resources } = context;
    const ngramCounts = getNgramCounts(resources);
    const findCorrections = (word: string): string[] =>
      ngramCounts.findSuggestions(word, THRESHOLDS[order], resources.descriptor.characters);
    return sentences.flatMap((tokens) =>
      tokens
        .filter(
          (token, index) =>
            isCheckable(token, index, context) && !ngramCounts.acceptsWord(token.key, THRESHOLDS[order]),
        )
        .map((token) => ({
          token,
          corrections: findCorrections(token.key).filter((word) => !isOffensive(word, resources)),
        })),
    );
  };
}
