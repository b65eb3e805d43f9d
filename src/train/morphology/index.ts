import { buildEstonianGrammar } from './estonian/index.ts';
import type { GrammarSources } from './grammar.ts';
import { buildKazakhGrammar } from './kazakh/index.ts';
import type { AnnotatedGrammar } from './lexicon-builder.ts';
import { buildXhosaGrammar, buildZuluGrammar } from './nguni/index.ts';

/** The grammars that a recipe may name. */
export const GRAMMARS: Record<string, (sources: GrammarSources) => AnnotatedGrammar> = {
  kazakh: buildKazakhGrammar,
  estonian: buildEstonianGrammar,
  zulu: buildZuluGrammar,
  xhosa: buildXhosaGrammar,
};
