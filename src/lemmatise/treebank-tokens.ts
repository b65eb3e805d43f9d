// Regroups the checker's tokens into those of a Universal Dependencies treebank.
import { foldWord } from '../text/fold.ts';
import type { Span } from '../text/span.ts';
import { areAdjacent, HYPHEN_KEY, type Token } from '../text/tokens.ts';
import type { Tagger } from './tagger.ts';

const MAX_JOINED_TOKEN_COUNT = 7;
const EMOTICON = /^[:;=]-?[()/DP]+$/;

function isTreebankToken(typed: string, parts: Token[], next: Token | undefined, tagger: Tagger): boolean {
  const { analyser, tokenisationRules } = tagger;
  if (EMOTICON.test(typed)) return true;
  if (/^\d+\.$/.test(typed)) return tokenisationRules.ordinals && next?.type === 'word' && next.shape === 'lower';
  const formCount = analyser.getFormCount(foldWord(typed));
  if (parts[0].type !== 'punctuation' && parts[parts.length - 1].type !== 'punctuation') {
    const marks = parts.filter(({ type }) => type === 'punctuation');
    const isHyphenated = marks.length > 0 && marks.every(({ key }) => key === HYPHEN_KEY);
    return formCount > 0 || (isHyphenated && !tokenisationRules.hyphens);
  }
  // Punctuation belongs to a word that is more frequent with it than without.
  return formCount > analyser.getFormCount(foldWord(typed.replace(/^\p{P}+|\p{P}+$/gu, '')));
}

/** Returns the number of tokens from `index` on that form one treebank token (e-mail, Mr., 14.). */
export function countJoinedTokens(text: string, tokens: Token[], index: number, tagger: Tagger | undefined): number {
  let last = index;
  while (last - index + 1 < MAX_JOINED_TOKEN_COUNT && areAdjacent(tokens[last], tokens[last + 1])) last++;
  for (; tagger && last > index; last--) {
    const parts = tokens.slice(index, last + 1);
    const typed = text.slice(tokens[index].start, tokens[last].end);
    if (isTreebankToken(typed, parts, tokens[last + 1], tagger)) return parts.length;
  }
  return 1;
}

/** Returns `form` without its clitic, then the clitic: do, n't. */
export function splitClitic(form: string, clitics: string[]): string[] {
  const clitic = clitics.find(
    (suffix) => form.length > suffix.length && foldWord(form.slice(-suffix.length)) === suffix,
  );
  return clitic ? [form.slice(0, -clitic.length), form.slice(-clitic.length)] : [form];
}

/** Returns the span of each of `words`. If they are a correction of `typed`, each has the whole span. */
export function splitSpan({ start, end }: Span, typed: string, words: string[]): Span[] {
  if (words.length === 1 || words.join('') !== typed) return words.map(() => ({ start, end }));
  return [
    { start, end: start + words[0].length },
    { start: start + words[0].length, end },
  ];
}
