import { findEntries } from '../../model/string-index.ts';
import { getCommonPrefixLength, matchCase } from '../../text/case.ts';
import { foldWord } from '../../text/fold.ts';
import { hashText } from '../../text/hash.ts';
import { memoizeByObject } from '../../text/memoize.ts';
import { WordCache } from '../language-model/word-cache.ts';
import type { LanguageResources } from '../resources.ts';
import type { ConventionRule } from './convention.ts';

const MAX_PHRASES_PER_WORD = 64;

const WORD_SEPARATOR = /[^\p{L}']/gu;
const WORD_CHARACTER = /[\p{L}'’-]/u;

const getPhraseCache = memoizeByObject(
  ({ body }: LanguageResources) =>
    new WordCache(({ text: key }) =>
      findEntries(body.phrases, hashText(key), MAX_PHRASES_PER_WORD).map(({ value }) => {
        const [typed, intended] = value.split('\t');
        return { typed, intended, keyOffset: ` ${typed.replace(WORD_SEPARATOR, ' ')} `.indexOf(` ${key} `) };
      }),
    ),
);

/** Returns the lengths of the whole words that `typed` and `intended` share at their start and at their end. */
function measureSharedWords(typed: string, intended: string): [number, number] {
  const reverse = (text: string): string => [...text].reverse().join('');
  const measurePrefix = (first: string, second: string): number =>
    first.slice(0, getCommonPrefixLength(first, second)).search(/[^ ]*$/);
  const prefixLength = measurePrefix(typed, intended);
  return [prefixLength, measurePrefix(reverse(typed.slice(prefixLength)), reverse(intended.slice(prefixLength)))];
}

/** Finds a misheard set phrase, such as "per say". The issue covers only the words that change. */
export const checkPhrase: ConventionRule = ({ text, tokens, context: { resources, apostrophe } }, index) => {
  if (resources.body.phrases.hashes.length === 0) return undefined;
  for (const { typed, intended, keyOffset } of getPhraseCache(resources).get(
    resources.vocabulary.getWord(tokens[index].key),
  )) {
    const phraseStart = tokens[index].start - keyOffset;
    const phraseEnd = phraseStart + typed.length;
    if (phraseStart < 0 || phraseEnd > text.length || foldWord(text.slice(phraseStart, phraseEnd)) !== typed) continue;
    if (WORD_CHARACTER.test((text[phraseStart - 1] ?? '') + (text[phraseEnd] ?? ''))) continue;
    const [prefixLength, suffixLength] = measureSharedWords(typed, intended);
    const [start, end] = [phraseStart + prefixLength, phraseEnd - suffixLength];
    const replacement = intended.slice(prefixLength, intended.length - suffixLength).replaceAll("'", apostrophe);
    return { start, end, kind: 'real-word', suggestion: matchCase(text.slice(start, end), replacement), isSure: false };
  }
  return undefined;
};
