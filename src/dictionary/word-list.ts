// Parses the personal dictionaries of Chrome, Firefox, Word, LibreOffice, Hunspell and Aspell, plain lists and sheets.
import { LIMITS } from '../text/limits.ts';
import { type Entry, readLines } from './lines.ts';
import { type ColumnChoice, isWordHeader, selectCells } from './table.ts';
import { DICTIONARY_LIMITS, parseWord } from './word.ts';
import { WordListError } from './word-list-error.ts';

export interface WordListOptions {
  /** The column of a table to read; by default the one that its header or contents indicate. */
  column?: ColumnChoice;
  /** Whether to keep the `ambiguous` entries whole. */
  keepsSlashes?: boolean;
  /** Whether to accept the vocabulary of a whole language, which as a personal dictionary would hide typos. */
  allowsLanguage?: boolean;
}

export interface WordList {
  words: string[];
  /** Entries that are not single words. */
  skipped: Entry[];
  /** Entries that are either Hunspell's `word/model` or `word/FLAGS`, or a term with a slash. */
  ambiguous: Entry[];
  /** For a table: the first cells of each column, and the column that was read. */
  table?: { columnSamples: string[][]; column: ColumnChoice };
}

/** Comments, and the metadata lines of Chrome, Aspell, LibreOffice and Excel. A `#` cell heads row numbers. */
const METADATA_LINE = /^(#(?![,;\t])|checksum_v1 = |personal_ws-|OOoUserDict|lang: |type: |title: |---$|"?sep=.?"?$)/;
/** Marks LibreOffice's list of exceptions and Aspell's list of replacements. */
const NEGATIVE_LIST_LINE = /^(type: *negative|personal_repl-)/i;
/** Marks the formats with exactly one entry a line, and no header row or affix flags. */
const LITERAL_FORMAT_LINE = /^(# Tuzet dictionary$|#LID |checksum_v1 = |personal_ws-|OOoUserDict)/;
const COUNT_LINE = /^\s*(\d+)\s*(#.*)?$/;
/** A word with a lower-case letter, then Hunspell's affix flags or a model word. Excludes TCP/IP and km/h. */
const AFFIXED_WORD = /^(?=[^/]*\p{Ll})([^/\s]{3,})\/(?:[\p{Lu}\d]+|\p{Ll}{3,})$/u;
/** A word with affix flags, or with a morphological field. Excludes km/h and Unix/Linux. */
const HUNSPELL_LINE = /^[^/\s,;]{3,}\/(?!\p{Lu}\p{Ll}{2})\S|^\S+\s+\w\w:/u;

const MIN_LANGUAGE = { entryCount: 10_000, shortWordLength: 3, shortWordCount: 100 };

/** A Hunspell dictionary starts with its approximate entry count, and has flags or morphological fields. */
function isHunspellDictionary([first, ...rest]: Entry[]): boolean {
  const declaredCount = Number(COUNT_LINE.exec(first?.text ?? '')?.[1] ?? Number.NaN);
  if (Number.isNaN(declaredCount)) return false;
  const markedCount = rest.filter(
    ({ text }) => HUNSPELL_LINE.test(text) && /\p{Ll}/u.test(text.split('/', 1)[0]),
  ).length;
  const isCountPlausible = declaredCount >= rest.length / 2 && declaredCount <= rest.length * 2;
  return isCountPlausible ? markedCount > 0 : markedCount > rest.length / 2;
}

/** Unlike a list of names or terms, a language has many short words in lower case. */
function isWholeLanguage(entries: Entry[]): boolean {
  if (entries.length < MIN_LANGUAGE.entryCount) return false;
  const words = entries.map(({ text }) => text.trim()).filter((text) => /^[\p{Ll}\p{Lo}\p{M}]+$/u.test(text));
  const shortCount = words.filter(({ length }) => length <= MIN_LANGUAGE.shortWordLength).length;
  const longCount = words.filter(({ length }) => length > 2 * MIN_LANGUAGE.shortWordLength).length;
  return shortCount >= MIN_LANGUAGE.shortWordCount && longCount >= MIN_LANGUAGE.entryCount / 2;
}

/** Removes `/FLAGS` and fields such as `po:noun`. A line that starts with a tab is a comment; `\/` is a slash. */
function getHunspellWord(text: string): string {
  return text.split(/\t|(?<!\\)\/| \w\w:/, 1)[0].replaceAll('\\/', '/');
}

/** Removes the model of `word==model`, and the hyphenation marks of `hy=phen` and `Zuc[1k]=ker`. */
function getLibreOfficeWord(text: string): string {
  return text.split('==', 1)[0].replace(/=|\[[^[\]]*\]/g, '');
}

function selectEntries(
  allLines: Entry[],
  { column, keepsSlashes }: WordListOptions,
): Omit<WordList, 'words' | 'skipped'> & { entries: Entry[] } {
  const hasLine = (pattern: RegExp): boolean => allLines.some(({ text }) => pattern.test(text.trim()));
  const mapText = (entries: Entry[], transform: (text: string) => string): Entry[] =>
    entries.map(({ line, text }) => ({ line, text: transform(text) }));
  if (hasLine(NEGATIVE_LIST_LINE)) throw new WordListError('negative');
  const lines = allLines.filter(({ text }) => !METADATA_LINE.test(text.trim()));
  if (hasLine(/^OOoUserDict/)) return { entries: mapText(lines, getLibreOfficeWord), ambiguous: [] };
  if (hasLine(LITERAL_FORMAT_LINE)) return { entries: lines, ambiguous: [] };
  if (isHunspellDictionary(lines)) return { entries: mapText(lines.slice(1), getHunspellWord), ambiguous: [] };

  const { entries, ...table } = selectCells(COUNT_LINE.test(lines[0]?.text ?? '') ? lines.slice(1) : lines, column);
  const isAmbiguous = (text: string): boolean => text.length <= 4 * LIMITS.word && AFFIXED_WORD.test(text);
  return {
    entries: mapText(entries, (text) => text.split(!keepsSlashes && isAmbiguous(text) ? '/' : /(?<=.)==/, 1)[0]),
    ambiguous: entries.filter(({ text }) => isAmbiguous(text)),
    ...(table.columnSamples.length > 0 && { table }),
  };
}

/** Throws a `WordListError` for a file that cannot be read as a list of words to accept. */
export function parseWordList(bytes: Uint8Array, options: WordListOptions = {}): WordList {
  const { entries, ...details } = selectEntries(readLines(bytes), options);
  if (!options.allowsLanguage && isWholeLanguage(entries)) throw new WordListError('language');
  if (entries.length > DICTIONARY_LIMITS.words) throw new WordListError('count');
  const list: WordList = { words: [], skipped: [], ...details };
  for (const { line, text } of entries) {
    const word = parseWord(text);
    if (word) list.words.push(word);
    else if (text.trim()) list.skipped.push({ line, text: text.trim().slice(0, LIMITS.word) });
  }
  return list;
}

/** Returns one word a line. A comment marks the list as literal if `parseWordList` would otherwise alter it. */
export function formatWordList(words: readonly string[]): string {
  const needsMarker = words.some((word) => word.includes('/')) || isWordHeader(words[0] ?? '');
  return [...(needsMarker ? ['# Tuzet dictionary'] : []), ...words, ''].join('\n');
}
