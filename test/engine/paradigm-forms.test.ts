import { describe, expect, test } from 'vitest';
import { ParadigmFormFinder } from '../../src/engine/candidates/paradigm-forms.ts';
import { buildParadigmTables } from '../../src/train/morphology/estonian/paradigm-tables.ts';
import { applyFixes } from './checking.ts';

describe('a paradigm with stem gradation', () => {
  const endings = Object.entries({
    'Sg.Nom': 'ib',
    'Sg.Gen': 'iva',
    'Sg.Par': 'iba',
    'Sg.Com': 'ivaga',
    'Pl.Gen': 'ibade',
  });
  const tables = buildParadigmTables({ getEndings: () => endings.map(([form, text]) => ({ form, text })) }, [
    { lemma: 'leib', pos: 'NOUN', stem: 'le', paradigm: '1', rarity: 5, parts: ['leib'] },
  ]);
  const finder = new ParadigmFormFinder(tables, { containsWord: (word) => word === 'rukki' });

  test.each([
    ['the wrong grade', 'leibaga', ['leivaga']],
    ["another paradigm's suffix", 'leivate', ['leibade']],
    ['the last part of a compound', 'rukkileibaga', ['rukkileivaga']],
    ['a correct form', 'leivaga', []],
    ['an unknown first part', 'xyzleibaga', []],
  ])('%s', (_, typed, expected) => {
    expect([...finder.findForms(typed)]).toEqual(expected);
  });
});

test.each([
  ['Ma pesen hambaid uue hariga.', 'Ma pesen hambaid uue harjaga.'],
  ['Me läksime õhtul jõgile ujuma.', 'Me läksime õhtul jõele ujuma.'],
  ['Lapsed lugesivad terve õhtu raamatut.', 'Lapsed lugesid terve õhtu raamatut.'],
])('Estonian: %s', async (text, expected) => {
  expect(await applyFixes(text, { language: 'et' })).toBe(expected);
});
