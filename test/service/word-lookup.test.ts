import { expect, test } from 'vitest';
import { CONFUSED_WORDS } from '../../src/service/confused-words.ts';
import { addGlosses } from '../../src/service/glosses.ts';
import { ServiceHarness, SITE } from './harness.ts';

const harness = new ServiceHarness();

function lookUp(text: string, word: string) {
  const span = { start: text.indexOf(word), end: text.indexOf(word) + word.length };
  return harness.sendFieldRequest('lookUp', { text, span, pageLanguage: '' });
}

function getGlosses(typed: string, suggestions: string[], language = 'en') {
  const issue = { start: 0, end: typed.length, kind: 'real-word', confidence: 1, sure: false } as const;
  return addGlosses(typed, { ...issue, suggestions, language }).glosses;
}

test('there are at least 100 sets of confused words, and no word is in two', () => {
  const words = CONFUSED_WORDS.flatMap(Object.keys);
  expect(CONFUSED_WORDS.length).toBeGreaterThanOrEqual(100);
  expect(new Set(words).size).toBe(words.length);
});

test.each([
  ['Affect', ['Effect', 'Affects'], /influence/, [expect.stringMatching(/result/), null]],
  ['loosing', ['losing'], /not tight/, [expect.stringMatching(/mislay/)]],
  ['its', ['is', 'it’s'], /belonging/, [null, 'it is, it has']],
])('%s is glossed with its confused suggestion', (typed, suggestions, typedGloss, expected) => {
  expect(getGlosses(typed, suggestions)).toEqual({ typed: expect.stringMatching(typedGloss), suggestions: expected });
});

test('words of different sets, or of another language, get no glosses', () => {
  expect([getGlosses('affect', ['lose']), getGlosses('see', ['sea'], 'et')]).toEqual([undefined, undefined]);
});

test('a valid word gets its alternatives in its own case', async () => {
  const { issue, isValid } = await lookUp('Weather like this is rare in May.', 'Weather');
  expect([isValid, issue.suggestions[0], issue.glosses.suggestions[0]]).toEqual([true, 'Whether', 'if']);
});

test('a part of a misspelling gets the issue of the whole word', async () => {
  const { issue, isValid } = await lookUp('We will recieve it.', 'cie');
  expect([isValid, issue.start, issue.suggestions[0]]).toEqual([false, 8, 'receive']);
});

test('no offensive word is an alternative', async () => {
  const { issue } = await lookUp('Please send my regards to the duck on that ship.', 'regards');
  expect(issue.suggestions).not.toContain('retards');
});

test('a span with no word has no issue', async () => {
  expect((await lookUp('We paid 250 for it.', '250')).issue).toBeNull();
});

test("disableSite switches off the sender's site only", async () => {
  const isolated = new ServiceHarness();
  await isolated.sendFieldRequest('disableSite');
  expect(isolated.changes).toEqual([{ site: SITE }]);
  expect((await isolated.sendFieldRequest('status')).enabled).toBe(false);
  expect((await isolated.sendFieldRequest('status', {}, { site: 'other.example' })).enabled).toBe(true);
});
