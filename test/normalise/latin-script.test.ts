import { expect, test } from 'vitest';
import { createChecker, normalise } from '../../src/library/index.ts';

const checker = await createChecker();

test.each([
  ['Bul kitap magan qatty unady', 'Бұл кітап маған қатты ұнады'],
  ['Men erteń aýylǵa baramyn', 'Мен ертең ауылға барамын'],
  ['Bügın aua raiy öte jaqsy', 'Бүгін ауа райы өте жақсы'],
  ['Zhaksy, kop rahmet sizge', 'Жақсы, көп рахмет сізге'],
  ["Menin' dosym u'i'de otyr.", 'Менің досым үйде отыр.'],
])('romanised Kazakh is transliterated: %s', async (typed, expected) => {
  for (const language of ['auto', 'kk']) {
    const { text, issues } = await normalise(checker, typed, { language });
    expect(text).toBe(expected);
    expect(new Set(issues.map(({ kind }) => kind))).toEqual(new Set(['script']));
  }
});

test.each([
  'The men ran to a bar in Salem',
  'ok',
  'Bugün hava çok güzel ve ben okula gidiyorum',
  'Mina olen täna kodus ja loen raamatut',
  'Minä olen tänään kotona',
  'Habari za asubuhi rafiki yangu',
  'Мен жаңа Samsung Galaxy алдым',
  'Tatyana',
  'Aigerim Nurlanova',
  'See you at the office.\n\nGulnara',
])('other text in Latin letters is not transliterated: %s', async (text) => {
  for (const language of ['auto', 'kk']) {
    const { issues } = await normalise(checker, text, { language });
    expect(issues.filter(({ kind }) => kind === 'script')).toEqual([]);
  }
});
