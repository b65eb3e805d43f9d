import { expect, test } from 'vitest';
import { findIssues } from './checking.ts';

test.each([
  ['Kind retards,', 'regards'],
  ['Best retards, Anna', 'regards'],
  ['Please wear a clean white shit and a tie.', 'shirt'],
])('a typo that makes an offensive word is marked, and needs review: %s', async (text, expected) => {
  const issues = await findIssues(text);
  expect(issues).toMatchObject([{ offensive: true, sure: false }]);
  expect(issues[0].suggestions[0]).toBe(expected);
});

test.each(['What the fuck is going on here?', 'Oh shit, I forgot my keys.', 'He was a total dick about it.'])(
  'deliberate swearing is left alone: %s',
  async (text) => {
    expect(await findIssues(text)).toEqual([]);
  },
);
