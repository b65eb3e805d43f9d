import { expect, test } from 'vitest';
import { RecentInput } from '../../src/editor/autocorrect/recent-input.ts';

const createKeyEvents = (text: string) => [...text].flatMap((key) => [{ key }, { inputType: 'insertText', data: key }]);
const BACKSPACE = [{ key: 'Backspace' }, { inputType: 'deleteContentBackward' }];

test.each([
  ['keys', true, createKeyEvents("so 'Omw ")],
  ['the start of a longer word', false, createKeyEvents('omwards ')],
  ['the end of a longer word', false, createKeyEvents('fromw ')],
  ['a mended typo', true, [...createKeyEvents('omx'), ...BACKSPACE, ...createKeyEvents('w ')]],
  ['keys after Enter', true, [...createKeyEvents('so'), { key: 'Enter' }, ...createKeyEvents('omw ')]],
  ['keys after a click', true, [...createKeyEvents('so'), {}, ...createKeyEvents('omw ')]],
  ['keys after Control+A', true, [{ key: 'a', ctrlKey: true }, ...createKeyEvents('omw ')]],
  ['keys around Caps Lock', true, [{ key: 'O' }, { key: 'CapsLock' }, ...createKeyEvents('mw ')]],
  [
    'text with no key',
    true,
    [...'omw '].flatMap((data) => [{ key: 'Unidentified' }, { inputType: 'insertText', data }]),
  ],
])('after %s, containsWord("omw") is %s', (_name, expected, events) => {
  const recentInput = new RecentInput();
  for (const event of events) recentInput.recordEvent(event);
  expect(recentInput.containsWord('omw')).toBe(expected);
});
