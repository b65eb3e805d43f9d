import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  DICTIONARY_LIMITS,
  formatWordList,
  MAX_WORD_LIST_BYTES,
  parseWord,
  parseWordList,
  WordListError,
  wordSet,
} from './index.ts';

const WORDS = ['Tuzet', 'jäääär', 'Алматы', "o'clock", 'i-alamu'];
const LINES = WORDS.join('\n');
const parseText = (text: string, options = {}) => parseWordList(Buffer.from(text), options);
const encodeUtf16 = () => Buffer.from(`\ufeff${WORDS.join('\r\n')}\r\n`, 'utf16le');
const formatRows = (formatRow: (word: string, index: number) => string) => WORDS.map(formatRow).join('\n');

test.each([
  ['a plain list', LINES],
  ["Chrome's Custom Dictionary.txt", `${LINES}\nchecksum_v1 = 0123456789abcdef0123456789abcdef`],
  ["Firefox's persdict.dat", `${LINES}\n`],
  ["Word's .dic", encodeUtf16()],
  ["Word's .dic with a language line", Buffer.from(`\ufeff#LID 1033\r\n${LINES}`, 'utf16le')],
  ['big-endian UTF-16', encodeUtf16().swap16()],
  ["Hunspell's .dic", "5\nTuzet/MS\njäääär/12,7\n\tA comment\nАлматы po:noun\no'clock\tst:clock\ni-alamu/é\n"],
  ["Hunspell's .dic with a stale count", `1\n${formatRows((word) => `${word}/ab`)}`],
  ["Hunspell's personal dictionary", "Tuzet/house\njäääär/MS\nАлматы\no'clock\ni-alamu/table"],
  ["Aspell's list", `personal_ws-1.1 en 5 utf-8\n${LINES}`],
  ["Aspell's list saved again as UTF-8", `personal_ws-1.1 en 5\n${LINES}`],
  ["LibreOffice's list", `OOoUserDict1\nlang: <none>\ntype: positive\n---\n${LINES}`],
  ["LibreOffice's models and hyphenation", "OOoUserDict1\n---\nTu=zet==house\njää=äär\nАлматы=\no'clock==\ni-alamu"],
  ['a byte-order mark, CRLF, padding and blank lines', `\ufeff ${WORDS.join(' \r\n\r\n\u00a0')}`],
  ['CR line ends', WORDS.join('\r')],
  ['one row of quoted cells', `sep=;\n"${WORDS.join('";"')}";;`],
  ['decomposed letters and invisible characters', `${LINES.normalize('NFD')}\u200b`],
  ['a count, then one tab-separated row', `5\n${WORDS.join('\t')}`],
  ['a comma-separated list wrapped over lines', "Tuzet, jäääär, Алматы,\no'clock, i-alamu"],
  ['a grid of words', "Tuzet\tjäääär\tАлматы\to'clock\ni-alamu"],
  ['one column with a header', `Word\n${LINES}`],
  ['a sheet with a title, a header and notes', `Team glossary,\n,\nNote,Term\n${formatRows((word) => `name,${word}`)}`],
  ['a sheet with quoted multi-line notes', `Word,Note\n${formatRows((word) => `${word},"one, two\n""three"""`)}`],
  ['a sheet with other delimiters in its notes', `Note,Word\n${formatRows((word) => `a&amp;b\tc,${word}`)}`],
  ['a list with two words on one line', LINES.replace('\n', ', ')],
  ['a sheet whose first header is #', `#,Word,Kind\n${formatRows((word, index) => `${index},${word},name`)}`],
  ['a sheet of corrections', `Wrong;Right\n${formatRows((word) => `${word}x;${word}`)}`],
  ['a sheet of corrections in Russian', `Правильно\tОшибка\n${formatRows((word) => `${word}\t${word}x`)}`],
  ['a sheet with row numbers and notes, and no header', formatRows((word, index) => `${index},${word},a long note`)],
])('parses %s', (_name, file) => {
  expect(parseWordList(Buffer.from(file))).toMatchObject({ words: WORDS, skipped: [] });
});

test.each([
  ['en 2', ['café', 'naïve']],
  ['xx 2 iso-8859-1', ['café', 'naïve']],
])("parses Aspell's list with the header %j in Latin-1", (header, words) => {
  const bytes = Buffer.from(`personal_ws-1.1 ${header}\n${words.join('\n')}\n`, 'latin1');
  expect(parseWordList(bytes).words).toEqual(words);
});

test.each(['', '4\n', '2024\n'])('keeps terms with a slash whole, after the first line %j', (firstLine) => {
  const words = ['TCP/IP', 'km/h', 'Unix/Linux', 'Zorblat'];
  expect(parseText(firstLine + words.join('\n'))).toMatchObject({ words, ambiguous: [] });
});

test('reports an entry that may be Hunspell notation, and keeps it whole on request', () => {
  const ambiguous = [{ line: 2, text: 'client/server' }];
  expect(parseText('Tuzet\nclient/server')).toMatchObject({ words: ['Tuzet', 'client'], ambiguous });
  expect(parseText('client/server', { keepsSlashes: true }).words).toEqual(['client/server']);
});

test('a table with two unlabelled columns of words needs a choice of column', () => {
  const text = 'recieve;receive\nteh;the';
  const columnSamples = [
    ['recieve', 'teh'],
    ['receive', 'the'],
  ];
  expect(() => parseText(text)).toThrow(expect.objectContaining({ code: 'columns', columnSamples }));
  expect(parseText(text, { column: 1 }).words).toEqual(['receive', 'the']);
  expect(parseText(text, { column: 'all' }).words).toHaveLength(4);
});

test('reports each skipped entry with its line number', () => {
  expect(parseText('one\n\nNew York\n<b>\n12\n*forbidden\ntwo')).toMatchObject({
    words: ['one', 'two'],
    skipped: [
      { line: 3, text: 'New York' },
      { line: 4, text: '<b>' },
      { line: 5, text: '12' },
      { line: 6, text: '*forbidden' },
    ],
  });
});

test.each([
  ['undeclared Latin-1', Buffer.from('jäääär', 'latin1'), 'not text in UTF-8'],
  ['UTF-16 with no byte-order mark', Buffer.from('word', 'utf16le'), 'not text in UTF-8'],
  ['too many bytes', Buffer.alloc(MAX_WORD_LIST_BYTES + 1, 'a'), 'larger than 10 MB'],
  ['too many words', Buffer.from('a\n'.repeat(DICTIONARY_LIMITS.words + 1)), 'more than 200000'],
  ["LibreOffice's negative list", Buffer.from('OOoUserDict1\ntype: negative\n---\nteh==the'), 'words to reject'],
  ["Aspell's replacement list", Buffer.from('personal_repl-1.1 en 0\nteh the'), 'words to reject'],
  ['a sheet of typos with no column of corrections', Buffer.from('Typo,Seen\nteh,3\nwiht,2'), 'several columns'],
])('rejects %s', (_name, bytes, message) => expect(() => parseWordList(bytes)).toThrow(message));

test.each(['a', ' ', '\n', '"', ',', '/', '1', ' a', '\u0301', '[', '1 '])('parses a million of %j', (unit) => {
  expect(parseText(unit.repeat(1_000_000)).words).toEqual([]);
});

test('wordSet iterates over folded keys, returns spellings, and includes the parts of a term with a slash', () => {
  const words = wordSet(['Marwenna', 'marwenna', 'kohuke', 'TCP/IP']);
  expect([...words]).toEqual(['marwenna', 'kohuke', 'tcp/ip', 'tcp', 'ip']);
  const spellings = ['marwenna', 'kohuke', 'ip', 'absent'].map((key) => words.getSpelling(key));
  expect(spellings).toEqual(['Marwenna', 'kohuke', 'IP', undefined]);
});

const UNITS = ['\n', '\r', '\t', ' ', '/', ',', '"', '#', '3', 'a', 'Ә', '\u0301', '\u200b', '\ufeff', '-', '.', '😀'];
const arbitraryFile = fc.oneof(
  fc.uint8Array(),
  fc.uint8Array().map((bytes) => Buffer.from([0xff, 0xfe, ...bytes])),
  fc.string({ unit: 'binary' }).map((text) => Buffer.from(text)),
  fc.string({ unit: fc.constantFrom(...UNITS), maxLength: 60, size: 'max' }).map((text) => Buffer.from(text)),
);

test('any bytes give a WordListError, or valid words that survive an export and an import', () => {
  const property = fc.property(arbitraryFile, (bytes) => {
    let words: string[];
    try {
      ({ words } = parseWordList(bytes));
    } catch (error) {
      return error instanceof WordListError;
    }
    expect(words.map(parseWord)).toEqual(words);
    expect(parseText(formatWordList(words))).toMatchObject({ words, skipped: [] });
    return true;
  });
  fc.assert(property, { seed: 7, numRuns: 5000 });
});

test('an export that starts with a header word, or has a slash, is imported unchanged', () => {
  const words = ['word', 'client/server', 'Tuzet'];
  expect(parseText(formatWordList(words)).words).toEqual(words);
});
