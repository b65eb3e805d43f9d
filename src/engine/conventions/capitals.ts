import { extractCaseMask, WordFlag } from '../../model/word-flags.ts';
import { applyCaseMask } from '../../text/case.ts';
import { memoizeByObject } from '../../text/memoize.ts';
import type { TokenisedText } from '../../text/tokenised-text.ts';
import { areAdjacent, findCompound, type Token } from '../../text/tokens.ts';
import { isValidWord } from '../lexicon/lexicon.ts';
import { type ConventionRule, getTokenAt, listContains, type SentenceInput } from './convention.ts';

/** Shift released late (THanks), pressed early (TallinnaST), or Caps Lock on (tHANKS). Plurals such as IDs are excluded. */
const STRAY_CAPITALS = /^(?:\p{Lu}{2}(?!s$)\p{Ll}+|\p{Lu}?\p{Ll}{3,}\p{Lu}{2,}|\p{Ll}\p{Lu}{2,})$/u;
const MAX_RECASED_WORD_COST = 13.5;
/** A shorter name is too often an abbreviation or a variable, unless it is as frequent as the pronoun I. */
const MIN_NAME_LENGTH = 4;
const MAX_PRONOUN_COST = 9;
const MIN_SENTENCE_FINAL_WORD_LENGTH = 2;

/** Returns whether at least half of the field's sentences start with a capital. */
const usesCapitals = memoizeByObject(({ sentences }: TokenisedText): boolean => {
  const openers = sentences.map(([first]) => first).filter(({ type }) => type === 'word');
  return openers.length > 0 && 2 * openers.filter(({ shape }) => shape !== 'lower').length >= openers.length;
});

/** Returns whether the token is quoted, bracketed or hyphenated, as a label, a variable or an identifier is. */
function isLabel(tokens: readonly Token[], index: number): boolean {
  const [previous, next] = [getTokenAt(tokens, index - 1), getTokenAt(tokens, index + 1)];
  const compound = findCompound(tokens, index, '-/');
  const isEnclosed = areAdjacent(previous, tokens[index]) && areAdjacent(tokens[index], next);
  const isLetter = tokens[index].key.length === 1 && next?.type !== 'word' && !',?!'.includes(next?.key ?? '');
  return compound.end - compound.start > 1 || isEnclosed || isLetter;
}

function followsFullStop({ text, tokens, previousTokens, context: { resources } }: SentenceInput): boolean {
  const [word, stop] = [previousTokens?.at(-2), previousTokens?.at(-1)];
  if (!word || stop?.key !== '.' || word.shape !== 'lower' || word.type !== 'word' || !areAdjacent(word, stop))
    return false;
  if (word.key.length < MIN_SENTENCE_FINAL_WORD_LENGTH || /[\n\r]/.test(text.slice(stop.end, tokens[0].start)))
    return false;
  const { flags, cost } = resources.vocabulary.getWord(word.key);
  const isOrdinaryWord =
    (flags & (WordFlag.inDictionary | WordFlag.name)) === WordFlag.inDictionary && (word.key.length > 3 || cost < 10);
  return isOrdinaryWord && !listContains(resources.descriptor.dottedAbbreviations, word.key);
}

export const checkStrayCapital: ConventionRule = ({ text, tokens, context: { resources } }, index) => {
  const { start, end, key, shape } = tokens[index];
  if (shape !== 'inner' || !resources.descriptor.conventions.checksStrayCapitals) return undefined;
  const typed = text.slice(start, end);
  const word = resources.vocabulary.getWord(key);
  const caseMask = extractCaseMask(word.flags);
  if (!STRAY_CAPITALS.test(typed) || !isValidWord(word) || word.cost > MAX_RECASED_WORD_COST || caseMask > 1)
    return undefined;
  const isTitleCase = /^\p{Lu}|^\p{Ll}\p{Lu}/u.test(typed);
  return {
    start,
    end,
    kind: 'case',
    suggestion: applyCaseMask(typed.toLowerCase(), +isTitleCase | caseMask),
    isSure: false,
  };
};

export const checkMissingCapital: ConventionRule = (sentence, index) => {
  const { text, tokens, context } = sentence;
  const { start, end, key, shape } = tokens[index];
  const { descriptor, vocabulary } = context.resources;
  if ((shape !== 'lower' && shape !== 'title') || !descriptor.conventions.checksCapitals) return undefined;
  // A number, a mention or a link has no capital.
  if (tokens[index].type !== 'word') return undefined;
  const { flags, cost } = vocabulary.getWord(key);
  // In title case only an inner capital can be missing (Youtube).
  if (shape === 'title' && (extractCaseMask(flags) < 2 || !(flags & WordFlag.requiresCapital))) return undefined;
  const isName = (flags & WordFlag.requiresCapital) !== 0 && (key.length >= MIN_NAME_LENGTH || cost < MAX_PRONOUN_COST);
  const opensSentence =
    index === 0 && cost < MAX_RECASED_WORD_COST && !(flags & WordFlag.jargon) && followsFullStop(sentence);
  if (!(isName || opensSentence) || !usesCapitals(context.field) || isLabel(tokens, index)) return undefined;
  const suggestion = applyCaseMask(text.slice(start, end), extractCaseMask(flags) || 1);
  return { start, end, kind: 'case', suggestion, isSure: false };
};
