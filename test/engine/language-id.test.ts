import { describe, expect, test } from 'vitest';
import { applyFixes, applyFixesInTurn, applySureFixes, checker, findIssues } from './checking.ts';

test.each([
  'Wo ist der Hund?',
  'Hän on kotona.',
  'Мен эртең келем.',
  'No tengo tiempo.',
  'Ek is baie moeg.',
  'Ik ben er bijna.',
  'Non lo so ancora.',
  'Ние сме тук от вчера.',
  'Ninakupenda sana rafiki.',
])('the short foreign message %s has no issue and no language', async (text) => {
  expect(await checker.check(text)).toMatchObject({ issues: [], language: null });
});

test('only the foreign sentence of a field is unchecked', async () => {
  const text = 'I will see you at the station tomorrow. Mañana vamos a la playa con mis hermanos.';
  expect((await checker.check(text)).unchecked).toEqual([{ start: text.indexOf('Mañana'), end: text.length }]);
});

test('a page in a foreign language, or a list of other languages, needs stronger evidence', async () => {
  const texts = ['alos', 'wiht', 'dont go', 'come hom', 'no mor', 'taht', 'is ther', 'me to', 'so mutch'];
  const countChecked = async (options) =>
    (await Promise.all(texts.map((text) => checker.check(text, options)))).filter(
      ({ unchecked }) => unchecked.length === 0,
    ).length;
  const baseline = await countChecked({});
  expect(await countChecked({ hints: ['es'] })).toBeLessThan(baseline);
  expect(await countChecked({ preferredLanguages: ['et'] })).toBeLessThan(baseline);
  expect(await countChecked({ preferredLanguages: ['en'] })).toBeGreaterThanOrEqual(baseline);
});

test('a Latin name in a third script is not converted to Cyrillic', async () => {
  expect(await findIssues('我们明天去（Somerset）看朋友。')).toEqual([]);
});

describe('a sentence that mixes two languages', () => {
  test('is checked in both', async () => {
    const issues = await findIssues('Ngiyabonga kakhlu mngane wami, I will call you tomorow.');
    expect(issues.map(({ suggestions, language }) => [suggestions[0], language])).toEqual([
      ['kakhulu', 'zu'],
      ['tomorrow', 'en'],
    ]);
  });

  test('keeps its Russian words under Fix all', async () => {
    const text = 'Ертең бізге торт пен сок әкел, хорошо?';
    expect(await applySureFixes(text)).toBe(text);
  });
});

test.each([
  ['Я хочу купить новый телевизр.', 'Я хочу купить новый телевизор.'],
  ['Он еще не пришел домой.', 'Он еще не пришел домой.'],
  ['Он ещё не пришёл домой.', 'Он ещё не пришёл домой.'],
])('Russian is built in: %s', async (text, expected) => {
  expect(await applyFixes(text)).toBe(expected);
});

test.each([
  ['Hf0vtn6 ljcsv!', 'Рақмет, досым!'],
  ['<8u3y rtktv3y', 'Бүгін келемін'],
  ['Rahmet, jaqsy bolady', 'Рахмет, жақсы болады'],
  ["Menin' atym Asqar", 'Менің атым Асқар'],
  ['Ol muğalım bolyp ısteidı', 'Ол мұғалім болып істейді'],
])('%s is converted to the end, one issue at a time', async (text, expected) => {
  expect(await applyFixesInTurn(text)).toBe(expected);
});
