import type { StringIndex } from './string-index.ts';

/** Inflection tables from which the intended form of a word with the wrong stem grade or ending is derived. */
export interface ParadigmTables {
  /** Maps the invariant part of a stem to its index in `paradigms`, as one UTF-16 unit from `FIRST_PARADIGM_CODE`. */
  stems: StringIndex;
  /** For each cell of an inflection table, every suffix that marks it in any paradigm. */
  markers: string[][];
  /**
   * Fields separated by `|`, with alternatives separated by `,`. The first field has the variant parts of the stem,
   * and field `i + 1` the correct continuations of the invariant part in cell `i`, or `NO_FORM`.
   */
  paradigms: string[];
}

export const FIRST_PARADIGM_CODE = 48;
export const NO_FORM = '-';
