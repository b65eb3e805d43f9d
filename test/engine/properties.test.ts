import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { LIMITS } from '../../src/engine/index.ts';
import { checker } from './checking.ts';

const runs = { seed: 7, numRuns: 400 };
const piece = fc.oneof(
  {
    weight: 6,
    arbitrary: fc.constantFrom(
      ...'the teh Recieve its to gether I dont cабақ жаксы бала tana õhtul ngivla cfktv t2na'.split(' '),
    ),
  },
  {
    weight: 6,
    arbitrary: fc.constantFrom(
      ' ',
      ' ',
      ' ',
      '. ',
      ', ',
      '\n',
      '-',
      '’',
      '\u00ad',
      '\u0301',
      '\u200d',
      '👩‍👩‍👧',
      'İ',
      'ß',
      '𝒜',
    ),
  },
  fc.string({ unit: 'binary', maxLength: 6 }),
  fc.string({ unit: 'grapheme', maxLength: 4 }),
);
const texts = fc.array(piece, { maxLength: 30, size: 'max' }).map((pieces) => pieces.join(''));
const languages = fc.constantFrom('auto', 'en', 'en-GB', 'kk', 'et', 'zu', 'xh', 'ru');
const segmenter = new Intl.Segmenter();

test('issues are in range, in order, on character boundaries, and change something', async () => {
  let seen = 0;
  const holds = async (text, language) => {
    const boundaries = new Set([...[...segmenter.segment(text)].map(({ index }) => index), text.length]);
    let last = 0;
    for (const { start, end, kind, suggestions, confidence, sure } of (await checker.check(text, { language }))
      .issues) {
      expect(start).toBeGreaterThanOrEqual(last);
      expect(end).toBeGreaterThan(start);
      expect([boundaries.has(start), boundaries.has(end)]).toEqual([true, true]);
      expect(text.slice(start, end)).not.toMatch(/\n/);
      expect(kind === 'unknown' ? !sure : suggestions.length > 0).toBe(true);
      expect(suggestions).not.toContain(text.slice(start, end));
      expect(confidence >= 0 && confidence <= 1).toBe(true);
      last = end;
      seen++;
    }
  };
  await fc.assert(fc.asyncProperty(texts, languages, holds), runs);
  expect(seen).toBeGreaterThan(30);
});

test('a fix holds only letters and the marks inside words, so it changes nothing around it', async () => {
  const holds = async (text, language) => {
    const { issues } = await checker.check(text, { language });
    // A converted keystroke or an ordinal can be a digit or a punctuation mark.
    for (const { suggestions } of issues.filter(({ kind }) => kind !== 'layout' && kind !== 'grammar')) {
      for (const suggestion of suggestions) expect(suggestion).toMatch(/^\p{L}(?:[\p{L}\p{M}'’ -]*\p{L})?$/u);
    }
  };
  await fc.assert(fc.asyncProperty(texts, languages, holds), runs);
});

test('checking line by line in the same field equals checking at once', async () => {
  const holds = async (text, language) => {
    const parts = [];
    for (const { 0: line, index: from } of text.matchAll(/[^\n]+/g)) {
      const { issues } = await checker.check(line, { language, field: text });
      parts.push(...issues.map((issue) => ({ ...issue, start: issue.start + from, end: issue.end + from })));
    }
    expect(parts).toEqual((await checker.check(text, { language })).issues);
  };
  await fc.assert(fc.asyncProperty(texts, languages, holds), runs);
});

test('a text past the limit is refused, and an overlong word is left alone', async () => {
  await expect(checker.check('a'.repeat(LIMITS.text + 1))).rejects.toThrow(/at most 1,000,000/);
  expect((await checker.check('recieve'.repeat(10), { language: 'en' })).issues).toEqual([]);
});
