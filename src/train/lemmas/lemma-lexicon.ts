import { computeAffixEdit, getPrefixKey, type LemmaRules } from '../../lemmatise/lemma-rules.ts';
import type { FormLemmaCount, LemmaLexicon } from '../../lemmatise/model.ts';
import type { TaggedWord } from '../../lemmatise/types.ts';
import { foldWord } from '../../text/fold.ts';
import { Counter } from '../counter.ts';
import type { AnnotatedGrammar, AnnotatedMorph } from '../morphology/lexicon-builder.ts';

/** The number of distinct form-lemma pairs in which an edit must occur to become a rule. */
const MIN_PAIR_COUNT = { prefixRules: 4, suffixRules: 2 };
/** Prefix rules are learned only if more than this fraction of the pairs have a prefix edit. */
const MIN_PREFIXED_FRACTION = 0.2;

export function countItems(items: Iterable<string>): Counter {
  const counts = new Counter();
  for (const item of items) counts.add(item);
  return counts;
}

/** Counts each triple of form, lemma and part of speech. A lemma is stored in its most frequent case. */
export function countFormLemmas(words: TaggedWord[]): FormLemmaCount[] {
  const counts = countItems(words.map(({ form, lemma, pos }) => `${foldWord(form)}\t${foldWord(lemma)}\t${pos}`));
  const casedLemmas = new Map<string, string>();
  for (const [key] of [...countItems(words.map(({ lemma, pos }) => `${lemma}\t${pos}`))].sort((a, b) => a[1] - b[1])) {
    casedLemmas.set(foldWord(key), key.split('\t')[0]);
  }
  return [...counts].sort().map(([key, count]) => {
    const [form, lemma, pos] = key.split('\t');
    const casedLemma = casedLemmas.get(foldWord(`${lemma}\t${pos}`)) ?? lemma;
    return [form, casedLemma.toLowerCase() === lemma ? casedLemma : lemma, pos, count];
  });
}

export function learnLemmaRules(words: Pick<TaggedWord, 'form' | 'lemma'>[]): LemmaRules {
  const pairs = new Set(words.map(({ form, lemma }) => foldWord(`${form}\t${lemma}`)));
  const edits = [...pairs]
    .map((pair) => computeAffixEdit(...(pair.split('\t') as [string, string])))
    .filter(({ stem, prefix, suffix }) => stem.length > Math.max(prefix[1].length, suffix[1].length - 1));
  const selectFrequent = (keys: string[], minCount: number): [string, string][] =>
    [...countItems(keys)].filter(([, count]) => count >= minCount).map(([key]) => key.split('\t') as [string, string]);
  const prefixKeys = edits.map(({ prefix }) => `${getPrefixKey(prefix[0])}\t${prefix[1]}`);
  const hasPrefixes = prefixKeys.filter((key) => key !== '\t').length > MIN_PREFIXED_FRACTION * prefixKeys.length;
  return {
    prefixRules: hasPrefixes ? selectFrequent(prefixKeys, MIN_PAIR_COUNT.prefixRules) : [['', '']],
    suffixRules: selectFrequent(
      edits.map(({ suffix }) => suffix.join('\t')),
      MIN_PAIR_COUNT.suffixRules,
    ),
  };
}

/** Returns the grammar with only the fields that lemmatising needs. */
export function createLemmaGrammar(
  { lexicons }: AnnotatedGrammar,
  getEndingTag: (ending: AnnotatedMorph) => string,
): LemmaLexicon['grammar'] {
  return [...lexicons].map(([name, morphs]) => [
    name,
    morphs.map((morph) => {
      const { text, next, cost, lemma, pos } = morph;
      return { text, next, cost: Math.round(cost * 8) / 8, tag: pos ?? getEndingTag(morph), lemma };
    }),
  ]);
}
