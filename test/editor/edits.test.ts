import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { mergeEdits, minimiseEdit, splitEditAtLinkBoundary } from '../../src/editor/fields/rich-steps.ts';
import { rebaseSpan } from '../../src/editor/state/spans.ts';
import { applyEdits, computeEdit, mapOffset } from '../../src/text/edits.ts';

const SEEDED = { seed: 5, numRuns: 500 };
// Few letters, so that texts share prefixes and suffixes; the emoji share a surrogate too.
const text = fc.string({ unit: fc.constantFrom('a', 'b', ' ', 'ә', '🎉', '🎈'), maxLength: 12 });
const word = text.filter(Boolean);

/** A text with edits that are in order and apart. */
const editedText = fc.array(fc.tuple(word, word, word), { minLength: 1, maxLength: 5 }).map((parts) => {
  let before = '';
  const edits = parts.map(([unchanged, original, replacement]) => {
    before += unchanged + original;
    return { start: before.length - original.length, end: before.length, replacement };
  });
  return { before, edits, after: parts.map(([unchanged, , replacement]) => unchanged + replacement).join('') };
});

test('computeEdit turns one text into the other and splits no surrogate pair', async () => {
  await fc.assert(
    fc.property(text, text, (before, after) => {
      const edit = computeEdit(before, after);
      expect(applyEdits(before, [edit])).toBe(after);
      expect([edit.replacement, before.slice(edit.start, edit.end)].every((part) => part.isWellFormed())).toBe(true);
    }),
    SEEDED,
  );
});

test('computeEdit excludes the common prefix and suffix', () => {
  expect(computeEdit('we recieve it', 'we receive it')).toEqual({ start: 6, end: 8, replacement: 'ei' });
});

test('mergeEdits gives the same text and counts every edit', async () => {
  await fc.assert(
    fc.property(editedText, fc.func(fc.boolean()), ({ before, edits, after }, canMerge) => {
      const steps = mergeEdits(before, edits, canMerge);
      expect(applyEdits(before, steps)).toBe(after);
      expect(steps.reduce((count, { editCount }) => count + editCount, 0)).toBe(edits.length);
    }),
    SEEDED,
  );
});

test('minimiseEdit gives the same text, and replaces whole characters with whole characters', async () => {
  await fc.assert(
    fc.property(editedText, fc.func(fc.boolean()), ({ before, edits: [edit] }, isBoundary) => {
      const minimal = minimiseEdit(before, edit, isBoundary);
      expect(applyEdits(before, [minimal])).toBe(applyEdits(before, [edit]));
      for (const part of [minimal.replacement, before.slice(minimal.start, minimal.end)]) {
        expect(part !== '' && part.isWellFormed()).toBe(true);
      }
    }),
    SEEDED,
  );
});

test('minimiseEdit extends a deletion away from a format boundary', () => {
  const edit = { start: 0, end: 10, replacement: 'something' };
  expect(minimiseEdit('some thing', edit, (offset) => offset === 4)).toEqual({ start: 4, end: 6, replacement: 't' });
  expect(minimiseEdit('some thing', edit, (offset) => offset === 5)).toEqual({ start: 3, end: 5, replacement: 'e' });
});

test('mapOffset shifts an offset by preceding edits and maps an offset inside an edit to the end of its replacement', () => {
  const edits = [
    { start: 2, end: 8, replacement: 'have to' },
    { start: 9, end: 12, replacement: 'go' },
  ];
  expect([0, 2, 5, 8, 9, 12, 14].map((offset) => mapOffset(offset, edits))).toEqual([0, 2, 9, 9, 10, 12, 14]);
});

test('splitEditAtLinkBoundary gives the same text', async () => {
  await fc.assert(
    fc.property(editedText, fc.boolean(), fc.boolean(), ({ before, edits: [edit] }, isAtStart, isAtEnd) => {
      const parts = splitEditAtLinkBoundary(before, edit, isAtStart, isAtEnd);
      expect(parts.reduce((result, part) => applyEdits(result, [part]), before)).toBe(applyEdits(before, [edit]));
    }),
    SEEDED,
  );
});

test.each([
  ['a change above', 'one more\nso teh end\ntwo', 12],
  ['a change below', 'one\nso teh end\nthree', 7],
  ['changes on both sides', 'one more\nso teh end\nthree', 12],
  ['a change of the word', 'one\nso tehran end\ntwo', undefined],
  ['another text with the word', 'a new teh draft', undefined],
])('rebaseSpan maps a span through %s', (_, after, expectedStart) => {
  expect(rebaseSpan({ start: 7, end: 10 }, 'one\nso teh end\ntwo', after)?.start).toBe(expectedStart);
});
