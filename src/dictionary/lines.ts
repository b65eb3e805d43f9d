import { DICTIONARY_LIMITS, MAX_WORD_LIST_BYTES } from './word.ts';
import { WordListError } from './word-list-error.ts';

/** Text from the file, with its 1-based line number. */
export interface Entry {
  line: number;
  text: string;
}

const ASPELL_HEADER = /^personal_\w+-[\d.]+ +([a-z]+)\S* +\d+(?: +(\S+))?/;
/** Aspell writes a list in its language's character set, unless the header names an encoding. */
const ASPELL_LANGUAGE_ENCODINGS: [languages: RegExp, encoding: string][] = [
  [/^(en|af|ca|da|de|es|fi|fr|gl|id|is|it|ms|nb|nl|nn|pt|sv|sw|zu)$/, 'iso-8859-1'],
  [/^(cs|hr|hu|pl|sk|sl)$/, 'iso-8859-2'],
  [/^et$/, 'iso-8859-15'],
  [/^ru$/, 'koi8-r'],
];

function getDeclaredEncoding(bytes: Uint8Array): string {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le';
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be';
  const utf8Text = new TextDecoder().decode(bytes);
  const [, language, encoding] = ASPELL_HEADER.exec(utf8Text) ?? [];
  // Editors resave a list as UTF-8 and leave its header as it is.
  if (!language || !utf8Text.includes('\ufffd')) return 'utf-8';
  return encoding ?? ASPELL_LANGUAGE_ENCODINGS.find(([languages]) => languages.test(language))?.[1] ?? 'utf-8';
}

/** Reads UTF-8, or the encoding that a byte-order mark or a header declares. */
export function decodeText(bytes: Uint8Array): string {
  try {
    return new TextDecoder(getDeclaredEncoding(bytes), { fatal: true }).decode(bytes);
  } catch {
    throw new WordListError('encoding');
  }
}

/** Decodes `bytes`, and returns the lines that are not blank. */
export function readLines(bytes: Uint8Array): Entry[] {
  if (bytes.length > MAX_WORD_LIST_BYTES) throw new WordListError('size');
  const content = decodeText(bytes);
  if (content.includes('\0')) throw new WordListError('encoding');
  const lines: Entry[] = [];
  let line = 0;
  for (const [, text] of content.matchAll(/([^\r\n]*)(?:\r\n?|\n|$)/g)) {
    line++;
    // The margin is for headers and comments; `parseWordList` applies the exact limit.
    if (text.trim() && lines.push({ line, text }) > 2 * DICTIONARY_LIMITS.words) throw new WordListError('count');
  }
  return lines;
}
