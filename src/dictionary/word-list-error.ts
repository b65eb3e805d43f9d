import { DICTIONARY_LIMITS } from './word.ts';

const MESSAGES = {
  size: `the file is larger than ${DICTIONARY_LIMITS.megabytes} MB`,
  count: `the file has more than ${DICTIONARY_LIMITS.words} entries`,
  encoding: 'the file is not text in UTF-8 or UTF-16; save it as UTF-8',
  negative: 'the file lists words to reject or replace, not words to accept',
  language:
    'the file is the dictionary of a whole language; build a pack with "tuzet train X.dic" and give it as --pack',
  columns: 'the file has several columns and no header says which holds the words; name that column "word"',
};

export type WordListErrorCode = keyof typeof MESSAGES;

export class WordListError extends Error {
  readonly code: WordListErrorCode;
  /** For `columns`: the first cells of each column, from which a user can choose one. */
  readonly columnSamples: string[][];

  constructor(code: WordListErrorCode, columnSamples: string[][] = []) {
    super(MESSAGES[code]);
    this.name = 'WordListError';
    this.code = code;
    this.columnSamples = columnSamples;
  }
}
