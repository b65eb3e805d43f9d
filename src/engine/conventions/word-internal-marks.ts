// A semicolon or a late key for an apostrophe, an apostrophe for a hyphen, a hyphen inside a closed word, and a missing hyphen.
import { WordFlag } from '../../model/word-flags.ts';
import { areAdjacent, findCompound, HYPHEN_KEY } from '../../text/tokens.ts';
import { getHyphenatedProbability } from '../candidates/hyphenation.ts';
import { formatSuggestion, type Word } from '../language-model/vocabulary.ts';
import { isValidWord } from '../lexicon/lexicon.ts';
import { type ConventionRule, getTokenAt, listContains } from './convention.ts';

const MAX_CONTRACTION_COST = 13;
const MAX_CLITIC_LENGTH = 2;
const INFLECTED_ABBREVIATION = /^(\p{Lu}{2,})['’´`](\p{Ll}{1,6})$/u;
const MIN_COMPOUND_PART_LENGTH = 3;
/** How much lower the cost of the hyphenated form must be than that of the closed one. */
const MIN_HYPHENATION_GAIN = 1;
const LISTED_WORD_FLAGS = WordFlag.inDictionary | WordFlag.name | WordFlag.informal | WordFlag.jargon;

function isContraction(word: Word): boolean {
  return word.source === 'lexicon' && isValidWord(word) && word.cost < MAX_CONTRACTION_COST;
}

export const checkApostropheKey: ConventionRule = ({ text, tokens, context: { resources, apostrophe } }, index) => {
  const token = tokens[index];
  const mark = getTokenAt(tokens, index + 1);
  if (token.type !== 'word' || !mark || (mark.key !== ';' && mark.key !== "'") || !areAdjacent(token, mark))
    return undefined;
  const { vocabulary } = resources;
  const next = getTokenAt(tokens, index + 2);
  const { start, key } = token;
  if (mark.key === ';' && next?.type === 'word' && areAdjacent(mark, next) && next.key.length <= MAX_CLITIC_LENGTH) {
    const word = vocabulary.getWord(`${key}'${next.key}`);
    const suggestion = formatSuggestion([word], `${text.slice(start, token.end)}x`, apostrophe);
    const isWord = isContraction(word) || (isValidWord(word) && key.length > MAX_CLITIC_LENGTH);
    return isWord ? { start, end: next.end, kind: 'non-word', suggestion, isSure: isContraction(word) } : undefined;
  }
  const isClosingQuote = tokens.slice(0, index).some((earlier) => earlier.key === "'");
  const word = vocabulary.getWord(key.replace(/(?<=.).$/u, "'$&"));
  // A plural possessive also ends in an apostrophe.
  if (mark.key !== "'" || isClosingQuote || key.endsWith('s') || word.text === key || !isContraction(word))
    return undefined;
  const suggestion = formatSuggestion([word], text.slice(start, mark.end), apostrophe);
  return { start, end: mark.end, kind: 'non-word', suggestion, isSure: false };
};

export const checkAbbreviationEnding: ConventionRule = ({ text, tokens, context: { resources } }, index) => {
  const { abbreviationSeparator } = resources.descriptor.conventions;
  const { start, end, shape } = tokens[index];
  if (abbreviationSeparator === undefined || shape !== 'inner') return undefined;
  const [, abbreviation, ending] = INFLECTED_ABBREVIATION.exec(text.slice(start, end)) ?? [];
  if (!abbreviation) return undefined;
  return { start, end, kind: 'non-word', suggestion: abbreviation + abbreviationSeparator + ending, isSure: false };
};

export const checkNeedlessHyphen: ConventionRule = ({ text, tokens, context: { resources, apostrophe } }, index) => {
  const { closedPrefixes } = resources.descriptor.conventions;
  if (!closedPrefixes || getTokenAt(tokens, index + 1)?.key !== HYPHEN_KEY) return undefined;
  const compound = findCompound(tokens, index);
  const [prefix, stem] = [tokens[index], tokens[index + 2]];
  if (compound.start !== index || compound.end !== index + 3 || stem.type !== 'word' || stem.shape !== 'lower')
    return undefined;
  const joined = resources.vocabulary.getWord(prefix.key + stem.key);
  if ((joined.flags & (WordFlag.inDictionary | WordFlag.name)) !== WordFlag.inDictionary) return undefined;
  if (!listContains(closedPrefixes, prefix.key) && isValidWord(resources.vocabulary.getWord(stem.key)))
    return undefined;
  const suggestion = formatSuggestion([joined], text.slice(prefix.start, stem.end), apostrophe);
  return { start: prefix.start, end: stem.end, kind: 'spacing', suggestion, isSure: false };
};

/** The lexicon accepts a closed form that is merely attested, so the ranker would need context to flag it. */
export const checkMissingHyphen: ConventionRule = ({ tokens, context }, index) => {
  const { vocabulary, lexicon, ngramModel, descriptor } = context.resources;
  const { start, end, key, shape } = tokens[index];
  if (!descriptor.conventions.closedPrefixes || shape !== 'lower') return undefined;
  const word = vocabulary.getWord(key);
  if (word.source !== 'lexicon' || word.flags & LISTED_WORD_FLAGS) return undefined;
  const hyphen = vocabulary.getWord(HYPHEN_KEY);
  for (let offset = MIN_COMPOUND_PART_LENGTH; offset <= key.length - MIN_COMPOUND_PART_LENGTH; offset++) {
    const parts = [key.slice(0, offset), key.slice(offset)];
    if (!parts.every((part) => lexicon.containsWord(part))) continue;
    const [first, second] = parts.map((part) => vocabulary.getWord(part));
    if (!(first.flags & second.flags & WordFlag.inDictionary) || !ngramModel.hasBigram(hyphen, second)) continue;
    const probability = getHyphenatedProbability(context.resources, first, second);
    if (first.cost - Math.log(probability) < word.cost - MIN_HYPHENATION_GAIN) {
      const suggestion = `${first.text}-${second.text}`;
      return { start, end, kind: 'spacing', suggestion, isSure: false };
    }
  }
  return undefined;
};
