// Doubled words, the form of the indefinite article, and ordinal suffixes.
import { WordFlag } from '../../model/word-flags.ts';
import { matchCase } from '../../text/case.ts';
import { compilePattern, memoize } from '../../text/memoize.ts';
import { areAdjacent, HYPHEN_KEY, NUMBER_KEY } from '../../text/tokens.ts';
import { isValidWord } from '../lexicon/lexicon.ts';
import { type ConventionRule, getNextWord, getTokenAt, listContains } from './convention.ts';

const ORDINAL = /^(\d+)(\p{L}{2})$/u;
/** A rarer word is doubled on purpose more often than by accident. */
const MAX_DOUBLED_WORD_COST = 9.5;

const getOrdinalRules = memoize(16, (code) => new Intl.PluralRules(code, { type: 'ordinal' }));

export const checkDoubledWord: ConventionRule = ({ text, tokens, context: { resources } }, index) => {
  const { start, end, key } = tokens[index];
  const next = getNextWord(tokens, index);
  const { repeatableWords } = resources.descriptor.conventions;
  if (next?.key !== key || next.shape !== 'lower' || !repeatableWords || listContains(repeatableWords, key))
    return undefined;
  const { cost, flags } = resources.vocabulary.getWord(key);
  const outerKeys = [getTokenAt(tokens, index - 1)?.key, getTokenAt(tokens, index + 2)?.key];
  if (
    cost > MAX_DOUBLED_WORD_COST ||
    flags & WordFlag.informal ||
    outerKeys.includes(key) ||
    outerKeys.includes(HYPHEN_KEY)
  )
    return undefined;
  return { start, end: next.end, kind: 'grammar', suggestion: text.slice(start, end), isSure: false };
};

export const checkArticle: ConventionRule = ({ text, tokens, context: { resources } }, index) => {
  const { start, end, key, shape } = tokens[index];
  const { articles } = resources.descriptor.conventions;
  if (!articles || (key !== articles.beforeConsonant && key !== articles.beforeVowel)) return undefined;
  const next = getNextWord(tokens, index);
  const previous = getTokenAt(tokens, index - 1);
  // A capital inside a sentence is a label or a name, and an abbreviation is read letter by letter.
  if (!next || (shape !== 'lower' && index > 0) || next.shape === 'upper' || next.shape === 'inner') return undefined;
  if (areAdjacent(previous, tokens[index]) && previous?.key !== '(' && previous?.key !== '"') return undefined;
  const word = resources.vocabulary.getWord(next.key);
  const isSpoken =
    isValidWord(word) && word.flags & WordFlag.inDictionary && !(word.flags & (WordFlag.jargon | WordFlag.informal));
  if (!isSpoken || !/[aeiouy]/.test(next.key) || compilePattern(articles.undecided).test(next.key)) return undefined;
  const expected = compilePattern(articles.vowelOnset).test(next.key) ? articles.beforeVowel : articles.beforeConsonant;
  if (expected === key) return undefined;
  return { start, end, kind: 'grammar', suggestion: matchCase(text.slice(start, end), expected), isSure: false };
};

export const checkOrdinal: ConventionRule = ({ text, tokens, context: { resources } }, index) => {
  const { start, end, type, key } = tokens[index];
  const { code, conventions } = resources.descriptor;
  if (!conventions.ordinalSuffixes || (type !== 'alphanumeric' && key !== NUMBER_KEY)) return undefined;
  const [, digits, suffix] = ORDINAL.exec(text.slice(start, end)) ?? [];
  if (!digits || !Object.values(conventions.ordinalSuffixes).includes(suffix)) return undefined;
  const expected = conventions.ordinalSuffixes[getOrdinalRules(code).select(Number(digits.slice(-3)))];
  // A number before "st" may be a weight in stone.
  if (expected === suffix || (suffix === conventions.ordinalSuffixes.one && !digits.endsWith('1'))) return undefined;
  return { start, end, kind: 'grammar', suggestion: digits + expected, isSure: false };
};
