import { getShape, type Shape } from './case.ts';
import { foldWord } from './fold.ts';
import { LIMITS } from './limits.ts';
import type { Span } from './span.ts';

/**
 * - `alphanumeric`: letters mixed with digits. It is a word only where digits replace letters (t2na) or by a typo.
 * - `nonLexical`: a URL, address, handle, tag, number, emoji or code.
 */
export type TokenType = 'word' | 'alphanumeric' | 'nonLexical' | 'punctuation';

export interface Token extends Span {
  type: TokenType;
  /** The look-up key in the models: the folded word, the canonical punctuation mark, or a placeholder. */
  key: string;
  shape: Shape;
}

export const NUMBER_KEY = '<number>';
export const NON_LEXICAL_KEY = '<value>';
/** The key of a word-internal hyphen. A dash has the key `–`. */
export const HYPHEN_KEY = '-';

/** An inline code span, or a run of non-space characters. */
const CHUNK = /```[^`]{0,20000}```|`[^`\n]{1,200}`(?!\p{L})|\S+/gu;
const MAX_CHUNK_LENGTH = 256;
const SPACE = 32;
/** Most chunks are one word that folding only lowers, with at most one mark after it. */
const PLAIN_CHUNK = /[[A-Za-zА-џҐ-ӿÀ-ÖØ-öø-ž]--İ][[a-zа-џґ-ӿß-öø-ž]&&\p{Ll}]{0,40}[,.]?(?!\S)/vy;
/** Markup that touches a word without making it code: a link target or label, a citation, an optional plural, a table bar. */
const ATTACHED_MARKUP =
  /(?<=.)\][([].*|(?<=[\p{L}.,;:!?"”)])(?:\[(?:\^\w+|[1-9][\d,–-]*)\])+(?!\w)|(?<=\p{Ll}{3})\((?:e?s|ren|ies)\)(?!\w)|(?<!\|)\|(?!\|)/u;
const LEADING_PUNCTUATION = /^["'“‘„«([*_~¿¡]*/;
const TRAILING_PUNCTUATION = /(?:["'”’“»)\]*_~.,;:!?…\p{Extended_Pictographic}]|\ufe0f)*$/u;
const ALPHANUMERIC = /^(?=(?:\d*\p{L}){2})(?=.*\d)[\p{L}\d]+$/u;
const NON_LEXICAL =
  /[\d@#$%^&*_=+<>{}[\]|\\~]|^[`/.-]+\p{L}|\p{L}[.:]\p{L}|\p{L}\(|^:\p{L}+:|::|:\/|\/.*[/-]|-.*\/|^\/?[ur]\//u;
/** Words despite a match of `NON_LEXICAL`: an affix on a number (ngo-2018, 5-сынып), and no space after a full stop. */
const SEPARABLE = /^(?:\p{Ll}{2,}-\d+|\d+-\p{Ll}{3,}|\p{L}+\p{Ll}{2}\.\p{Lu}\p{Ll}*)$/u;
const SEGMENT =
  /(\p{L}(?:[\p{L}\p{M}\u00ad\u200b-\u200d\u2060]|['’‘ʼ´`](?=\p{L}))*)|([.…]+|[!?]+|[-‐‑–—]+|[,;:()/"“”„«»'‘’])|\d+|[^\p{L},.!?]+/gu;
const QUOTE_KEYS: Record<string, string> = { '“': '"', '”': '"', '„': '"', '«': '"', '»': '"', '‘': "'", '’': "'" };

function getPunctuationKey(mark: string, followsWord: boolean): string {
  if ('-‐‑–—'.includes(mark[0])) return followsWord && '-‐‑'.includes(mark) && mark.length === 1 ? HYPHEN_KEY : '–';
  if (mark[0] === '…' || mark.startsWith('..')) return '…';
  return QUOTE_KEYS[mark] ?? mark[0];
}

function createToken(type: TokenType, key: string, start: number, end: number): Token {
  return { start, end, type, key, shape: 'lower' };
}

export function createNonLexicalToken({ start, end }: Span): Token {
  return createToken('nonLexical', NON_LEXICAL_KEY, start, end);
}

function createWordToken(type: TokenType, word: string, start: number): Token {
  const end = start + word.length;
  if (word.length > LIMITS.word) return createNonLexicalToken({ start, end });
  return { start, end, type, key: foldWord(word), shape: getShape(word) };
}

function addSegments(tokens: Token[], text: string, offset: number): void {
  let followsWord = false;
  SEGMENT.lastIndex = 0;
  for (let match = SEGMENT.exec(text); match; match = SEGMENT.exec(text)) {
    const start = offset + match.index;
    const end = start + match[0].length;
    if (match[1]) tokens.push(createWordToken('word', match[1], start));
    else if (match[2]) tokens.push(createToken('punctuation', getPunctuationKey(match[2], followsWord), start, end));
    else tokens.push(createToken('nonLexical', /^\d/.test(match[0]) ? NUMBER_KEY : NON_LEXICAL_KEY, start, end));
    followsWord = match[2] === undefined;
  }
}

/** Tokenises a chunk that matches `NON_LEXICAL`: the punctuation around it, and its core. */
function addMixedChunk(tokens: Token[], chunk: string, offset: number): void {
  const coreStart = LEADING_PUNCTUATION.exec(chunk)?.[0].length ?? 0;
  const coreEnd = Math.max(coreStart, chunk.search(TRAILING_PUNCTUATION));
  const core = chunk.slice(coreStart, coreEnd);
  const start = offset + coreStart;
  addSegments(tokens, chunk.slice(0, coreStart), offset);
  if (ALPHANUMERIC.test(core)) tokens.push(createWordToken('alphanumeric', core, start));
  else if ((!NON_LEXICAL.test(core) && core[0] !== ':') || SEPARABLE.test(core)) addSegments(tokens, core, start);
  else {
    const key = /^\P{L}?\d/u.test(core) ? NUMBER_KEY : NON_LEXICAL_KEY;
    tokens.push(createToken('nonLexical', key, start, offset + coreEnd));
  }
  addSegments(tokens, chunk.slice(coreEnd), offset + coreEnd);
}

function addChunk(tokens: Token[], chunk: string, start: number): void {
  const end = start + chunk.length;
  if (chunk.length > MAX_CHUNK_LENGTH || chunk[0] === '`') tokens.push(createNonLexicalToken({ start, end }));
  else if (!NON_LEXICAL.test(chunk)) addSegments(tokens, chunk, start);
  else {
    const markup = ATTACHED_MARKUP.exec(chunk);
    if (!markup || chunk.slice(0, markup.index).includes('://')) addMixedChunk(tokens, chunk, start);
    else {
      const markupEnd = markup.index + markup[0].length;
      addChunk(tokens, chunk.slice(0, markup.index), start);
      tokens.push(createNonLexicalToken({ start: start + markup.index, end: start + markupEnd }));
      addChunk(tokens, chunk.slice(markupEnd), start + markupEnd);
    }
  }
}

function addPlainChunk(tokens: Token[], text: string, start: number, end: number): void {
  const last = text[end - 1];
  const wordEnd = last === ',' || last === '.' ? end - 1 : end;
  const word = text.slice(start, wordEnd);
  const key = word.toLowerCase();
  tokens.push({ start, end: wordEnd, type: 'word', key, shape: key === word ? 'lower' : 'title' });
  if (wordEnd < end) tokens.push(createToken('punctuation', last, wordEnd, end));
}

export function tokenise(text: string): Token[] {
  const tokens: Token[] = [];
  for (let offset = 0; offset < text.length;) {
    if (text.charCodeAt(offset) === SPACE) offset++;
    PLAIN_CHUNK.lastIndex = CHUNK.lastIndex = offset;
    if (PLAIN_CHUNK.test(text)) {
      addPlainChunk(tokens, text, offset, PLAIN_CHUNK.lastIndex);
      offset = PLAIN_CHUNK.lastIndex;
      continue;
    }
    const match = CHUNK.exec(text);
    if (!match) break;
    offset = CHUNK.lastIndex;
    addChunk(tokens, match[0], match.index);
  }
  return tokens;
}

export function filterWords(tokens: readonly Token[]): Token[] {
  return tokens.filter(({ type }) => type === 'word');
}

/** Returns whether both tokens exist and no character lies between them. */
export function areAdjacent(first: Token | undefined, second: Token | undefined): boolean {
  return first !== undefined && first.end === second?.start;
}

/** Returns the range of token indices around `index` that are joined by one of `separators`, as in `well-known`. */
export function findCompound(tokens: readonly Token[], index: number, separators: string = HYPHEN_KEY): Span {
  const isLink = (middle: number): boolean =>
    middle > 0 &&
    middle + 1 < tokens.length &&
    separators.includes(tokens[middle].key) &&
    areAdjacent(tokens[middle - 1], tokens[middle]) &&
    areAdjacent(tokens[middle], tokens[middle + 1]) &&
    tokens[middle - 1].type !== 'punctuation' &&
    tokens[middle + 1].type !== 'punctuation';
  let [start, end] = [index, index + 1];
  while (isLink(start - 1)) start -= 2;
  while (isLink(end)) end += 2;
  return { start, end };
}
