// Selects the words of a plain list or a spreadsheet export.
import type { Entry } from './lines.ts';
import { DICTIONARY_LIMITS, parseWord } from './word.ts';
import { WordListError } from './word-list-error.ts';

/** A 0-based column index, or every column. */
export type ColumnChoice = number | 'all';

export interface TableSelection {
  entries: Entry[];
  /** The first cells of each column; empty unless the file has several rows and columns. */
  columnSamples: string[][];
  column: ColumnChoice;
}

interface Row {
  line: number;
  cells: string[];
}

const SAMPLE_SIZE = 3;
/** Title lines can precede the header row. */
const MAX_HEADER_INDEX = 5;
const MAX_CELL_COUNT = 20 * DICTIONARY_LIMITS.words;
/** Wider rows of nothing but words are a wrapped list, not records. */
const MAX_RECORD_WIDTH = 3;

// Column headers in the interface languages.
const CORRECT_HEADER =
  /^(right|correct(ed|ion)?|fix|replace(ment| with)|õige|parandus|дұрыс|правильно|верно)(?!\p{L})/iu;
const WORD_HEADER = /^(words?|terms?|entry|entries|spelling|sõnad?|termin(id)?|сөз(дер)?|слов[оа]|термины?)$/iu;
const NAME_HEADER = /^(names?|nimi|nimed|аты|атауы|имя|название)$/iu;
const WRONG_HEADER =
  /^(wrong|incorrect|typos?|misspel\w+|errors?|mistakes?|vale|viga|қате|ошибка|неправильно)(?!\p{L})/iu;

const DELIMITERS = ['\t', ';', ',', '|'];

export function isWordHeader(cell: string): boolean {
  return WORD_HEADER.test(cell);
}

function splitRows(lines: Entry[], delimiters: string): Row[] {
  // A quoted cell, which can contain delimiters and line breaks, or an unquoted one; then its terminator.
  const terminatorPattern = `([${delimiters}\\n]|$)`;
  const cellPattern = ` ?"([^"]*(?:""[^"]*){0,100})" *${terminatorPattern}|([^${delimiters}\\n]*)${terminatorPattern}`;
  const content = lines.map(({ text }) => text).join('\n');
  const rows: Row[] = [];
  let cells: string[] = [];
  let [lineIndex, rowStartIndex, cellCount] = [0, 0, 0];
  for (const match of content.matchAll(new RegExp(cellPattern, 'g'))) {
    const [, quoted, quotedTerminator, unquoted, terminator = quotedTerminator] = match;
    if (++cellCount > MAX_CELL_COUNT) throw new WordListError('count');
    cells.push((quoted ?? unquoted).trim());
    if (quoted) lineIndex += quoted.split('\n').length - 1;
    if (terminator && terminator !== '\n') continue;
    cells.length = cells.findLastIndex(Boolean) + 1;
    if (cells.length > 0) rows.push({ line: lines[rowStartIndex].line, cells });
    cells = [];
    rowStartIndex = ++lineIndex;
  }
  return rows;
}

function countCells({ cells }: Row): number {
  return cells.filter(Boolean).length;
}

function hasOnlyWords({ cells }: Row): boolean {
  return cells.every((cell) => !cell || parseWord(cell));
}

/** Returns the first cells of each column. Its cost is linear in the number of cells, however ragged `rows` is. */
function sampleColumns(rows: Row[]): string[][] {
  const samples: string[][] = [];
  for (const { cells } of rows) {
    for (const [index, cell] of cells.entries()) {
      samples[index] ??= [];
      if (cell && samples[index].length < SAMPLE_SIZE) samples[index].push(cell);
    }
  }
  return samples;
}

/** Returns the index of the row that labels two or more columns, and the column that it labels as the words. */
function findTableHeader(rows: Row[]): { rowIndex: number; column?: number } | undefined {
  for (const [rowIndex, row] of rows.entries()) {
    if (countCells(row) < 2) continue;
    const [column] = [CORRECT_HEADER, WORD_HEADER, NAME_HEADER]
      .map((label) => row.cells.findIndex((cell) => label.test(cell)))
      .filter((index) => index >= 0);
    if (column !== undefined || row.cells.some((cell) => WRONG_HEADER.test(cell))) return { rowIndex, column };
    if (hasOnlyWords(row)) return undefined;
  }
  return undefined;
}

/** Reads a table with a header. Only the header's delimiter separates cells, so others can occur in a note. */
function selectFromLabelledTable(lines: Entry[], choice?: ColumnChoice): TableSelection | undefined {
  for (const delimiter of DELIMITERS) {
    const header = findTableHeader(splitRows(lines.slice(0, MAX_HEADER_INDEX + 1), delimiter));
    if (!header) continue;
    const rows = splitRows(lines, delimiter).slice(header.rowIndex);
    return selectColumn(rows.slice(1), choice ?? header.column, sampleColumns(rows));
  }
  return undefined;
}

/** Chooses the column of a table with no header, or returns undefined if that is ambiguous. */
function inferColumn(rows: Row[]): ColumnChoice | undefined {
  const counts: { cells: number; words: number }[] = [];
  for (const { cells } of rows) {
    for (const [index, cell] of cells.entries()) {
      counts[index] ??= { cells: 0, words: 0 };
      counts[index].cells += Number(cell !== '');
      counts[index].words += Number(parseWord(cell) !== null);
    }
  }
  const wordColumns = [...counts.keys()].filter((index) => counts[index].words > counts[index].cells / 2);
  if (wordColumns.length === 1) return wordColumns[0];
  return wordColumns.length === counts.length && counts.length > MAX_RECORD_WIDTH ? 'all' : undefined;
}

/** Whether `lines` are running text ("a, b, c"), which no spreadsheet exports. */
function isWrappedList(lines: Entry[], rows: Row[]): boolean {
  const isSpaced = lines.every(({ text }) => !/[,;][^ ]|[|\t]/.test(text));
  const isPairs = rows.every((row) => countCells(row) <= 2) && !lines.some(({ text }) => /[,;]$/.test(text.trimEnd()));
  return isSpaced && !isPairs && rows.filter(hasOnlyWords).length >= rows.length / 2;
}

function selectColumn(rows: Row[], column: ColumnChoice | undefined, columnSamples: string[][]): TableSelection {
  if (column === undefined) throw new WordListError('columns', columnSamples);
  const entries = rows.flatMap(({ line, cells }) =>
    (column === 'all' ? cells : [cells[column]]).filter(Boolean).map((text) => ({ line, text })),
  );
  return { entries, columnSamples, column };
}

/** Returns the cells that hold words. Throws a `WordListError` if that is ambiguous and `choice` is absent. */
export function selectCells(lines: Entry[], choice?: ColumnChoice): TableSelection {
  const labelledSelection = lines.length > 1 && selectFromLabelledTable(lines, choice);
  if (labelledSelection) return labelledSelection;
  const rows = splitRows(lines, DELIMITERS.join(''));
  const multiCellRowCount = rows.filter((row) => countCells(row) > 1).length;
  if (rows.length > 1 && multiCellRowCount >= rows.length / 2) {
    return selectColumn(rows, choice ?? (isWrappedList(lines, rows) ? 'all' : inferColumn(rows)), sampleColumns(rows));
  }
  const firstWordIndex = rows.findIndex(hasOnlyWords);
  const hasHeader = multiCellRowCount === 0 && firstWordIndex >= 0 && rows[firstWordIndex].cells.some(isWordHeader);
  return selectColumn(hasHeader ? rows.toSpliced(firstWordIndex, 1) : rows, 'all', []);
}
