import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { STRATEGIES, toConllu } from '../../src/lemmatise/index.ts';
import { TAGS } from '../../src/lemmatise/types.ts';
import { trainLemmas } from '../../src/train/lemmas/index.ts';
import { createToyLemmatiser, formatGloss, MODEL, TRAINING_DATA } from './toy.ts';

const plainLemmatiser = createToyLemmatiser();
const getForms = async (text: string) =>
  (await plainLemmatiser.lemmatise(text)).map(({ tokens }) => tokens.map(({ form }) => form));

test('unseen words are lemmatised like seen ones', async () => {
  expect(await formatGloss(plainLemmatiser, 'The lions roared.')).toBe(
    'The/the/DET lions/lion/NOUN roared/roar/VERB ././PUNCT',
  );
});

test('context decides the part of speech', async () => {
  expect(await formatGloss(plainLemmatiser, 'they fish the fish')).toBe(
    'they/they/PRON fish/fish/VERB the/the/DET fish/fish/NOUN',
  );
});

test('abbreviations, ordinals, hyphenated words and links are one word, and clitics are their own', async () => {
  expect(await getForms('Mr. Reed walks. They don’t e-mail the 3. dog, see https://example.org/a :)')).toEqual([
    ['Mr.', 'Reed', 'walks', '.'],
    ['They', 'do', 'n’t', 'e-mail', 'the', '3.', 'dog', ',', 'see', 'https://example.org/a', ':)'],
  ]);
});

test('a text may end in an abbreviation', async () => {
  expect(await getForms('they call Mr.')).toEqual([['they', 'call', 'Mr.']]);
});

describe.each(STRATEGIES)('%s', (strategy) => {
  const lemmatiser = createToyLemmatiser({
    dgos: { known: false, readings: { dogs: 0.9, dgos: 0.1 } },
    cows: { known: true, readings: { cats: 0.8, cows: 0.2 } },
  });

  test.each([
    ['none', 'Dgos', 'cows'],
    ['non-word', 'Dogs', 'cows'],
    ['real-word', 'Dogs', 'cats'],
  ])('correcting %s', async (correct, first, second) => {
    const [{ tokens }] = await lemmatiser.lemmatise('Dgos call the cows', { strategy, correct });
    expect(tokens.map(({ form }) => form)).toEqual([first, 'call', 'the', second]);
  });
});

test('only the marginalised systems add up the readings that share a lemma', async () => {
  const lemmatiser = createToyLemmatiser({ dogt: { known: false, readings: { goat: 0.4, dog: 0.35, dogs: 0.25 } } });
  const getLastGloss = async (strategy: string) =>
    (await formatGloss(lemmatiser, 'they call the dogt', { strategy })).split(' ').at(-1);
  expect(await getLastGloss('pipeline')).toBe('goat/goat/NOUN');
  expect(await getLastGloss('marginalised')).toBe('dog/dog/NOUN');
  expect(await getLastGloss('hmm')).toBe('dog/dog/NOUN');
});

test('CoNLL-U keeps the typed form, and annotates corrections and spacing', async () => {
  const lemmatiser = createToyLemmatiser({
    dont: { known: false, readings: { "don't": 1 } },
    wlak: { known: false, readings: { walk: 1 } },
  });
  const text = ' they dont wlak.';
  const [sentence] = await lemmatiser.lemmatise(text);
  expect(toConllu(text, sentence, '7').replaceAll('\t', ' ').split('\n')).toEqual([
    '# sent_id = 7',
    '# text = they dont wlak.',
    '1 they they PRON _ _ _ _ _ _',
    "2-3 dont _ _ _ Typo=Yes _ _ _ CorrectForm=don't",
    '2 do do AUX _ _ _ _ _ _',
    "3 nt not PART _ Typo=Yes _ _ _ CorrectForm=n't",
    '4 wlak walk VERB _ Typo=Yes _ _ _ CorrectForm=walk|SpaceAfter=No',
    '5 . . PUNCT _ _ _ _ _ _',
    '',
    '',
  ]);
});

test('CoNLL-U is in NFC, and a decomposed letter is not a typo', () => {
  const text = 'cafe\u0301';
  const tokens = [{ start: 0, end: 5, form: 'caf\u00e9', lemma: text, pos: 'NOUN' }];
  expect(toConllu(text, { language: 'en', tokens }, '1').replaceAll('\t', ' ')).toBe(
    '# sent_id = 1\n# text = caf\u00e9\n1 caf\u00e9 caf\u00e9 NOUN _ _ _ _ _ _\n\n',
  );
});

test('a language without a lemma model is rejected if chosen, and left without lemmas if detected', async () => {
  await expect(plainLemmatiser.lemmatise('tere', { language: 'et' })).rejects.toThrow('no lemma model for "et"');
  expect(await formatGloss(createToyLemmatiser({}, null), 'bonjour')).toBe('bonjour/null/X');
});

test('tokens are ordered and cover all non-space text', async () => {
  const piece = fc.oneof(
    fc.string({ unit: 'binary' }),
    fc.constantFrom(' ', '. ', '\n', '-', 'Mr.', "don't", 'İ', '3.', 'a'.repeat(70)),
  );
  const property = fc.asyncProperty(fc.array(piece), fc.constantFrom(...STRATEGIES), async (pieces, strategy) => {
    const text = pieces.join('');
    let offset = 0;
    for (const { start, end, form, lemma, pos } of (
      await plainLemmatiser.lemmatise(text, { strategy, language: 'en' })
    ).flatMap(({ tokens }) => tokens)) {
      expect(text.slice(offset, start).trim()).toBe('');
      expect(start).toBeGreaterThanOrEqual(offset);
      expect(form).toBe(text.slice(start, end));
      expect(lemma).toBeTruthy();
      expect(TAGS).toContain(pos);
      offset = end;
    }
    expect(text.slice(offset).trim()).toBe('');
  });
  await fc.assert(property, { seed: 6, numRuns: 500 });
});

test('training is deterministic', () => {
  expect(trainLemmas(TRAINING_DATA)).toEqual(MODEL);
});

test.each([
  ['is corrupt', MODEL.subarray(0, MODEL.length - 9)],
  ['is corrupt', MODEL.map((byte, index) => (index === 200 ? byte ^ 1 : byte))],
  ['newer version', MODEL.map((byte, index) => (index === 4 ? byte + 1 : byte))],
  ['not a Tuzet model', new Uint8Array()],
])('a bad model is rejected: %s', async (cause, model) => {
  await expect(createToyLemmatiser({}, 'en', model).lemmatise('dogs')).rejects.toThrow(cause);
});
