import { expect, test } from 'vitest';
import { findTerminator, getPrecedingText } from '../../src/editor/autocorrect/word-ends.ts';

test.each([
  ['word ', false, ' '],
  ['word, and', false, ','],
  ['сөз\nжоқ', false, '\n'],
  ['word. ', false, '. '],
  ['word.', false, undefined],
  ['word.', true, '.'],
  ['word', true, undefined],
  ['word.example', true, undefined],
  ["it's well-kept", true, ' '],
  ["goin' ", true, undefined],
  ['recv() ', true, undefined],
  ['items[] ', true, undefined],
  ['pre- ', true, undefined],
  ['usr/ ', true, undefined],
  ['"word" ', true, undefined],
  ['«сөз» ', true, undefined],
  ['word" ', true, '"'],
  ['word** ', true, '** '],
  [' , ', true, undefined],
])('the first terminator of %j with isPaused=%s is %j', (text, isPaused, expected) => {
  const terminator = findTerminator(text, { start: 0, end: text.length }, isPaused);
  expect(terminator ? text.slice(terminator.start, terminator.end) : undefined).toBe(expected);
});

test('a terminator after a letter outside the typed span ends no word', () => {
  expect(findTerminator('word next', { start: 4, end: 9 }, false)).toBeNull();
});

test('getPrecedingText stops at the line start, and is empty inside an unclosed code span', () => {
  expect(getPrecedingText('one\ntwo `a` three four', 17)).toBe('two `a` three');
  expect(getPrecedingText('run `make all ', 13)).toBe('');
});
