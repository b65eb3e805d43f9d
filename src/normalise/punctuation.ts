// Spacing around punctuation, and repeated marks.
import { isQualifiedName } from '../engine/lattice/positions.ts';
import { isValidWord } from '../engine/lexicon/lexicon.ts';
import type { LanguageResources } from '../engine/resources.ts';
import { WordFlag } from '../model/word-flags.ts';
import { areAdjacent, createNonLexicalToken, type Token } from '../text/tokens.ts';
import type { TypographyChange } from './types.ts';

const LINE_BREAK_OR_TAB = /[\t\n\r\u2028\u2029]/;

/** Returns whether an unspaced mark separates two words, as opposed to being part of one: P!nk, TL;DR, json.Marshal. */
function isSeparator(left: Token, mark: Token, right: Token, resources: LanguageResources): boolean {
  const { vocabulary } = resources;
  const words = [left, right].map(({ key }) => vocabulary.getWord(key));
  if (words.some((word) => word.text.length < 2 || !isValidWord(word))) return false;
  if (mark.key === '.')
    return !(words[0].flags & WordFlag.jargon) && !isQualifiedName([left, mark, right], 0, resources);
  const replacesLetter = mark.key === '!' && isValidWord(vocabulary.getWord(`${left.key}i${right.key}`));
  return words.some(({ text }) => text.length > 2) && !replacesLetter;
}

/** Merges each word that contains or starts with a mark, such as P!nk, !done or fmt.Println, into a non-lexical token. */
export function mergeMarkedWords(typedTokens: readonly Token[], resources: LanguageResources): Token[] {
  const tokens: Token[] = [];
  for (const token of typedTokens) {
    const [left, mark] = [tokens.at(-2), tokens.at(-1)];
    const followsMark = token.type === 'word' && mark?.end === token.start && /^[!?;.]$/.test(mark.key);
    const isInternal = followsMark && left !== undefined && areAdjacent(left, mark);
    if (!followsMark || (isInternal && (left.type === 'punctuation' || isSeparator(left, mark, token, resources))))
      tokens.push(token);
    else {
      const [{ start }] = tokens.splice(isInternal ? -2 : -1);
      tokens.push(createNonLexicalToken({ start, end: token.end }));
    }
  }
  return tokens;
}

/** Returns the standard white space between two tokens, or null to keep what was typed. */
function getStandardGap(text: string, left: Token, right: Token): string | null {
  const gap = text.slice(left.end, right.start);
  if (LINE_BREAK_OR_TAB.test(gap) || (left.type === 'nonLexical' && right.key === ':')) return null;
  // A mark with other characters attached is an emoticon or code.
  const isClosingMark =
    right.type === 'punctuation' &&
    /^(?:[,!?]+(?:\s|$|\p{L})|[.;:](?:\s|$))/u.test(text.slice(right.start, right.end + 1));
  if (isClosingMark && (left.type !== 'punctuation' || left.key === ')')) return '';
  if (gap === '') return /^[,;!?.]$/.test(left.key) && right.type === 'word' && right.key.length > 1 ? ' ' : null;
  if (left.key === '(' && right.type === 'word' && /\s/.test(text[left.start - 1] ?? ' ')) return '';
  if (right.key === ')' && left.type === 'word') return '';
  // Wider gaps, and those beside a non-lexical token, are alignment.
  return gap === '  ' && left.type !== 'nonLexical' && right.type !== 'nonLexical' ? ' ' : null;
}

/** `previous` is the last token of the previous sentence. */
export function findPunctuationChanges(text: string, tokens: Token[], previous?: Token): TypographyChange[] {
  const changes: TypographyChange[] = [];
  const addChange = (start: number, end: number, replacement: string | null): void => {
    if (replacement === null || replacement === text.slice(start, end)) return;
    changes.push({ start, end, kind: 'punctuation', suggestions: [replacement] });
  };
  for (const [index, token] of tokens.entries()) {
    const left = tokens[index - 1] ?? previous;
    if (left) addChange(left.end, token.start, getStandardGap(text, left, token));
    const mark = text.slice(token.start, token.end);
    if (/^(?:!+|\?+|,+)$/.test(mark)) addChange(token.start, token.end, mark[0]);
  }
  return changes;
}
