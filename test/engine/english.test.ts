import { describe, expect, test } from 'vitest';
import { dismissalKey } from '../../src/engine/index.ts';
import { applyFixes, findIssues } from './checking.ts';

const en = { language: 'en' };

describe("MTSpell's examples", () => {
  test('neighbouring errors fix each other', async () => {
    expect(await applyFixes('here iyes were burning', en)).toBe('her eyes were burning');
  });

  test('non-words and real words in one sentence', async () => {
    expect(await applyFixes('they hade cleand the river and made it wide fore the ducks', en)).toMatch(
      /^they (have|had) cleaned the river and made it wide for the ducks$/,
    );
  });

  test('a lost space, also with a typo', async () => {
    expect(await applyFixes('haveto', en)).toBe('have to');
    expect((await findIssues('mydag', en))[0].suggestions).toContain('my dog');
  });
});

test.each([
  ['I think its going to rain today.', "I think it's going to rain today.", 'real-word'],
  ['They left there coats in the hall.', 'They left their coats in the hall.', 'real-word'],
  ['I always loose my keys.', 'I always lose my keys.', 'real-word'],
  ['This one is better then the last.', 'This one is better than the last.', 'real-word'],
  ['We went to gether last year.', 'We went together last year.', 'spacing'],
  ['Thanks alot for the help.', 'Thanks a lot for the help.', 'spacing'],
  ['The shop is unforchunitly closed.', 'The shop is unfortunately closed.', 'non-word'],
  ['You should of asked me first.', 'You should have asked me first.', 'real-word'],
  ['See [this artcle](https://example.com/teh) too.', 'See [this article](https://example.com/teh) too.', 'non-word'],
  ['I dont know why.', "I don't know why.", 'non-word'],
])('%s', async (text, right, kind) => {
  expect(await applyFixes(text, en)).toBe(right);
  expect((await findIssues(text, en)).map((issue) => issue.kind)).toEqual([kind]);
});

test.each([
  ['RECIEVE THE PARCEL', 'RECEIVE THE PARCEL'],
  ['Recieve the parcel', 'Receive the parcel'],
  ['It’s late and I dont care.', 'It’s late and I don’t care.'],
  ['We meet on wendsday.', 'We meet on Wednesday.'],
  ['Sorry, im late again.', "Sorry, I'm late again."],
])('capitals and apostrophe: %s', async (text, right) => {
  expect(await applyFixes(text, en)).toBe(right);
});

test.each([
  'Ask @jhonn or u/teh_real on r/nosleeep about #wednsday.',
  'See https://example.com/recieve?x=teh or write to adress@example.org.',
  'Call `recieve_mesage()` from getUsrName and read config.yml.',
  "lol I'm gonna be sooo late, idk why hahaha",
  'Nice work :thumbsup: and well done.',
  'The colour of the center is gray, not grey.',
  'Prices rose by four per cent, and the smart phone cost more.',
  'I realised that he was criticising the organization.',
])('no issue in %s', async (text) => {
  expect(await findIssues(text, en)).toEqual([]);
});

test('an offensive word is accepted, and suggested only for a close non-word, never as sure', async () => {
  expect(await findIssues('That film was fucking brilliant.', en)).toEqual([]);
  const [issue] = await findIssues('That was fukcing brilliant.', en);
  expect([issue.suggestions[0], issue.sure]).toEqual(['fucking', false]);
  const suggestions = (await findIssues('He put on a clean shirtt and a retardd smile.', en)).flatMap(
    (each) => each.suggestions,
  );
  expect(suggestions).toContain('shirt');
  expect(suggestions.join()).not.toMatch(/shit|retard(ed|s)?(,|$)/);
});

test('a chosen variety corrects the other', async () => {
  expect(await applyFixes('My favourite colour is red.', { language: 'en-US' })).toBe('My favorite color is red.');
  expect(await applyFixes('My favorite color is red.', { language: 'en-GB' })).toBe('My favourite colour is red.');
});

test.each([
  ['definately', 'I think that it is definately over.'],
  ['rediculous', 'The price is rediculous.'],
  ['seperate', 'We slept in seperate rooms.'],
  ['truely', 'I am truely sorry for the delay.'],
])('the well-known misspelling %s is sure', async (typed, text) => {
  expect(await findIssues(text, en)).toMatchObject([{ typed, sure: true }]);
});

test.each([
  [{ language: 'fr' }, /language "fr"/],
  [{ language: 'en-XX' }, /language "en-XX"/],
  [{ language: '' }, /language ""/],
  [{ language: 'und' }, /language "und"/],
  [{ sensitivity: 'strict' }, /sensitivity "strict"; there are careful, balanced, thorough/],
  [{ layout: 'de' }, /layout "de"; there are us/],
  [{ hints: 'en' }, /hints must be an array/],
  [{ dictionary: ['word'] }, /dictionary must be a Set/],
  [{ nearby: 5 }, /nearby must be a string/],
])('the invalid option %j is rejected by name', async (options, message) => {
  await expect(findIssues('hi', options)).rejects.toThrow(message);
});

describe('the text nearby', () => {
  const thread = 'A tapir lives in the zoo. The tapir swims, and a second tapir came.';

  test('makes its words likelier', async () => {
    const text = 'We saw the tapr today.';
    expect(await applyFixes(text, en)).not.toContain('tapir');
    expect(await applyFixes(text, { ...en, nearby: thread })).toContain('tapir');
  });

  test('makes its unknown words acceptable', async () => {
    const text = 'I moved the service to bundlr last week.';
    const flagged = async (nearby) => (await findIssues(text, { ...en, nearby })).map(({ typed }) => typed);
    expect(await flagged('')).toEqual(['bundlr']);
    expect(await flagged('Has anyone tried bundlr yet?')).toEqual([]);
  });

  test('does not make a misspelling right', async () => {
    const text = 'I definately agree, and I definately will.';
    expect(await findIssues(text, { ...en, nearby: 'It is definately so, definately.' })).toHaveLength(2);
  });
});

test('the personal dictionary covers a word and its possessive', async () => {
  const text = "We like recieve and we like recieve's staff.";
  expect(await findIssues(text, en)).toHaveLength(2);
  expect(await findIssues(text, { ...en, dictionary: new Set(['recieve']) })).toEqual([]);
});

test('a dismissed issue is suppressed', async () => {
  const dismissed = new Set([dismissalKey('Teh', 'the')]);
  expect(await applyFixes('Open teh windwo.', { ...en, dismissed })).toBe('Open teh window.');
});

test.each([
  'The hook runs in afterAll and cleans up.',
  'It converts the PNGs in one step.',
  'Declare a bool and compare it with an int.',
])('an identifier, an abbreviation or a technical term has no issue: %s', async (text) => {
  expect(await findIssues(text, en)).toEqual([]);
});
