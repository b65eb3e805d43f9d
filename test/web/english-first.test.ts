import { expect, test } from 'vitest';
import { Checker } from '../../src/engine/index.ts';
import { openModels } from '../../src/library/open-models.ts';
import { createEnglishFirstCheck } from '../../src/web/english-first.ts';

const OPTIONS = { hints: ['en', 'en-US'], preferredLanguages: ['en'] };
const files = await openModels();
const codes = Object.keys(files);

test('typing English with typos and names opens no model of another language', async () => {
  const checker = new Checker({ en: files.en, und: files.und, zu: () => Promise.reject(new Error('opened zu')) });
  const checkText = createEnglishFirstCheck(codes);
  for (const text of ['Teh ', 'Helo ', 'Nomsa Dlamini ', 'I will recieve the letter from Sipho tomorrow.']) {
    await checkText(checker, text, OPTIONS);
  }
  const { issues } = await checkText(checker, 'Teh ', OPTIONS);
  expect(issues.map(({ suggestions }) => suggestions[0])).toEqual(['The']);
});

test.each([
  'Pärast seda läksime koos raamatukokku oppima.',
  'Ngivla eGoli futhi ngiyabonga kakhlu ngosizo lwakho.',
  'Бүгін ауа райы өте жаксы.',
  'ghbdtn rfr ltkf',
])('on an English page, "%s" gets the result of all languages', async (text) => {
  const checker = new Checker(files);
  const result = await createEnglishFirstCheck(codes)(checker, text, OPTIONS);
  expect(result.issues).not.toEqual([]);
  expect(result).toEqual(await checker.check(text, OPTIONS));
});
