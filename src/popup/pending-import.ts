import {
  DICTIONARY_LIMITS,
  MAX_WORD_LIST_BYTES,
  parseWordList,
  type WordList,
  WordListError,
  type WordListErrorCode,
  type WordListOptions,
} from '../dictionary/index.ts';
import { UserFacingError } from '../locales/user-facing-error.ts';
import { sendRequest } from './send-request.ts';

/** A parsed file that awaits the user's confirmation. */
export interface PendingImport {
  file: File;
  options: WordListOptions;
  columnSamples: string[][];
  /** Absent until the user chooses a column of an ambiguous table. */
  list?: WordList;
  newWords: string[];
}

const ERRORS: Record<Exclude<WordListErrorCode, 'columns'>, UserFacingError> = {
  size: new UserFacingError('errorListSize', DICTIONARY_LIMITS.megabytes),
  count: new UserFacingError('errorDictionaryFull', DICTIONARY_LIMITS.words),
  encoding: new UserFacingError('errorListEncoding'),
  language: new UserFacingError('errorListLanguage'),
  negative: new UserFacingError('errorListNegative'),
};

/** Parses `file` and finds its new words. Stores nothing. */
export async function prepareImport(file: File, options: WordListOptions = {}): Promise<PendingImport> {
  try {
    // One byte past the limit is enough to reject the file.
    const list = parseWordList(new Uint8Array(await file.slice(0, MAX_WORD_LIST_BYTES + 1).arrayBuffer()), options);
    const { words: newWords } = await sendRequest('findNewWords', { words: list.words });
    return { file, options, columnSamples: list.table?.columnSamples ?? [], list, newWords };
  } catch (error) {
    if (!(error instanceof WordListError)) throw error;
    if (error.code !== 'columns') throw ERRORS[error.code];
    return { file, options, columnSamples: error.columnSamples, newWords: [] };
  }
}
