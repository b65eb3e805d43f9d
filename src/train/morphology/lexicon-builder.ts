import type { Grammar, Morph } from './grammar.ts';

/** A morph with the annotations that training and lemmatising need. */
export interface AnnotatedMorph extends Morph {
  /** The prior weight within its lexicon. */
  prior: number;
  /** Morphs with one role, such as all allomorphs of the plural, share statistics across lexicons. */
  role: string;
  /** The expected count in the training words. */
  count: number;
  /** Set if the morph forms a headword: the text that replaces `text` in it, and its part of speech. */
  lemma?: string;
  pos?: string;
}

export type MorphSpec = Pick<AnnotatedMorph, 'text' | 'next' | 'role'> &
  Partial<Pick<AnnotatedMorph, 'prior' | 'mark' | 'lemma' | 'pos'>>;

/** A grammar whose morphs keep their annotations. */
export interface AnnotatedGrammar extends Grammar {
  lexicons: Map<string, AnnotatedMorph[]>;
}

/** Builds continuation lexicons. */
export class LexiconBuilder {
  readonly lexicons = new Map<string, AnnotatedMorph[]>();
  readonly #morphsByKey = new Map<string, AnnotatedMorph>();

  /** Adds a morph, unless `lexicon` has an equal one. */
  addMorph(lexicon: string, { text, next, role, prior = 1, mark, lemma, pos }: MorphSpec): void {
    const key = `${lexicon}\t${text}\t${next}\t${mark}\t${lemma}\t${pos}\t${lemma === undefined ? role : ''}`;
    if (this.#morphsByKey.has(key)) return;
    const morph: AnnotatedMorph = { text, next, role, prior, mark, lemma, pos, cost: 0, count: 0 };
    this.#morphsByKey.set(key, morph);
    this.#getLexicon(lexicon).push(morph);
  }

  /** Returns `name`, and fills that lexicon on the first call. The lexicon may refer to itself. */
  defineLexicon(name: string, createMorphs: () => Iterable<MorphSpec>): string {
    if (!this.lexicons.has(name)) {
      this.#getLexicon(name);
      for (const morph of createMorphs()) this.addMorph(name, morph);
    }
    return name;
  }

  retainMorphs(predicate: (morph: AnnotatedMorph, lexicon: string) => boolean): void {
    for (const [name, morphs] of this.lexicons) {
      this.lexicons.set(
        name,
        morphs.filter((morph) => predicate(morph, name)),
      );
    }
  }

  /** Returns the lexicons that are reachable from `root` or from one of `entries`. */
  getReachableLexicons(entries: string[]): Map<string, AnnotatedMorph[]> {
    const names = new Set(['root', ...entries]);
    const reachableLexicons = new Map<string, AnnotatedMorph[]>();
    for (const name of names) {
      const morphs = this.#getLexicon(name);
      reachableLexicons.set(name, morphs);
      for (const { next } of morphs) if (next !== null) names.add(next);
    }
    return reachableLexicons;
  }

  #getLexicon(lexicon: string): AnnotatedMorph[] {
    const morphs = this.lexicons.get(lexicon) ?? [];
    this.lexicons.set(lexicon, morphs);
    return morphs;
  }
}
