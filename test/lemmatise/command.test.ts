import { expect, test } from 'vitest';
import { runTuzet, writeTestFile } from '../cli/tuzet.ts';

const lemmatiseLine = (text: string, ...args: string[]) =>
  JSON.parse(runTuzet(['lemmatise', '--jsonl', ...args], text).stdout).tokens;

test('a misspelt Estonian sentence is corrected and lemmatised', () => {
  expect(lemmatiseLine('mängisme erinevate pillide peal', '--lang', 'et')).toEqual([
    { start: 0, end: 8, form: 'mängisime', lemma: 'mängima', pos: 'VERB' },
    { start: 9, end: 18, form: 'erinevate', lemma: 'erinev', pos: 'ADJ' },
    { start: 19, end: 26, form: 'pillide', lemma: 'pill', pos: 'NOUN' },
    { start: 27, end: 31, form: 'peal', lemma: 'peal', pos: 'ADP' },
  ]);
});

test.each([
  ['The children were runing to London', 'the child be run to London'],
  ['Sõime seal suuri pannkooke', 'sööma seal suur pannkook'],
  ['Балалар кітаптарын оқыды', 'бала кітап оқы'],
  ['Abafundi bafunda izincwadi ezikoleni', 'fundi funda ncwadi kole'],
  ['Abantu bafuna ukutya ngoku', 'ntu funa tya ngoku'],
])('%s', (text, lemmas) => {
  expect(lemmatiseLine(text).map(({ lemma }) => lemma)).toEqual(lemmas.split(' '));
});

test('a file is printed in columns, or as CoNLL-U with numbered sentences', () => {
  const path = writeTestFile('two.txt', '\ufeffThe dogs barked.\r\n\r\nWe left.\r\n');
  expect(runTuzet(['lemmatise', '--lang', 'en-GB', path]).stdout).toContain('dogs\tdogs\tdog\tNOUN\n');
  const { stdout, status } = runTuzet(['lemmatise', '--conllu', '--lang', 'en', path]);
  expect(status).toBe(0);
  expect(stdout).toContain('\n\n# sent_id = 2\n# text = We left.\n1\tWe\twe\tPRON\t');
});

test.each([[['--strategy', 'best']], [['--conllu', '--jsonl']], [['--lang', 'fr']]])('%s is rejected', (args) => {
  expect(runTuzet(['lemmatise', ...args], 'text')).toMatchObject({ status: 2, stdout: '' });
});

test('a detected language with no lemma model gives null lemmas', () => {
  expect(lemmatiseLine('Вчера мы долго гуляли по городу').map(({ lemma }) => lemma)).toEqual(Array(6).fill(null));
});

test('train-lemmas rejects an --out that would replace another kind of file', () => {
  const path = writeTestFile('notes.txt', 'notes');
  const { status, stderr } = runTuzet(['train-lemmas', 'recipe.json', '--data', '.', '--out', path]);
  expect([status, stderr]).toEqual([2, expect.stringContaining('only a .lemmas file is replaced')]);
});
