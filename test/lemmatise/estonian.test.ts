import { expect, test } from 'vitest';
import { findDictionaryForm } from '../../src/engine/lexicon/dictionary-form.ts';
import { fitDictionaryForms } from '../../src/train/lemmas/dictionary-forms.ts';
import { estonianDictionaryForms } from '../../src/train/lemmas/estonian/dictionary-forms.ts';
import { LEMMA_RECIPES } from '../../src/train/lemmas/recipes.ts';
import { GRAMMARS } from '../../src/train/morphology/index.ts';
import { createSources, ESTONIAN } from '../morphology/sources.ts';

const TEXT = 'Mängisime pillide peal. Ja peal mängib mängitud pill Tallinnas.';
const sources = createSources(ESTONIAN, `${TEXT.toLowerCase()} pannkoogid koogiga`);

test('the lexicon and the rules label untagged text', () => {
  const readLines = (path: string) => (path.endsWith('fiction.txt') ? [TEXT] : []);
  const [words] = LEMMA_RECIPES.et({ ...sources, readLines }).sentences;
  expect(words.map(({ lemma, pos }) => `${lemma}/${pos}`).join(' ')).toBe(
    'mängima/VERB pill/NOUN peal/ADP ./PUNCT ja/CCONJ peal/ADV mängima/VERB mängitud/ADJ pill/NOUN tallinn/PROPN ./PUNCT',
  );
});

test("the card's table gives the dictionary form of the corpus's words", () => {
  const forms = estonianDictionaryForms(GRAMMARS.estonian(sources), sources);
  const lemmas = ['pillide', 'mängisime', 'pannkoogid', 'ja'].map((word) =>
    findDictionaryForm(forms, word, () => true),
  );
  expect(lemmas).toEqual(['pill', 'mängima', 'pannkook', 'ja']);
});

test('the table stores exceptions and ambiguous forms, and returns a lemma for an unseen form only if it is a word', () => {
  const lemmas = { majas: 'maja', linnas: 'linn', metsas: 'mets', sõime: 'sööma', on: 'olema', tee: null };
  const forms = fitDictionaryForms(new Map(Object.entries(lemmas)));
  const isWord = (word: string) => [...Object.values(lemmas), 'suurlinn'].includes(word);
  for (const [form, lemma] of Object.entries(lemmas)) expect(findDictionaryForm(forms, form, isWord)).toBe(lemma);
  expect(findDictionaryForm(forms, 'suurlinnas', isWord)).toBe('suurlinn');
  expect(findDictionaryForm(forms, 'rannas', isWord)).toBeNull();
});
