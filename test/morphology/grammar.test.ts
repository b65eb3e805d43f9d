import { describe, expect, test } from 'vitest';
import { GRAMMARS } from '../../src/train/morphology/index.ts';
import { createSources, ESTONIAN, KAZAKH } from './sources.ts';

const NGUNI = {
  'lexicon/zu/sadilar2-morphology.tsv': 'uvela u[SC1]-vel[VRoot]-a[VerbTerm]; isikole isi[BPre7]-kole[NStem]',
};

describe.each([
  ['kazakh', createSources(KAZAKH, 'балалар келді')],
  ['estonian', createSources(ESTONIAN, 'kooliraamatud ja pillid')],
  ['zulu', createSources(NGUNI, 'ngivela isikole')],
])('%s', (name, sources) => {
  const { lexicons } = GRAMMARS[name](sources);

  test('the costs of each lexicon are a probability distribution', () => {
    for (const morphs of [...lexicons.values()].filter((morphs) => morphs.length)) {
      expect(morphs.reduce((sum, { cost }) => sum + Math.exp(-cost), 0)).toBeCloseTo(1, 6);
    }
  });

  test('morphs contain only lower-case letters and continue to existing lexicons', () => {
    const morphs = [...lexicons.values()].flat();
    expect(morphs.filter(({ text, next }) => /\P{Ll}/u.test(text) || (next !== null && !lexicons.has(next)))).toEqual(
      [],
    );
  });

  test('empty morphs form no cycle', () => {
    const visitLexicon = (lexicon: string, path: string[]) => {
      expect(path).not.toContain(lexicon);
      for (const { text, next } of lexicons.get(lexicon)) if (!text && next) visitLexicon(next, [...path, lexicon]);
    };
    for (const lexicon of lexicons.keys()) visitLexicon(lexicon, []);
  });
});
