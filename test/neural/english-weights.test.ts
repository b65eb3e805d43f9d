import { join } from 'node:path';
import { expect, test } from 'vitest';
import { NeuralModel } from '../../src/engine/language-model/neural/neural-model.ts';
import { readNeuralTables } from '../../src/train/neural/read-neural-tables.ts';

const model = new NeuralModel(readNeuralTables(join(import.meta.dirname, '../../models/en.context.safetensors')));

function computeQuery(text: string) {
  const keys = text.split(' ');
  const start = keys.indexOf('_');
  const tokens = { ids: keys.map((key) => model.getTokenId(key, 'lower')), shapes: keys.map(() => 'lower') };
  return model.computeQueries(tokens, [{ start, end: start + 1 }])[0];
}

test.each([
  ['i do not want to _ this job', 'lose', 'loose'],
  ['the shirt is too _ around the waist', 'loose', 'lose'],
  ['thanks for the good _', 'advice', 'advise'],
  ['i would _ you to wait', 'advise', 'advice'],
  ['they forgot _ tickets', 'their', 'there'],
  ['is _ a bus to the airport', 'there', 'their'],
  ['i walk to work _', 'every day', 'everyday'],
  ['it is part of _ life', 'everyday', 'every day'],
])('in "%s", %s scores above %s', (text, intended, typed) => {
  const query = computeQuery(text);
  expect(model.scoreWord(query, model.getWordId(intended))).toBeGreaterThan(
    model.scoreWord(query, model.getWordId(typed)),
  );
});

test('findTopWords nominates a word that fits both sides', () => {
  const words = model.findTopWords(computeQuery('let me _ if you need anything'), 'k', 1);
  expect(words.map(({ id }) => model.getWord(id))).toContain('know');
});
