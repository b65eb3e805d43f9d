import type { Span } from '../../text/span.ts';
import type { Token } from '../../text/tokens.ts';
import type { DecoderContext } from '../lattice/decoder-context.ts';
import type { IssueKind } from '../types.ts';

export interface SentenceInput {
  text: string;
  tokens: readonly Token[];
  /** The sentence before it in the same text. */
  previousTokens: readonly Token[] | undefined;
  context: DecoderContext;
}

export interface Violation extends Span {
  kind: IssueKind;
  suggestion: string;
  isSure: boolean;
}

/** Tests the token at `index` against an orthographic convention that needs no statistics. */
export type ConventionRule = (sentence: SentenceInput, index: number) => Violation | undefined;

export function getTokenAt(tokens: readonly Token[], index: number): Token | undefined {
  return index >= 0 && index < tokens.length ? tokens[index] : undefined;
}

/** Returns the word that follows the token at `index` after exactly one character of white space. */
export function getNextWord(tokens: readonly Token[], index: number): Token | undefined {
  const next = getTokenAt(tokens, index + 1);
  return next?.type === 'word' && next.start === tokens[index].end + 1 ? next : undefined;
}

export function listContains(spaceSeparated: string | undefined, word: string): boolean {
  return spaceSeparated?.split(/\s/).includes(word) ?? false;
}
