import { type Token, tokenise } from './tokens.ts';

/** Text with no sentence-final punctuation is split at this token count, which bounds the work per sentence. */
const MAX_SENTENCE_LENGTH = 300;
const LINE_BREAK = /[\n\r\u2028\u2029]/;
const SENTENCE_FINAL_KEYS = new Set(['.', '!', '?']);
/** The full stops of Devanagari, Armenian, Arabic and Ethiopic, which the tokeniser gives no key. */
const OTHER_FULL_STOPS = '।։۔؟።';

function isSentenceBoundary(text: string, previous: Token, next: Token): boolean {
  if (previous.end === next.start) return false;
  if (previous.type === 'punctuation' && SENTENCE_FINAL_KEYS.has(previous.key)) return true;
  if (previous.type === 'nonLexical' && OTHER_FULL_STOPS.includes(text[previous.end - 1])) return true;
  const isSingleSpace = next.start - previous.end === 1 && text[previous.end] === ' ';
  return !isSingleSpace && LINE_BREAK.test(text.slice(previous.end, next.start));
}

/** Groups `tokens`, by default all those of `text`, into sentences. */
export function splitSentences(text: string, tokens: readonly Token[] = tokenise(text)): Token[][] {
  const sentences: Token[][] = [];
  let sentence: Token[] = [];
  for (const token of tokens) {
    const { length } = sentence;
    if (length === 0 || length >= MAX_SENTENCE_LENGTH || isSentenceBoundary(text, sentence[length - 1], token)) {
      sentence = [];
      sentences.push(sentence);
    }
    sentence.push(token);
  }
  return sentences;
}
