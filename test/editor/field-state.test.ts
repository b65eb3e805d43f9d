import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import type { EditOrigin } from '../../src/editor/state/field-state.ts';
import {
  filterProseEdits,
  findAdjacentIssue,
  getChangeAllEdits,
  getFixAllEdits,
} from '../../src/editor/state/fixes.ts';
import { selectProseSegments, selectRenderState } from '../../src/editor/state/render-state.ts';
import { FieldStore } from '../../src/editor/state/store.ts';
import { findCodeSpans } from '../../src/text/prose.ts';

/** Reports each "teh", and each "wond" as a prefix; a line with "hola" is unchecked, and one with "ist" uncertain. */
function createResult(text: string) {
  const issues = Array.from(text.matchAll(/\b(teh|wond)\b/gi), ({ 0: word, index }) => ({
    start: index,
    end: index + word.length,
    kind: 'non-word' as const,
    suggestions: [word === 'Teh' ? 'The' : 'the'],
    confidence: 1,
    sure: word !== 'Teh',
    language: 'en',
    isPrefix: word === 'wond',
  }));
  const unchecked = text.includes('hola') ? [{ start: 0, end: text.length }] : [];
  return { issues, unchecked, language: /hola|\bist\b/.test(text) ? null : 'en' };
}

/** Dispatches results for the stale segments, and returns their texts. */
function checkSegments(store: FieldStore, generation = store.state.generation): string[] {
  const texts = selectProseSegments(store.state).flatMap(({ isStale, text }) => (isStale ? text : []));
  const results = new Map(texts.map((text) => [text, createResult(text)]));
  store.dispatch({ type: 'results', generation, results, mentionSpans: [] });
  return texts;
}

function setText(store: FieldStore, text: string, origin: EditOrigin = 'user', isTyped = false): void {
  store.dispatch({ type: 'edit', text, origin, isTyped });
}

function createCheckedStore(text: string): FieldStore {
  const store = new FieldStore();
  setText(store, text);
  checkSegments(store);
  return store;
}

const getIssues = (store: FieldStore) => selectRenderState(store.state).issues;
const getIssueStarts = (store: FieldStore) => getIssues(store).map(({ start }) => start);

test('incremental checking equals checking at once, and an issue is always on its word in between', async () => {
  const unit = fc.constantFrom(
    'teh',
    ' ',
    '\n',
    'a',
    '> ',
    '```',
    '~~~',
    '    ',
    '- ',
    '🎉',
    '. A',
    'long '.repeat(70),
  );
  const change = fc.tuple(fc.nat(), fc.nat(6), fc.string({ unit, maxLength: 5 }), fc.boolean());
  await fc.assert(
    fc.property(fc.array(change, { maxLength: 20 }), (changes) => {
      const store = new FieldStore();
      for (const [index, removedCount, inserted, isChecked] of changes) {
        const characters = [...store.state.text];
        characters.splice(index % (characters.length + 1), removedCount, inserted);
        setText(store, characters.join(''));
        const { text, codeSpans } = store.state;
        expect(codeSpans).toEqual(findCodeSpans(text));
        for (const { start, end, original } of getIssues(store)) expect(text.slice(start, end)).toBe(original);
        if (isChecked) checkSegments(store);
      }
      checkSegments(store);
      expect(selectRenderState(store.state)).toEqual(selectRenderState(createCheckedStore(store.state.text).state));
    }),
    { seed: 5, numRuns: 500 },
  );
});

test('an edit makes only its line stale, or in a long line its sentence', () => {
  const sentences = Array.from({ length: 40 }, (_, index) => `Sentence ${index} is here. `).join('');
  const store = createCheckedStore(`one\ntwo\n${sentences}`);
  setText(store, store.state.text.replace('two', 'too'));
  expect(checkSegments(store)).toEqual(['too']);
  setText(store, store.state.text.replace('7 is', '7 was'));
  expect(checkSegments(store)).toEqual(['Sentence 7 was here. ']);
});

test('issues shift with an edit at once, and are dropped when their word changes', () => {
  const store = createCheckedStore('a teh b teh');
  setText(store, 'and a teh b teh');
  expect(getIssueStarts(store)).toEqual([6, 12]);
  setText(store, 'and a teh b tehr');
  expect(getIssueStarts(store)).toEqual([6]);
});

test('a line with no sentence end, or no space, is split into bounded segments that cover it', () => {
  for (const line of ['word '.repeat(5000), '🎉a'.repeat(9000)]) {
    const texts = createCheckedStore(line).state.segments.map(({ text }) => text);
    expect(texts.join('')).toBe(line);
    expect(texts.every((text) => text.isWellFormed() && [...text].length <= 2001)).toBe(true);
  }
});

test('results from before an invalidation are dropped', () => {
  const store = createCheckedStore('teh');
  store.dispatch({ type: 'invalidate' });
  checkSegments(store, 0);
  expect(store.state.segments[0].isStale).toBe(true);
});

test.each([
  ['a pasted word', 'teh', false, [[0], [0], [0]]],
  ['a typed word', 'teh', true, [[], [0], [0]]],
  ['a typed prefix of a likely word', 'wond', true, [[], [], [0]]],
])('the issue on %s is shown at once, after a pause or after the caret moves', (_, word, isTyped, expectedStarts) => {
  const store = new FieldStore();
  setText(store, word, 'user', isTyped);
  checkSegments(store);
  const starts = [getIssueStarts(store)];
  for (const type of ['typingPaused', 'caretMoved'] as const) {
    store.dispatch({ type });
    starts.push(getIssueStarts(store));
  }
  expect(starts).toEqual(expectedStarts);
});

test.each([
  ['undo', [6]],
  ['user', [0, 6]],
] as const)('an ignored occurrence that is deleted and then restored by %s leaves issues at %j', (origin, expected) => {
  const store = createCheckedStore('teh a teh');
  store.dispatch({ type: 'ignoreOnce', issue: getIssues(store)[0] });
  setText(store, '');
  setText(store, 'teh a teh', origin);
  checkSegments(store);
  expect(getIssueStarts(store)).toEqual(expected);
});

test('unchecked words are counted outside code, and decide the main language', () => {
  const { state } = createCheckedStore('one two\nhola mis amigos\n```\nhola\n```');
  expect(selectRenderState(state)).toMatchObject({ uncheckedWordCount: 3, isMainLanguageChecked: false });
});

test.each([
  ['wo ist das', false],
  ['ist', true],
  ['wo ist das\nthis line has more words', true],
])('an uncertain language keeps the native checker on, in %j', (text, isMainLanguageChecked) => {
  expect(selectRenderState(createCheckedStore(text).state)).toMatchObject({ isMainLanguageChecked });
});

test("Change all keeps each word's case, and Fix all takes only sure issues with a suggestion", () => {
  const issues = getIssues(createCheckedStore('Teh cat and teh dog'));
  expect(getChangeAllEdits(issues, issues[1]).map(({ replacement }) => replacement)).toEqual(['The', 'the']);
  expect(getFixAllEdits(issues)).toEqual([{ start: 12, end: 15, replacement: 'the' }]);
  expect(getFixAllEdits([{ ...issues[1], suggestions: [] }])).toEqual([]);
});

test('findAdjacentIssue wraps around, and begins with the issue at the caret', () => {
  const issues = getIssues(createCheckedStore('teh a teh b teh'));
  const findStarts = (start: number, end: number) =>
    ([1, -1] as const).map((direction) => findAdjacentIssue(issues, { start, end }, direction).start);
  expect(findStarts(7, 7)).toEqual([6, 6]);
  expect(findStarts(5, 5)).toEqual([6, 0]);
  expect(findStarts(12, 15)).toEqual([0, 6]);
  expect(findStarts(0, 3)).toEqual([6, 12]);
});

test('filterProseEdits drops edits of images, line breaks, quotations, code and mentions', () => {
  const { state } = createCheckedStore('u \ufffc\n> u\n```\nu\n```\nu');
  const edits = [0, 2, 3, 6, 12, 18].map((start) => ({ start, end: start + 1, replacement: 'you' }));
  expect(filterProseEdits(edits, state, [{ start: 18, end: 19 }])).toEqual([edits[0]]);
});
