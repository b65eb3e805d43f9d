import { beforeAll, expect, test } from 'vitest';
import { FAULTS, TOY, trainToyPack } from './toy-language.ts';
import { getFirstSuggestions, runTuzet, writeTestFile } from './tuzet.ts';

let pack: ReturnType<typeof trainToyPack>;
beforeAll(() => {
  pack = trainToyPack();
});

test.each([TOY.code, 'auto'])('a pack corrects its language under --lang %s', (language) => {
  expect(getFirstSuggestions(TOY.text, '--pack', pack.path, '--lang', language)).toEqual({ [TOY.typo]: TOY.fix });
});

test.each([
  ['truncated', 'is truncated'],
  ['foreign', 'not a Tuzet'],
  ['newer', 'newer version'],
  ['damaged', 'is corrupt'],
  ['oversized', 'larger than 64'],
])('a %s pack is rejected with its name and cause', (fault, cause) => {
  writeTestFile('bad.tzm', FAULTS[fault](pack.bytes));
  const { status, stderr } = runTuzet(['check', '--pack', 'bad.tzm'], TOY.text);
  expect([status, stderr]).toEqual([2, expect.stringMatching(`bad.tzm: .*${cause}`)]);
});
