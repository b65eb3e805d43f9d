// A synthetic agglutinating language, and a pack trained on it.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import * as fc from 'fast-check';
import { runTuzet, scratch, writeTestFile } from './tuzet.ts';

const word = (stems: string, endings: string[]) =>
  fc.tuple(fc.constantFrom(...stems.split(' ')), fc.constantFrom(...endings)).map((parts) => parts.join(''));
const noun = word('qovurash vizhorum zuvaqor dorviqash quzhomar vorzhuq miqvarosh zhuvoriq', [
  '',
  'iv',
  'ozh',
  'ivozh',
]);
const verb = word('shoqviz vuzhiqor qirzhov zhomvuq ruqvazh', ['aq', 'uq', 'aqum']);
const sentence = fc.tuple(fc.constantFrom('Vo', 'Zhu', 'Qi'), noun, noun, verb).map((words) => `${words.join(' ')}.`);

export const TOY = {
  code: 'qv',
  name: 'Qovurash',
  text: 'Vo vizhorumiv qovruash shoqvizaq.',
  typo: 'qovruash',
  fix: 'qovurash',
};

const SENTENCES = await fc.sample(sentence, { seed: 1, numRuns: 4000, unbiased: true });
export const getToySentences = (count: number) => SENTENCES.slice(0, count);

export function trainToyPack(): { path: string; bytes: Buffer } {
  writeTestFile('toy/text.txt', getToySentences(4000).join('\n'));
  const path = join(scratch, 'toy.tzm');
  const { status, stderr } = runTuzet(['train', 'toy', '--code', TOY.code, '--name', TOY.name, '--out', path]);
  if (status !== 0) throw new Error(stderr);
  return { path, bytes: readFileSync(path) };
}

/** Functions that produce each kind of invalid pack. Its second 32-bit field is the format's version. */
export const FAULTS = {
  truncated: (pack: Buffer) => pack.subarray(0, pack.length - 64),
  foreign: () => Buffer.from('This is a shopping list, not a language pack.'),
  newer: (pack: Buffer) => Buffer.from(pack).fill(0x7f, 5, 6),
  damaged: (pack: Buffer) => Buffer.from(pack).fill(pack[pack.length - 9] ^ 1, pack.length - 9, pack.length - 8),
  oversized: (pack: Buffer) => Buffer.concat([pack, Buffer.alloc(64 * 2 ** 20)]),
};
