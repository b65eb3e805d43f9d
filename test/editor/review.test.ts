import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { createChange } from '../../src/editor/review/changes.ts';
import { splitChangedRuns } from '../../src/editor/ui/letter-diff.ts';
import { applyEdits } from '../../src/text/edits.ts';

const formatRuns = (word: string, otherWord: string) =>
  splitChangedRuns(word, otherWord)
    .map((run, index) => (index % 2 ? `[${run}]` : run))
    .join('');

test.each([
  ['recieve', 'receive', 'rec[ie]ve', 'rec[ei]ve'],
  ['tommorow', 'tomorrow', 'tom[mo]row', 'tom[or]row'],
  ['alot', 'a lot', 'alot', 'a[ ]lot'],
  ['журсин', 'жүрсің', 'ж[у]рс[ин]', 'ж[ү]рс[ің]'],
  ['neccesary', 'necessary', 'nec[ce]sary', 'nec[es]sary'],
  ['Salem', 'Сәлем', 'Salem', 'Сәлем'],
])('the changed letters of %s and %s are %s and %s', (typed, suggestion, ...expected) => {
  expect([formatRuns(typed, suggestion), formatRuns(suggestion, typed)]).toEqual(expected);
});

test("a change's inverse edits restore the text, and its spans hold the replacements", () => {
  const part = fc.record({ kept: fc.string({ minLength: 1 }), original: fc.string(), replacement: fc.string() });
  const property = fc.property(fc.array(part), (parts) => {
    let text = '';
    const edits = parts.map(({ kept, original, replacement }) => {
      text += kept + original;
      return { start: text.length - original.length, end: text.length, replacement };
    });
    const change = createChange(text, edits);
    expect(applyEdits(change.text, change.inverseEdits)).toBe(text);
    expect(change.spans.map(({ start, end }) => change.text.slice(start, end))).toEqual(
      parts.map(({ replacement }) => replacement),
    );
  });
  fc.assert(property, { seed: 17 });
});
