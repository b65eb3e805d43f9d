import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { NeuralModel } from '../../src/engine/language-model/neural/neural-model.ts';
import { SHAPES } from '../../src/engine/language-model/neural/vocabulary.ts';
import { readNeuralTables } from '../../src/train/neural/read-neural-tables.ts';

const SCORES_PATH = join(import.meta.dirname, 'random-scores.jsonl');
const tables = readNeuralTables(join(import.meta.dirname, 'random.safetensors'));
const model = new NeuralModel(tables);
const fixtures: { ids: number[]; shapes: number[]; scores: number[][] }[] = readFileSync(SCORES_PATH, 'utf8')
  .trim()
  .split('\n')
  .map((line) => JSON.parse(line));

const computeQueries = (ids: number[], spans) => model.computeQueries({ ids, shapes: ids.map(() => 'lower') }, spans);
const createSpans = (ids: number[]) => ids.map((_, start) => ({ start, end: start + 1 }));
const LONG_IDS = Array.from({ length: 50 }, (_, index) => 1 + ((index * 7) % 19));

test.each(fixtures)('scores equal those of PyTorch for a sentence of length $ids.length', ({ ids, shapes, scores }) => {
  const actual = model
    .computeQueries({ ids, shapes: shapes.map((shape) => SHAPES[shape]) }, createSpans(ids))
    .map((query) => scores[0].map((_, id) => model.scoreWord(query, id)));
  expect(actual).toEqual(scores.map((row) => row.map((score) => expect.closeTo(score, 2))));
});

test('a query depends on the context of a span and not on its tokens or length', () => {
  const [expected] = computeQueries([10, 12, 14, 11], [{ start: 2, end: 3 }]);
  expect(computeQueries([10, 12, 15, 16, 11], [{ start: 2, end: 4 }])).toEqual([expected]);
  expect(computeQueries([10, 12, 11], [{ start: 2, end: 2 }])).toEqual([expected]);
  expect(computeQueries([12, 12, 14, 11], [{ start: 2, end: 3 }])).not.toEqual([expected]);
});

test('queries of a long sentence do not depend on batching or request order', () => {
  const spans = createSpans(LONG_IDS);
  const expected = spans.flatMap((span) => computeQueries(LONG_IDS, [span]));
  expect(computeQueries(LONG_IDS, spans)).toEqual(expected);
  const order = [30, 2, 49, 29, 31, 31, 0];
  expect(
    computeQueries(
      LONG_IDS,
      order.map((index) => spans[index]),
    ),
  ).toEqual(order.map((index) => expected[index]));
});

test('a query in a long sentence reads four tokens on each side and ignores distant tokens', () => {
  for (const start of [20, 21, 22, 23, 24, 25]) {
    const computeQuery = (ids: number[]) => computeQueries(ids, [{ start, end: start + 1 }]);
    const replaceToken = (index: number) => LONG_IDS.with(index, (LONG_IDS[index] % 19) + 1);
    for (const side of [-1, 1]) {
      expect(computeQuery(replaceToken(start + side * 4))).not.toEqual(computeQuery(LONG_IDS));
      expect(computeQuery(replaceToken(start + side * 8))).toEqual(computeQuery(LONG_IDS));
    }
  }
});

test('computeQueries rejects a span outside the sentence', () => {
  expect(() => computeQueries([10], [{ start: 1, end: 2 }])).toThrow('tokenCount=1');
});

test.each([0, 1, 3, 100])('findTopWords with maxCount=%i sorts the words with an initial by scoreWord', (maxCount) => {
  const wordIds = [...tables.logFrequencies.keys()].filter((id) => model.getWord(id).startsWith('l'));
  for (const query of computeQueries(LONG_IDS, createSpans(LONG_IDS).slice(0, 10))) {
    const expected = wordIds
      .map((id) => ({ id, score: model.scoreWord(query, id) }))
      .sort((first, second) => second.score - first.score)
      .slice(0, maxCount);
    expect(model.findTopWords(query, 'l', maxCount)).toEqual(
      expected.map(({ id, score }) => ({ id, score: expect.closeTo(score, 2) })),
    );
  }
});

test('findTopWords scans only the first searchSize tokens', () => {
  const [query] = computeQueries([10], [{ start: 0, end: 1 }]);
  expect(
    new NeuralModel(tables, 16)
      .findTopWords(query, 'l', 9)
      .map(({ id }) => model.getWord(id))
      .sort(),
  ).toEqual(['loose', 'lose']);
  expect(model.findTopWords(query, 'ß', 9)).toEqual([]);
});

test.each([
  ['café', 'title', 'café'],
  ['every day', 'lower', 'every day'],
  ['los', 'title', '<name>'],
  ['losing', 'lower', '<unknown>ing'],
  ["café's", 'lower', "<unknown>'s"],
  ['th', 'lower', '<unknown>'],
] as const)('getTokenId maps %s with shape %s to %s', (key, shape, expected) => {
  expect(model.getWord(model.getTokenId(key, shape))).toBe(expected);
  expect(model.getWordId(key) >= 0).toBe(key === expected);
});

test('readNeuralTables rejects a file in another format', () => {
  expect(() => readNeuralTables(SCORES_PATH)).toThrow('is not a safetensors file');
});
