import type { TokenisedText } from '../../text/tokenised-text.ts';
import type { Token } from '../../text/tokens.ts';
import type { Candidate } from '../candidates/candidate.ts';
import type { Word } from '../language-model/vocabulary.ts';
import type { ScoredSequence } from './scored-sequence.ts';

/** A lattice edge: one way to read the tokens from index `start` up to `end`. */
export interface Hypothesis {
  /** Null for the token as typed, and for a proposal from outside the checker. */
  candidate: Candidate | null;
  words: Word[];
  start: number;
  end: number;
  /** -ln P(typed | words), less `cacheBonus`. */
  cost: number;
  cacheBonus: number;
}

export interface LatticePosition {
  token: Token;
  /** The typed word, with any homoglyphs replaced. */
  word: Word;
  isCorrectable: boolean;
  /** Set if the token is wrong in any context. */
  forcedErrorKind: 'homoglyphs' | 'variety' | 'digit' | null;
  /** The probability that the user typed fallback characters here. */
  fallbackRate: number;
  /** The cost of reading a name here, given the typed case. */
  nameCost: number;
  /** Matches the forms that another word of the sentence calls for. */
  agreeingForm: RegExp | undefined;
  original: Hypothesis;
  /** The hypotheses that survive pruning. One that spans two tokens is listed at both. */
  alternatives: Hypothesis[];
}

export interface Lattice extends Pick<TokenisedText, 'text'> {
  positions: LatticePosition[];
  /** The most probable word at each position with no context. */
  guess: ScoredSequence;
}

export function isSingleWord({ words, start, end }: Hypothesis): boolean {
  return words.length === 1 && end - start === 1;
}
