import { findCodeSpans } from './prose.ts';
import { splitSentences } from './sentences.ts';
import { type Token, tokenise } from './tokens.ts';

/** The sentences of a text outside its code blocks, with the count of each word. */
export interface TokenisedText {
  text: string;
  sentences: Token[][];
  wordCounts: Map<string, number>;
}

/** The key of an initial other than I, or of an abbreviated personal title. */
const NAME_PREFIX = /^(?:[^i]|mrs?|m[sx]|dr|prof|st|rev|fr|hon|sen|gov|gen|col|lt|sgt|capt|hr|mnu|проф)$/;

/** Drops the full stop of "Dr. Wich" and "J. Wich", after which the name would count as a sentence's first word. */
function removeNameStops(text: string, tokens: Token[]): Token[] {
  return tokens.filter(({ key, start, end }, index) => {
    if (key !== '.') return true;
    const [prefix, name] = [tokens[index - 1], tokens[index + 1]];
    const isBetweenCapitals = prefix?.shape === 'title' && prefix.end === start && name?.shape === 'title';
    return !(isBetweenCapitals && NAME_PREFIX.test(prefix.key) && /^[ \u00a0]$/.test(text.slice(end, name.start)));
  });
}

function tokeniseProse(text: string): Token[] {
  const tokens = removeNameStops(text, tokenise(text));
  const codeSpans = findCodeSpans(text);
  if (codeSpans.length === 0) return tokens;
  let spanIndex = 0;
  return tokens.filter(({ start }) => {
    while (spanIndex < codeSpans.length && codeSpans[spanIndex].end <= start) spanIndex++;
    return spanIndex === codeSpans.length || start < codeSpans[spanIndex].start;
  });
}

export function tokeniseText(text: string): TokenisedText {
  const tokens = tokeniseProse(text);
  const wordCounts = new Map<string, number>();
  for (const { type, key } of tokens) {
    if (type === 'word' || type === 'alphanumeric') wordCounts.set(key, (wordCounts.get(key) ?? 0) + 1);
  }
  return { text, sentences: splitSentences(text, tokens), wordCounts };
}
