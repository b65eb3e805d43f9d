export { decodeText } from './lines.ts';
export { DICTIONARY_LIMITS, MAX_WORD_LIST_BYTES, parseWord } from './word.ts';
export { formatWordList, parseWordList, type WordList, type WordListOptions } from './word-list.ts';
export { WordListError, type WordListErrorCode } from './word-list-error.ts';
export { SpellingSet, wordSet } from './word-set.ts';
