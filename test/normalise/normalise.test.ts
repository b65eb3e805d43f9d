import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import type { CheckOptions } from '../../src/engine/index.ts';
import { DESCRIPTORS } from '../../src/languages/index.ts';
import { createChecker } from '../../src/library/index.ts';
import { listEdits, normalise } from '../../src/normalise/index.ts';
import { getShortForms } from '../../src/normalise/short-forms.ts';

const checker = await createChecker();

const normaliseText = async (text: string, options: CheckOptions = {}) =>
  (await normalise(checker, text, options)).text;

describe('each kind of informal form is expanded', () => {
  test.each([
    ['slang', 'en', 'we are gonna be late cuz of u', 'We are going to be late because of you'],
    ['abbreviation', 'en', 'idk what to cook tmrw', "I don't know what to cook tomorrow"],
    ['stretched', 'en', 'that was sooooo goooood', 'That was so good'],
    ['logogram', 'en', 'see you 2moro, it will be gr8', 'See you tomorrow, it will be great'],
    ['logogram', 'en', 'do not 4get the keys', 'Do not forget the keys'],
    ['vowels', 'en', 'this is an imprtnt mssge', 'This is an important message'],
    ['clipped', 'en', 'they were watchin the game', 'They were watching the game'],
    ['stretched', 'kk', 'бұл өте күштііі кітап', 'Бұл өте күшті кітап'],
    ['clipped', 'kk', 'маған бұл кітап қатты ұнайд', 'Маған бұл кітап қатты ұнайды'],
    ['clipped', 'kk', 'мен ертең ауылға барам', 'Мен ертең ауылға барамын'],
    ['clipped', 'kk', 'олар үйге келеватыр', 'Олар үйге келе жатыр'],
    ['vowels', 'kk', 'мен үйде отрмын', 'Мен үйде отырмын'],
    ['joined', 'kk', 'бұл кітап жақсығой', 'Бұл кітап жақсы ғой'],
    ['slang', 'kk', 'сосн үйге қайттық', 'Сосын үйге қайттық'],
    ['abbreviation', 'kk', 'саған көп рхм', 'Саған көп рахмет'],
    ['letters', 'kk', 'маган бул китап унады', 'Маған бұл кітап ұнады'],
    ['script', 'kk', 'men bugin mektepke baramyn', 'Мен бүгін мектепке барамын'],
    ['stretched', 'et', 'see on väga heaaaa mõte', 'See on väga hea mõte'],
    ['stretched', 'zu', 'ngiyabonga kakhuluuuu mngane wami', 'Ngiyabonga kakhulu mngane wami'],
    ['stretched', 'xh', 'enkosi kakhuluuuu mhlobo wam', 'Enkosi kakhulu mhlobo wam'],
  ])('%s in %s: %s', async (kind, language, typed, expected) => {
    const { text, issues } = await normalise(checker, typed, { language });
    expect(text).toBe(expected);
    expect(issues.map((issue) => issue.kind)).toContain(kind);
    expect(await normaliseText(typed)).toBe(expected);
  });
});

test.each([
  ['i think ur going to like ur room', "I think you're going to like your room"],
  ['u need 2 buy 2 tickets', 'You need to buy 2 tickets'],
  ['c u l8r', 'See you later'],
  ['u should take vitamin C', 'You should take vitamin C'],
])('the context selects the expansion: %s', async (typed, expected) => {
  expect(await normaliseText(typed)).toBe(expected);
});

test.each([
  ['i live in london . it is big !!!', 'I live in London. It is big!'],
  ['WHY ARE YOU SHOUTING', 'Why are you shouting'],
  ['FYI the shop is shut', 'For your information the shop is shut'],
  ['We left early.Then it rained,so we ran  home', 'We left early. Then it rained, so we ran home'],
  ['really?yes ( I think )', 'Really? Yes (I think)'],
  ['tere , kuidas sul läheb ?', 'Tere, kuidas sul läheb?'],
])('capitals and punctuation: %s', async (typed, expected) => {
  expect(await normaliseText(typed)).toBe(expected);
});

test.each([
  'I have 2 dogs and 4 cats, e.g. a collie.',
  'Ask Dr. Lee about apples, pears etc. before you go :)',
  'She is an RN, and he made a U-turn on the B4 road.',
  'Run `ls  -l , u` and write to @u or #gr8 at www.example.com/u?r=2.',
  'The first line is wrapped\nand goes on here.',
  'It took 4min to copy the mp3 at 8am.',
  'x = y + 2 is the answer to the question.',
  'Hahaha, awww, that is sweet.',
  'Das ist im Sommer ein schöner Tag , nicht wahr',
  'Менің анам мен балам үйде отыр.',
  'Kool algab 1. septembril kell üheksa.',
  '',
])('returns unchanged: %s', async (text) => {
  expect(await normaliseText(text)).toBe(text);
});

test('entries of the personal dictionary are not expanded', async () => {
  expect(await normaliseText('thx for the gr8 idea', { dictionary: new Set(['gr8']) })).toBe('Thanks for the gr8 idea');
});

test('check reports no issue for informal forms', async () => {
  expect((await checker.check('idk, we are gonna be sooo late lol')).issues).toEqual([]);
});

test('every list entry parses to a form, different expansions and a numeric cost', () => {
  for (const descriptor of DESCRIPTORS) {
    for (const [typed, { expansions, cost }] of getShortForms(descriptor)) {
      expect(typed).toMatch(/^\S+$/);
      expect(expansions).not.toContain(typed);
      expect(cost).not.toBeNaN();
    }
  }
});

test('edits are ordered, disjoint from each other and from values, and produce the result text', async () => {
  const pieces = [
    'u',
    'r',
    'gr8',
    'sooo',
    'w/o',
    'The',
    'i',
    'барам',
    'salem',
    '5pm',
    '$5',
    'a.com',
    ' ',
    ' ',
    ' ',
    '  ',
  ];
  const piece = fc.oneof(
    { weight: 6, arbitrary: fc.constantFrom(...pieces, ',', '!!', '?', '.', '(', ')', '\n', '😀') },
    fc.string({ unit: 'grapheme', maxLength: 3 }),
  );
  const texts = fc.array(piece, { maxLength: 30, size: 'max' }).map((parts) => parts.join(''));
  await fc.assert(
    fc.asyncProperty(texts, fc.constantFrom('auto', 'en', 'kk'), async (text, language) => {
      const result = await normalise(checker, text, { language });
      const edits = listEdits(result);
      edits.forEach(({ start, end }, i) => {
        expect(start).toBeGreaterThanOrEqual(edits[i - 1]?.end ?? 0);
        expect(end).toBeLessThanOrEqual(text.length);
        expect(result.values.some((value) => value.start < end && start < value.end)).toBe(false);
      });
      const applied = edits.reduceRight(
        (all, edit) => all.slice(0, edit.start) + edit.replacement + all.slice(edit.end),
        text,
      );
      expect(result.text).toBe(applied);
      expect(result.text.isWellFormed()).toBe(true);
    }),
    { seed: 6, numRuns: 300 },
  );
});
