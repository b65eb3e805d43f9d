import { expect, onTestFinished, test, vi } from 'vitest';
import { DICTIONARY_LIMITS } from '../../src/dictionary/index.ts';
import { Checker } from '../../src/engine/index.ts';
import { ServiceHarness, TYPO_TEXT } from './harness.ts';

const generateWords = (count: number) => Array.from({ length: count }, (_, index) => `word${index}`);

test('an added word is accepted in any case and after a restart, until it is removed', async () => {
  const harness = new ServiceHarness();
  const text = 'I will recieve the letter. Recieve it well.';
  expect(await harness.findIssues(text)).toContain('recieve');
  await harness.sendFieldRequest('addWord', { word: 'recieve' });
  harness.restart();
  expect(await harness.findIssues(text)).toEqual([]);
  await harness.popup.removeWords({ words: ['RECIEVE'] });
  expect(await harness.findIssues(text)).toContain('recieve');
});

test('findNewWords omits duplicates by folded form and stores nothing', async () => {
  const { popup } = new ServiceHarness();
  await popup.addWords({ words: ['Almaty', 'don’t'] });
  const words = ['almaty', "don't", 'õun', 'o\u0303un'];
  expect(await popup.findNewWords({ words })).toEqual({ words: ['õun'] });
  expect(await popup.listWords({})).toEqual({ words: ['Almaty', 'don’t'] });
  await popup.addWords({ words });
  expect(await popup.listWords({})).toEqual({ words: ['Almaty', 'don’t', 'õun'] });
});

test.each([
  ['an invalid word', ['fine', 'two\nlines'], 'errorNotAWord'],
  ['too many words', generateWords(DICTIONARY_LIMITS.words), 'errorDictionaryFull'],
])('addWords with %s adds nothing', async (_name, words, errorKey) => {
  const { popup } = new ServiceHarness();
  await popup.addWords({ words: ['kept'] });
  await expect(popup.addWords({ words })).rejects.toThrow(errorKey);
  expect(await popup.listWords({})).toEqual({ words: ['kept'] });
});

test('searchWords returns the exact match first, then the newest', async () => {
  const { popup } = new ServiceHarness();
  await popup.addWords({ words: generateWords(100_000) });
  const result = await popup.searchWords({ query: ' WORD999 ', maxCount: 2 });
  expect(result).toEqual({ words: ['word999', 'word99999'], matchCount: 111, totalCount: 100_000 });
  expect((await popup.listWords({ query: ' WORD999 ' })).words).toHaveLength(111);
});

test('a request that changes nothing is not broadcast', async () => {
  const { popup, changes } = new ServiceHarness();
  await popup.addWords({ words: ['Marwenna'] });
  await popup.addWords({ words: ['marwenna'] });
  await popup.removeWords({ words: ['absent'] });
  expect(changes).toEqual([{}]);
});

test('the engine gets an iterable dictionary with spellings, whose identity changes only with its contents', async () => {
  const harness = new ServiceHarness();
  const check = vi.spyOn(Checker.prototype, 'check');
  onTestFinished(() => check.mockRestore());
  async function getDictionary() {
    await harness.findIssues(TYPO_TEXT);
    return check.mock.lastCall[1].dictionary;
  }
  await harness.popup.addWords({ words: ['Marwenna', 'kohuke'] });
  const dictionary = await getDictionary();
  expect([...dictionary]).toEqual(['marwenna', 'kohuke']);
  expect(dictionary.getSpelling('marwenna')).toBe('Marwenna');
  await harness.popup.addWords({ words: ['kohuke'] });
  await harness.popup.updatePreferences({ preferences: { sensitivity: 'careful' } });
  expect(await getDictionary()).toBe(dictionary);
  await harness.popup.removeWords({ words: ['kohuke'] });
  expect(await getDictionary()).not.toBe(dictionary);
});
