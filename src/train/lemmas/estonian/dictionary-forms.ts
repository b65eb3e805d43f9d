import { listParses } from '../../../lemmatise/parses.ts';
import type { DictionaryForms } from '../../../model/tables.ts';
import { MorphParser } from '../../../text/morph-parser.ts';
import type { GrammarSources } from '../../morphology/grammar.ts';
import type { AnnotatedGrammar } from '../../morphology/lexicon-builder.ts';
import { fitDictionaryForms } from '../dictionary-forms.ts';
import { resolveIndefinitePronoun } from './function-words.ts';
import { reweightGrammar } from './grammar.ts';

/** A form has no dictionary form if a second lemma is within this cost of the best. */
const AMBIGUITY_MARGIN = 0.7;
const WORD_LISTS = ['elle-frequency', 'subtitles-50k', 'unilex'];

/** Builds the table from which the card shows the dictionary form of an Estonian suggestion. */
export function estonianDictionaryForms(grammar: AnnotatedGrammar, { table, counts }: GrammarSources): DictionaryForms {
  const parser = new MorphParser(new Map(reweightGrammar(grammar, table)));
  const listed = WORD_LISTS.flatMap((name) => table(`lexicon/et/${name}.tsv`).map(([word]) => word.toLowerCase()));
  const lemmas = new Map<string, string | null>();
  for (const form of new Set([...counts.keys(), ...listed])) {
    const [best, ...others] = listParses(parser, form)
      .filter(({ isDerivationBase }) => !isDerivationBase)
      .map(({ lemma, cost }) => ({ lemma: resolveIndefinitePronoun(lemma, form), cost }));
    if (!best) continue;
    const isAmbiguous = others.some(({ lemma, cost }) => lemma !== best.lemma && cost < best.cost + AMBIGUITY_MARGIN);
    lemmas.set(form, isAmbiguous ? null : best.lemma);
  }
  return fitDictionaryForms(lemmas);
}
