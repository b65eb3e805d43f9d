import { groupPairs } from '../../../lemmatise/lemma-rules.ts';
import type { LemmaLexicon } from '../../../lemmatise/model.ts';
import type { LemmaMorph } from '../../../lemmatise/parses.ts';
import { Counter } from '../../counter.ts';
import type { GrammarSources } from '../../morphology/grammar.ts';
import type { AnnotatedGrammar } from '../../morphology/lexicon-builder.ts';
import { createLemmaGrammar } from '../lemma-lexicon.ts';
import { DEFAULT_POS, PRONOUN_LEMMAS, UNINFLECTED } from './function-words.ts';

/** The relative weights by which a lemma's count is divided among its parts of speech. */
const POS_WEIGHTS: Record<string, number> = { PROPN: 0.1, INTJ: 0.05, NOUN: 0.7, ADV: 1.5, ADP: 1.5, PRON: 5, NUM: 3 };
/** The fraction of tokens that no list counts: rare words and new compounds. */
const UNLISTED_FRACTION = 0.03;

/** Returns the grammar with stem costs from token frequencies instead of type frequencies. */
export function reweightGrammar(grammar: AnnotatedGrammar, table: GrammarSources['table']): LemmaLexicon['grammar'] {
  const lexicons = new Map(createLemmaGrammar(grammar, ({ role }) => getEndingTag(role)));
  const counts = new Counter();
  for (const [lemma, count] of table('lexicon/et/elle-lemma-frequency.tsv'))
    counts.add(lemma.toLowerCase(), Number(count));
  const total = [...counts.values()].reduce((sum, count) => sum + count, 1);
  const stems = [...(lexicons.get('root') ?? []), ...listUninflectedMorphs()].map(applyTreebankLemma);
  const root = [...groupPairs(stems.map((stem) => [stem.lemma ?? '', stem]))].flatMap(([lemma, group]) => {
    const withDefaultPos = group.filter(({ tag }) => tag === DEFAULT_POS.get(lemma));
    const retained = withDefaultPos.length ? withDefaultPos : group;
    const weights = retained.map(({ tag }) => POS_WEIGHTS[tag] ?? 1);
    const totalWeight = [...new Set(retained.map(({ tag }) => tag))].reduce(
      (sum, tag) => sum + (POS_WEIGHTS[tag] ?? 1),
      0,
    );
    return retained.map((stem, index) => {
      const listed = (counts.getCount(lemma) * weights[index]) / totalWeight / total;
      return { ...stem, cost: Math.round(-8 * Math.log(listed + UNLISTED_FRACTION * Math.exp(-stem.cost))) / 8 };
    });
  });
  return [...lexicons.set('root', root)];
}

/** Returns a case with its number, or a verb form; '' for a morph that is not an ending. */
function getEndingTag(role: string): string {
  const form = /^[A-Z]+ (.*)/.exec(role)?.[1] ?? '';
  return form.replace(/\.?(Rare|Hyp|Emph|Card|Aff)/g, '').replace(/^\./, '');
}

function applyTreebankLemma(stem: LemmaMorph): LemmaMorph {
  const lemma = PRONOUN_LEMMAS.get(stem.lemma ?? '');
  return lemma ? { ...stem, lemma, tag: 'PRON' } : stem;
}

function listUninflectedMorphs(): LemmaMorph[] {
  return Object.entries(UNINFLECTED).flatMap(([tag, list]) =>
    list.split(' ').map((text) => ({ text, next: null, cost: 7, tag, lemma: text })),
  );
}
