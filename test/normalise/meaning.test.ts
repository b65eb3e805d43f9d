import { describe, expect, test } from 'vitest';
import { createChecker, normalise } from '../../src/library/index.ts';

const checker = await createChecker();
const normaliseText = async (text: string, language = 'auto') => (await normalise(checker, text, { language })).text;

describe('among slang, normalise keeps', () => {
  test.each([
    ['a seat', 'gonna sit in seat B4 tho', 'Going to sit in seat B4 though'],
    ['a label in lower case', 'gonna wait at gate b4 tho', 'Going to wait at gate b4 though'],
    ['an initialism after its article', 'she is an rn now tho', 'She is an rn now though'],
    ['a road', 'thx, we took the M8 to get there', 'Thanks, we took the M8 to get there'],
    ['an initial name', 'Ty was gonna call me', 'Ty was going to call me'],
    ['a medial name', 'gonna meet Ty and Kay later', 'Going to meet Ty and Kay later'],
    ['a job title', 'idk if she is an RN yet', "I don't know if she is an RN yet"],
    ['an acronym', 'gonna stop at the ATM first', 'Going to stop at the ATM first'],
    ['a command line', 'pls run this\nrm -rf tmp', 'Please run this\nrm -rf tmp'],
    ['a command with no option', 'pls run this\ncd tmp', 'Please run this\ncd tmp'],
    ['a command in a sentence', 'pls try tar -xf pics when u can', 'Please try tar -xf pics when you can'],
    ['inline code', 'pls delete it (`tmp msg`) when u can', 'Please delete it (`tmp msg`) when you can'],
    ['a qualified name', 'pls call json.Marshal on it', 'Please call json.Marshal on it'],
    ['a path', 'pls merge feature/add-paymnt today', 'Please merge feature/add-paymnt today'],
    [
      'link labels',
      'pls read [the guide][pics] and [msg]\n\n[pics]: a.png',
      'Please read [the guide][pics] and [msg]\n\n[pics]: a.png',
    ],
    ['HTML', 'pls read <a title="u pics">this</a> today', 'Please read <a title="u pics">this</a> today'],
    ['CRLF', 'thx for that.\r\nsee u soon\r\n', 'Thanks for that.\r\nSee you soon\r\n'],
  ])('%s', async (_, typed, expected) => {
    expect(await normaliseText(typed, 'en')).toBe(expected);
  });
});

test.each([
  ['Ty for the help', 'Thank you for the help'],
  ['B4 u go, lock the door', 'Before you go, lock the door'],
  ['im busy rn', "I'm busy right now"],
])('the same spelling is expanded where it is not a name: %s', async (typed, expected) => {
  expect(await normaliseText(typed, 'en')).toBe(expected);
});

test.each([
  ['auto', 'My neighbour is my fav person.', 'My neighbour is my favourite person.'],
  ['auto', 'My neighbor is my fav person.', 'My neighbor is my favorite person.'],
  ['en-GB', 'These songs are my faves.', 'These songs are my favourites.'],
  ['en-US', 'These songs are my faves.', 'These songs are my favorites.'],
])('an expansion follows the variety under %s: %s', async (language, typed, expected) => {
  expect(await normaliseText(typed, language)).toBe(expected);
});

test.each([
  ['бул кино маган унамады', 'Бұл кино маған ұнамады'],
  ['ол мени тусинбеди', 'Ол мені түсінбеді'],
  ['олар уйге кайтпады', 'Олар үйге қайтпады'],
])('restoring Kazakh letters keeps the tense: %s', async (typed, expected) => {
  expect(await normaliseText(typed, 'kk')).toBe(expected);
});
