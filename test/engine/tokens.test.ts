import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { splitSentences } from '../../src/text/sentences.ts';
import { tokeniseText } from '../../src/text/tokenised-text.ts';
import { tokenise } from '../../src/text/tokens.ts';

test.each([
  ['Қала', 'қала'],
  ['Šokk', 'šokk'],
  ['Õun', 'õun'],
])('the capital of %s is folded', (text, key) => {
  expect(tokenise(text)).toMatchObject([{ type: 'word', key, shape: 'title' }]);
});

test.each([
  ['claim.[3]', ['claim']],
  ['claim[^note],', ['claim']],
  ['file(s)', ['file']],
  ['|left|right|', ['left', 'right']],
  ['[guide][label]', ['guide']],
  ['items[0] a||b fix/add-item print(value)', []],
  ['https://example.com/a|b', []],
])('the words of %s are %j', (text, expected) => {
  expect(
    tokenise(text)
      .filter(({ type }) => type === 'word')
      .map(({ key }) => key),
  ).toEqual(expected);
});

test('a word has the same token alone, before a mark and in brackets', () => {
  const assertSameToken = (word) => {
    const [{ type, key, shape }] = tokenise(`(${word})`).slice(1);
    const expected = { start: 1, end: 1 + word.length, type, key, shape };
    expect(tokenise(` ${word}`)).toEqual([expected]);
    expect(tokenise(` ${word}, `)).toMatchObject([expected, { type: 'punctuation', key: ',' }]);
  };
  fc.assert(fc.property(fc.stringMatching(/^[aIÀßÿİıŉŸžЁЯяџҐӀӏ][aZßÿıŉžяЯӏ]{0,4}$/), assertSameToken), {
    seed: 1,
    numRuns: 500,
  });
});

test('splitSentences splits at final punctuation of any script and at line breaks', () => {
  expect(splitSentences('One two. Three\nFour। Five').map(({ length }) => length)).toEqual([3, 1, 2, 1]);
});

test.each([
  ['Ask Dr. Wich', ['ask dr wich']],
  ['By А. Байтұрсын', ['by а байтұрсын']],
  ['So do I. Then', ['so do i .', 'then']],
  ['Ask Tom. Then', ['ask tom .', 'then']],
  ['Plan B.\nThen', ['plan b .', 'then']],
])('a name after a title or an initial starts no sentence: %j', (text, expected) => {
  expect(tokeniseText(text).sentences.map((tokens) => tokens.map(({ key }) => key).join(' '))).toEqual(expected);
});
