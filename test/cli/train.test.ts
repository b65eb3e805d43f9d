import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { Random } from '../../src/train/random.ts';
import { getToySentences, TOY } from './toy-language.ts';
import { getFirstSuggestions, runTuzet, scratch, writeTestFile } from './tuzet.ts';

const train = (directory: string, out: string) =>
  runTuzet(['train', directory, '--code', TOY.code, '--name', TOY.name, '--out', out]);

test('one long line without full stops makes a working pack', () => {
  writeTestFile('transcript/text.txt', getToySentences(4000).join(' ').replaceAll('.', ''));
  expect(train('transcript', 'transcript.tzm').stdout).toMatch(/[1-9]\d% of synthetic errors/);
  expect(getFirstSuggestions(TOY.text, '--pack', 'transcript.tzm', '--lang', TOY.code)).toEqual({
    [TOY.typo]: TOY.fix,
  });
});

test('too little text is rejected with the amount that is needed', () => {
  writeTestFile('little/text.txt', getToySentences(900).join('\n'));
  expect(train('little', 'little.tzm')).toMatchObject({ status: 2, stderr: expect.stringContaining('from 10,000') });
});

test.each([
  ['kept/text.txt', 'only a .tzm file is replaced'],
  ['kept', 'is a directory'],
])('--out %s is rejected, and the text is kept', (out, cause) => {
  const text = getToySentences(4000).join('\n');
  const path = writeTestFile('kept/text.txt', text);
  expect(train('kept', out)).toMatchObject({ status: 2, stderr: expect.stringContaining(cause) });
  expect(readFileSync(path, 'utf8')).toBe(text);
});

const combineWords = (...lists: string[]) =>
  lists.reduce(
    (prefixes, list) => prefixes.flatMap((prefix) => list.split(' ').map((word) => `${prefix} ${word}`)),
    [''],
  );

test.each([
  [
    'English',
    combineWords(
      'My Your His Her Our',
      'friend mother father doctor teacher sister',
      'will can could should must',
      'see find buy sell take',
      'the',
      'house car book table',
      'today. now. again.',
    ),
    'mostly English',
  ],
  [
    'Greek',
    getToySentences(3500).map((line) =>
      line.replace(/[a-w]/g, (letter) => String.fromCharCode(letter.charCodeAt(0) + 848)),
    ),
    'mixes scripts',
  ],
])('text that is largely %s is rejected', (name, lines, cause) => {
  writeTestFile(`${name}/text.txt`, [...getToySentences(4000), ...lines].join('\n'));
  expect(train(name, 'mixed.tzm')).toMatchObject({ status: 2, stderr: expect.stringContaining(cause) });
});

test('a pack that fixes too little is rejected, and not written', () => {
  const random = new Random(1);
  const createWord = () =>
    Array.from({ length: 7 }, () => random.pickUniform([...'abcdefghijklmnopqrstuvwxyz'])).join('');
  const lines = Array.from({ length: 2200 }, () => `${Array.from({ length: 5 }, createWord).join(' ')}.`);
  writeTestFile('random/text.txt', lines.join('\n'));
  expect(train('random', 'random.tzm')).toMatchObject({ status: 2, stderr: expect.stringContaining('needs 20%') });
  expect(existsSync(join(scratch, 'random.tzm'))).toBe(false);
});

test('skipped files and words are named', () => {
  writeTestFile(
    'partial/text.txt',
    getToySentences(4000)
      .map((line, index) => (index % 11 ? line : `${line.slice(0, -1)} слово.`))
      .join('\n'),
  );
  writeTestFile('partial/book.docx', '');
  const { status, stderr } = train('partial', 'partial.tzm');
  expect([status, stderr]).toEqual([
    0,
    expect.stringMatching(/files skipped.*"book.docx".*\n.*words skipped.*"слово"/),
  ]);
});
