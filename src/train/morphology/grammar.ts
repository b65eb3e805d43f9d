import type { ParadigmTables } from '../../model/paradigm-tables.ts';

/**
 * An entry of a continuation lexicon. A word's cost is the sum of its morphs' costs. Morphs with empty text must
 * not form a cycle.
 */
export interface Morph {
  /** Lower case, NFC; may be empty. */
  text: string;
  /** The lexicon that continues the word, or null where it ends. */
  next: string | null;
  /** -ln P(this morph | its lexicon). */
  cost: number;
  /** `name`: the morph is a proper name. `compound`: another stem follows. */
  mark?: 'name' | 'compound';
}

/** A paradigm for stems outside the grammar, such as those in the personal dictionary. */
export interface OpenClass {
  /** A regular expression that such a word matches. Every matching class applies. */
  pattern: string;
  /** The end of the stem, and what replaces it before these endings: ['қ', 'ғ'], or ['', '']. */
  change: [string, string];
  endings: string;
}

/** A weighted word grammar as continuation lexicons. Words start in the lexicon named `root`. */
export interface Grammar {
  lexicons: Map<string, Morph[]>;
  openClasses: OpenClass[];
  /** A lexicon of whole prefixes, each with `next: null`, that may stand before a word that the grammar lacks. */
  openPrefixes?: string;
  paradigms?: ParadigmTables;
}

export interface GrammarSources {
  /** Reads the rows of a tab-separated file in the data directory, such as `lexicon/kk/apertium-stems.tsv`. */
  table(path: string): string[][];
  /** The training corpora's word forms, lower case, with their counts. */
  counts: ReadonlyMap<string, number>;
}

export type GrammarBuilder = (sources: GrammarSources) => Grammar;
