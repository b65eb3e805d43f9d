import type { Span } from '../engine/types.ts';

/** The Universal Dependencies parts of speech. Models store weights in this order. */
export const TAGS = [
  ...['ADJ', 'ADP', 'ADV', 'AUX', 'CCONJ', 'DET', 'INTJ', 'NOUN', 'NUM'],
  ...['PART', 'PRON', 'PROPN', 'PUNCT', 'SCONJ', 'SYM', 'VERB', 'X'],
];

export const STRATEGIES = ['pipeline', 'marginalised', 'hmm'] as const;
export type Strategy = (typeof STRATEGIES)[number];

/** The words that may be corrected: none, non-words, or any. */
export const CORRECTIONS = ['none', 'non-word', 'real-word'] as const;
export type Correction = (typeof CORRECTIONS)[number];

/** One of Sirts's six systems or, with no correction, her baseline. */
export interface System {
  strategy: Strategy;
  correct: Correction;
}

export interface TaggedWord {
  /** The word as corrected. */
  form: string;
  lemma: string;
  pos: string;
}

/** Words that were typed as one (don't, haveto) share its span. The lemma is null in a language without a lemma model. */
export interface LemmaToken extends Span, Omit<TaggedWord, 'lemma'> {
  lemma: string | null;
}

export interface LemmaSentence {
  language: string | null;
  tokens: LemmaToken[];
}

/** A word that may have been intended. */
export interface Reading {
  text: string;
  probability: number;
}
