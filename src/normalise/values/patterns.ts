// Shared parts of the value parsers.
import type { ValueVocabulary } from '../../languages/descriptor.ts';
import { DESCRIPTORS } from '../../languages/index.ts';
import { memoize } from '../../text/memoize.ts';
import type { TypedValue } from '../types.ts';

export interface ValueMatch {
  groups: Record<string, string | undefined>;
  /** The text of the same line before and after the match, up to a fixed length. */
  before: string;
  after: string;
  /** The `language` option. */
  language: string;
}

export interface ValueParser {
  type: TypedValue['type'];
  pattern: RegExp;
  /** Returns null if the match is invalid or ambiguous. */
  canonicalise: (match: ValueMatch) => string | null;
}

/** A value is recognised in any built-in language, because a fragment such as a date is too short to identify one. */
export const VOCABULARIES: readonly ValueVocabulary[] = DESCRIPTORS.flatMap(
  ({ valueVocabulary }) => valueVocabulary ?? [],
);

/** Returns a group that matches what `select` gives for any language. */
export function joinAlternatives(select: (vocabulary: ValueVocabulary) => string | string[] | undefined): string {
  return `(?:${VOCABULARIES.flatMap((vocabulary) => select(vocabulary) ?? []).join('|')})`;
}

/** Matches `source` where it is not part of a longer word or number. */
export function compileDelimited(source: string, flags: string = 'giu'): RegExp {
  return new RegExp(String.raw`(?<![\p{L}\d]|\d[.,:/-])(?:${source})(?![\p{L}\d]|[.,:/-]\d)`, flags);
}

export function matchesWhole(source: string, text: string): boolean {
  return compileWhole(source).test(text);
}

const compileWhole = memoize(1000, (source) => new RegExp(`^(?:${source})$`, 'iu'));

/** A dash or a word between the two ends of a range. */
export const RANGE_SEPARATOR: string = ` ?(?:[-–—/]|${joinAlternatives(({ rangeWords }) => rangeWords)}) ?`;

export function padTwoDigits(value: number): string {
  return `${value}`.padStart(2, '0');
}
