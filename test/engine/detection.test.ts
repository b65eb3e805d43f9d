// Misspellings that a browser's own checker marks must be marked here too.
import { describe, expect, test } from 'vitest';
import { wordSet } from '../../src/library/index.ts';
import { applyFixes, applySureFixes, checker, findIssues } from './checking.ts';

test.each([
  ['a common misspelling', 'The commitee meets on Friday.', 'The committee meets on Friday.'],
  [
    'a sentence of typos',
    'Thnaks for teh parcle, wil opne it tonihgt.',
    'Thanks for the parcel, will open it tonight.',
  ],
  ['capitals', 'LIMITED OFER FOR NEW CUSTOMRES', 'LIMITED OFFER FOR NEW CUSTOMERS'],
  ['a capitalised word', 'She leads the Marketting Department.', 'She leads the Marketing Department.'],
  ['a famous name', 'We flew to Amsterdaam in May.', 'We flew to Amsterdam in May.'],
  ['a drug', 'Take two ibuprofin with water.', 'Take two ibuprofen with water.'],
  ['phonetic spelling', 'I had to see a sikiatrist about it.', 'I had to see a psychiatrist about it.'],
  ['a regular ending on an irregular verb', 'She teached us to swim.', 'She taught us to swim.'],
  ['a regular ending on an irregular noun', 'Dust both shelfs first.', 'Dust both shelves first.'],
  ['a digit in a word', 'Please close the win3dow.', 'Please close the window.'],
  ['an early space', 'It is o nthe table.', 'It is on the table.'],
  ['a late space', 'It was theb est day of the year.', 'It was the best day of the year.'],
  ['a missing hyphen', 'He shows great selfcontrol.', 'He shows great self-control.'],
  ['a ligature', 'The ofﬁcce is closed.', 'The office is closed.'],
  ['a typo before an unspaced full stop', 'We left the libary.It was late.', 'We left the library.It was late.'],
  ['a typo before a citation', 'It is a seperate case.[12]', 'It is a separate case.[12]'],
  ['a typo before an optional plural', 'Name the reciepient(s) here.', 'Name the recipient(s) here.'],
  ['a typo before a table bar', '|note|Please send the reciept|', '|note|Please send the receipt|'],
])('%s is fixed', async (_, text, expected) => {
  expect(await applyFixes(text)).toBe(expected);
});

test.each([
  'The script writes to stdout and reads from stdin.',
  'Every influencer has a cooldown after a livestream.',
  'Put the drinks in the esky this arvo.',
  'Call fmt.Println or json.Marshal in the handler.',
  'We had dinner with Zanele Mthembu and Oskar Lepik.',
])('no issue in %s', async (text) => {
  expect(await findIssues(text)).toEqual([]);
});

describe('an unknown word', () => {
  const text = 'We served it with a little xqolvatish on the side.';

  test('in lower case is reported, and is never sure', async () => {
    expect(await findIssues(text)).toMatchObject([{ typed: 'xqolvatish', kind: 'unknown', sure: false }]);
  });

  test.each([
    [{ sensitivity: 'careful' }],
    [{ dictionary: new Set(['xqolvatish']) }],
    [{ nearby: 'Is xqolvatish any good?' }],
  ])('is not reported with %o', async (options) => expect(await findIssues(text, options)).toEqual([]));

  test('with a capital is taken for a name', async () => {
    expect(await findIssues('We served it to Xqolvatish on the side.')).toEqual([]);
  });
});

test('an English issue has at most three suggestions', async () => {
  const issues = await findIssues('The bick dag ran acros teh fild and sleeped.');
  expect(issues.length).toBeGreaterThan(3);
  expect(Math.max(...issues.map(({ suggestions }) => suggestions.length))).toBeLessThanOrEqual(3);
});

test.each([
  ['The colour of the theatre has an odd flavuor.', 'flavour'],
  ['The color of the theater has an odd flavuor.', 'flavor'],
])("suggestions follow the field's variety: %s", async (text, expected) => {
  expect((await findIssues(text)).map(({ suggestions }) => suggestions[0])).toEqual([expected]);
});

describe('the personal dictionary', () => {
  test('is a source of suggestions, with its capitals', async () => {
    expect(await applyFixes('Please ask Zolanndra about it.', { dictionary: wordSet(['Zolandra']) })).toBe(
      'Please ask Zolandra about it.',
    );
  });

  test.each([
    ['blorb', 'We blorbed it and two blorbs are still blorbing.'],
    ['snizzle', 'They were snizzling all day.'],
    ['wrok-mate', 'She is my wrok-mate now.'],
    ['mesage.', 'See the mesage. list for more.'],
  ])('accepts the forms of %s', async (entry, text) => {
    expect(await findIssues(text, { language: 'en' })).not.toEqual([]);
    expect(await findIssues(text, { language: 'en', dictionary: new Set([entry]) })).toEqual([]);
  });
});

test.each([
  'I merged bugfix/remove-adress yesterday.',
  'Restart staging-servr before noon.',
  'This lets the linter skip it.',
])('Fix all does not change %s', async (text) => expect(await applySureFixes(text)).toBe(text));

test('a replaced word still counts as evidence of fallback characters', async () => {
  const text = 'Ma pean täna õhtul kõik ära tegema ja siis toole minema.';
  const getProbability = async (replaced) => {
    const words = await checker.readings(text, { language: 'et', replaced });
    return words
      .find(({ start }) => start === text.indexOf('toole'))
      .readings.find((reading) => reading.text === 'tööle').probability;
  };
  expect(await getProbability(['tana', 'ohtul', 'koik', 'ara'])).toBeGreaterThan(await getProbability([]));
  expect(await applyFixes(text, { replaced: ['tana', 'ohtul', 'koik', 'ara'] })).toContain('tööle');
});
