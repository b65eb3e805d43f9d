import { expect, test } from 'vitest';
import { applyFixes } from './checking.ts';

test.each([
  ['Сен кеше мектепке бардың ма?', 'Сен кеше мектепке бардың ба?'],
  ['Ол ертең келеді ма?', 'Ол ертең келеді ме?'],
  ['Бұл сенің үйің ба?', 'Бұл сенің үйің бе?'],
  ['Үйде нан жоқ ғой.', 'Үйде нан жоқ қой.'],
  ['Бала жылдам жылдам жүгірді.', 'Бала жылдам-жылдам жүгірді.'],
  ['Бөлме тап таза болды.', 'Бөлме тап-таза болды.'],
  ['Олар бір біріне көмектесті.', 'Олар бір-біріне көмектесті.'],
  ['Ертең жаңбыр жауады ау.', 'Ертең жаңбыр жауады-ау.'],
])('Kazakh: %s', async (text, expected) => {
  expect(await applyFixes(text, { language: 'kk' })).toBe(expected);
  expect(await applyFixes(expected, { language: 'kk' })).toBe(expected);
});

test.each(['Ол өмірде көп көрді.', 'Бұл кітап па?', 'Сіз мұғалімсіз бе?'])('Kazakh: no issue in %s', async (text) => {
  expect(await applyFixes(text, { language: 'kk' })).toBe(text);
});
