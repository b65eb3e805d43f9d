import { describe, expect, test } from 'vitest';
import { createChecker } from '../../src/library/index.ts';
import { normalise } from '../../src/normalise/index.ts';

const checker = await createChecker();

const normaliseText = async (text: string, language = 'en') => (await normalise(checker, text, { language })).text;

describe('elision marks are removed with their short form', () => {
  test.each([
    ['we met at approx. five in the govt. building', 'We met at approximately five in the government building'],
    ['It costs approx. $5 a day.', 'It costs approximately $5 a day.'],
    ['Ask the govt., not me.', 'Ask the government, not me.'],
    ['Ask the govt. They will know.', 'Ask the government. They will know.'],
    ['She works for the govt.', 'She works for the government.'],
    ['see you tmrw. bring the keys', 'See you tomorrow. Bring the keys'],
    ["we are runnin' late and singin’ loudly", 'We are running late and singing loudly'],
    ["he said 'keep runnin' and left", "He said 'keep running' and left"],
    ["he said 'keep runnin' now' and left", "He said 'keep running now' and left"],
    ["get 'em, we are runnin' late", 'Get them, we are running late'],
    ["'cuz it was late", 'Because it was late'],
    ["she said 'thx for the book' and left", "She said 'thanks for the book' and left"],
  ])('%s', async (typed, expected) => {
    expect(await normaliseText(typed)).toBe(expected);
  });
});

describe('normalise returns unchanged', () => {
  test.each([
    ['a dot that may end the sentence', 'Back in 5 mins. see you there'],
    ['a dot before a name', 'It is sold in the govt. London office.'],
    ['dotted words', 'He lives on Fifth Ave. near the Corp. office, as Lee et al. say.'],
    ['acronyms', 'We read about the SALT and START treaty, BASIC, and a SMART goal.'],
    ['prefixes', 'That is un-American and makes me (un)happy'],
    ['a name first', 'Jaxon is my son.'],
    ['a name first, with no stop', 'Jaxon is my son'],
    ['a title', 'My sister is an RN'],
    ['marks inside words', 'TL;DR is that I like P!nk, not that b!tch'],
    ['a mark before a word', 'Stop the loop if !done is true'],
    ['obfuscated profanity', 'What the fck, sht, that btch'],
    ['a mark in a name', 'Yahoo! is big and I like Jeopardy! more'],
    ['terms that look like slang', 'Take the cos of the angle and the min of the list.'],
    ['variables', 'The loop uses i and j, and the value of n is small.'],
    ['labels', 'a) the first item, and (i) the next'],
    ['numerals', 'It is in part iii of the book.'],
    ['quoted words', 'People type "thx" or \'january\' in the box'],
    ['a name without capitals', 'libuv is the library that we use.'],
    ['indented code', '    if (u)  return  thx\n\treturn  the value'],
    ['fenced code', '~~~\nlet u be  thx\n~~~'],
    ['statements', 'const total = u + r\nfor i in range(10): print(i)\ngit commit  --amend'],
    ['a table', '| name   | value  |\n| ------ | ------ |\n| the u  | london |'],
    ['columns', 'name    value    count\nname,age,city'],
  ])('%s', async (_, text) => {
    expect(await normaliseText(text)).toBe(text);
  });

  test('a title in isiZulu', async () => {
    const text = 'Namhlanje uNksz. u-Adams ufikile esikoleni.';
    expect(await normaliseText(text, 'zu')).toBe(text);
  });

  test('dotted words in Kazakh', async () => {
    const text = 'Бұл жұмыс 2 мин. уақыт және 3 трлн. теңге алды.';
    expect(await normaliseText(text, 'kk')).toBe(text);
  });
});

test('the prose around code is normalised', async () => {
  expect(await normaliseText('thx for this\n\n~~~\nthx\n~~~\n\nIt works tho')).toBe(
    'Thanks for this\n\n~~~\nthx\n~~~\n\nIt works though',
  );
});

test('a sentence after an exclamation gets its capital', async () => {
  expect(await normaliseText('Thanks! see you soon!bring the keys')).toBe('Thanks! See you soon! Bring the keys');
});
