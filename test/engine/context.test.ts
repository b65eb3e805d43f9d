import { expect, test } from 'vitest';
import { applyFixes, findIssues } from './checking.ts';

test.each([
  ['We cannot afford to loose another match.', 'We cannot afford to lose another match.'],
  ['I would advice you to wait.', 'I would advise you to wait.'],
  ['She had a long carrier in medicine.', 'She had a long career in medicine.'],
  ['I asked my manger for a day off.', 'I asked my manager for a day off.'],
  ['Please keep quite in the library.', 'Please keep quiet in the library.'],
  ['Would you like tea or cofee with it?', 'Would you like tea or coffee with it?'],
])('the context corrects %s', async (text, expected) => {
  expect(await applyFixes(text)).toBe(expected);
});

test.each([
  'The screw came loose on the way.',
  'The carrier lost our luggage.',
  'The baby lay in a manger of straw.',
  'Her advice was quite good.',
])('the context supports %s', async (text) => {
  expect(await findIssues(text)).toEqual([]);
});

test.each([
  ['She eats a hethy breakfast every day.', 'She eats a healthy breakfast every day.'],
  ['Call an amblns, he is badly hurt.', 'Call an ambulance, he is badly hurt.'],
])('the context selects a correction that is several edits away in %s', async (text, expected) => {
  expect(await applyFixes(text)).toBe(expected);
});
