import { expect, test } from 'vitest';
import { findIssues } from './checking.ts';

test.each([
  ['We leave for paris in the morning.', 'paris', 'Paris', 'case'],
  ['See you on friday then.', 'friday', 'Friday', 'case'],
  ['Later i will call you.', 'i', 'I', 'case'],
  ['The bus was late. we walked home.', 'we', 'We', 'case'],
  ['PLease close the door.', 'PLease', 'Please', 'case'],
  ['We drove to to the coast.', 'to to', 'to', 'grammar'],
  ['She ate a orange at lunch.', 'a', 'an', 'grammar'],
  ['It is an unique chance.', 'an', 'a', 'grammar'],
  ['We waited a hour outside.', 'a', 'an', 'grammar'],
  ['He was 23th in the queue.', '23th', '23rd', 'grammar'],
  ['They don;t know yet.', 'don;t', "don't", 'non-word'],
  ["It didnt' work at all.", "didnt'", "didn't", 'non-word'],
  ['That is un-fair to her.', 'un-fair', 'unfair', 'spacing'],
  ['It is not wrong per say, only odd.', 'say', 'se', 'real-word'],
  ['Please bare with me for a minute.', 'bare', 'bear', 'real-word'],
])('%s', async (text, typed, suggestion, kind) => {
  expect(await findIssues(text)).toMatchObject([{ typed, suggestions: [suggestion], kind }]);
});

test.each([
  'maybe i can meet you in paris on friday',
  'He had had enough, and said that that was that.',
  'It was a very very long day.',
  'A university needs an honest, a useful and an unusual plan.',
  'Choose option a or option b.',
  'She came 21st, and he came 112th.',
  'We met at approx. noon, e.g. after lunch.',
  'Please re-enter the co-operative by e-mail.',
  "The boys' coats are in the 'lost' box.",
  'We need two IDs and three PCs.',
  'It was good. 12 people came to the house. @john wrote the invitation. https://example.org has the details.',
  'Item (i) comes first.',
])('no issue in %s', async (text) => {
  expect(await findIssues(text)).toEqual([]);
});
