// Decides which tokens of a sentence may be corrected.
import { WordFlag } from '../../model/word-flags.ts';
import { foldWord } from '../../text/fold.ts';
import { areAdjacent, findCompound, HYPHEN_KEY, NON_LEXICAL_KEY, type Token } from '../../text/tokens.ts';
import { findDigitTypoCandidates } from '../candidates/digit-typos.ts';
import { MIN_RARE_WORD_COST } from '../candidates/local-words.ts';
import type { Word } from '../language-model/vocabulary.ts';
import { isValidWord } from '../lexicon/lexicon.ts';
import type { LanguageResources } from '../resources.ts';
import type { DecoderContext } from './decoder-context.ts';
import type { LatticePosition } from './lattice.ts';

const CHARACTER_RUN = /(.)\1{2,}/g;
/** An alphanumeric token is usually an identifier, so it is restored only to a word below this cost. */
const MAX_RESTORED_ALPHANUMERIC_COST = 17;

/** A shorter foreign word is too often the end of a native typo. */
const MIN_LOAN_LENGTH = 5;
const NUMBER_WITH_UNIT = /^\d+\D{1,3}$/;
/** The cost of a name in lower case, by whether the sentence starts with a capital. */
const LOWER_CASE_NAME_COST = { capitalisedSentence: 3.5, lowerCaseSentence: 0.7 };
/** Two words with only a full stop between them are prose if the second is below this cost, and else an identifier. */
const MAX_SENTENCE_OPENER_COST = 8.5;

/** Returns whether characters are repeated for effect (sooo, ahahah), as opposed to one extra keystroke (reallly). */
function isElongated(word: Word, { lexicon }: LanguageResources): boolean {
  if (isValidWord(word)) return false;
  const { text } = word;
  if (text.length > 4 && new Set(text).size < 3) return true;
  const runs = text.match(CHARACTER_RUN);
  if (!runs) return false;
  if (runs.some((run) => run.length > 3)) return true;
  if (lexicon.containsWord(text.replace(CHARACTER_RUN, '$1$1'))) return false;
  return runs.length > 1 || text.endsWith(runs[0]) || lexicon.containsWord(text.replace(CHARACTER_RUN, '$1'));
}

/** Returns `key` in the language's own script if it mixes in homoglyphs, else null. */
function replaceHomoglyphs(key: string, { descriptor, lexicon }: LanguageResources): string | null {
  const characters = [...key];
  const hasNativeLetter = characters.some(
    (character) => character !== "'" && descriptor.characters.includes(character),
  );
  const replaced = characters.map((character) => descriptor.homoglyphs[character] ?? character).join('');
  return hasNativeLetter && lexicon.alphabet.coversText(replaced) ? replaced : null;
}

/** Matches the token, its hyphenated compound and its dotted abbreviation, and inflections of a rare word. */
export function isInPersonalDictionary(
  text: string,
  tokens: readonly Token[],
  index: number,
  context: DecoderContext,
): boolean {
  const { dictionary, resources } = context;
  if (!dictionary) return false;
  const { key, end } = tokens[index];
  const isEntry = (stem: string): boolean => dictionary.has(stem);
  if (isEntry(key) || (text[end] === '.' && isEntry(`${key}.`))) return true;
  const range = findCompound(tokens, index, '-/');
  const compound = foldWord(text.slice(tokens[range.start].start, tokens[range.end - 1].end));
  if (compound !== key && resources.inflector.isInflection(compound, isEntry)) return true;
  return resources.vocabulary.getWord(key).cost >= MIN_RARE_WORD_COST && resources.inflector.isInflection(key, isEntry);
}

/** Returns whether the token is part of a dotted identifier such as `fmt.Println`. */
export function isQualifiedName(tokens: readonly Token[], index: number, { vocabulary }: LanguageResources): boolean {
  for (let dot = Math.max(1, index - 1); dot <= index + 1 && dot + 1 < tokens.length; dot++) {
    if (tokens[dot].key !== '.' || tokens[dot - 1].type !== 'word' || tokens[dot + 1].type !== 'word') continue;
    const isUnspaced = areAdjacent(tokens[dot - 1], tokens[dot]) && areAdjacent(tokens[dot], tokens[dot + 1]);
    if (isUnspaced && vocabulary.getWord(tokens[dot + 1].key).cost > MAX_SENTENCE_OPENER_COST) return true;
  }
  return false;
}

/** Returns whether the token is a prefix on a borrowed word, with a hyphen (uyi-star) or without (icheesecake). */
function isPrefixedLoan(
  word: Word,
  tokens: readonly Token[],
  index: number,
  { lexicon, inflector, vocabulary, ngramModel }: LanguageResources,
): boolean {
  if (!lexicon.tables.openPrefixes) return false;
  if (index + 1 < tokens.length && tokens[index + 1].key === HYPHEN_KEY) {
    if (inflector.isOpenPrefix(word.text) || ngramModel.hasBigram(word, vocabulary.getWord(HYPHEN_KEY))) return true;
  }
  const isLoan = (stem: string): boolean =>
    stem.length >= MIN_LOAN_LENGTH &&
    lexicon.containsWord(stem) &&
    (vocabulary.getWord(stem).flags & WordFlag.foreign) !== 0;
  return !isValidWord(word) && inflector.hasOpenPrefix(word.text, isLoan);
}

/** Returns how an alphanumeric token may be a word, or null if it is an identifier. */
function classifyAlphanumeric(
  { key, shape }: Token,
  { resources, generator }: DecoderContext,
): 'fallback' | 'digit' | null {
  if (shape === 'upper' || shape === 'inner' || (NUMBER_WITH_UNIT.test(key) && key.length < 5)) return null;
  const [restoration] = resources.lexicon.alphabet.coversText(key)
    ? generator.getRestorations(resources.vocabulary.getWord(key))
    : [];
  if (restoration?.wordCost <= MAX_RESTORED_ALPHANUMERIC_COST) return 'fallback';
  return findDigitTypoCandidates(resources, key).length > 0 ? 'digit' : null;
}

export function createPosition(
  text: string,
  tokens: readonly Token[],
  index: number,
  context: DecoderContext,
): LatticePosition {
  const { resources, generator, cacheModel } = context;
  const { vocabulary } = resources;
  const token = tokens[index];
  const typed = vocabulary.getWord(token.key);
  let word = typed;
  let isCorrectable = false;
  let forcedErrorKind: LatticePosition['forcedErrorKind'] = null;
  if (token.type === 'word') {
    const replaced = word.isInAlphabet ? null : replaceHomoglyphs(token.key, resources);
    if (replaced) word = vocabulary.getWord(replaced);
    const isExempt = !word.isInAlphabet || word.flags & WordFlag.informal || isElongated(word, resources);
    isCorrectable =
      (replaced !== null || !isExempt) &&
      !isQualifiedName(tokens, index, resources) &&
      !isPrefixedLoan(word, tokens, index, resources);
    const isOtherVariety = context.isExcluded?.(word) && (token.shape !== 'title' || index === 0);
    forcedErrorKind = replaced ? 'homoglyphs' : isOtherVariety ? 'variety' : null;
  } else if (token.type === 'alphanumeric') {
    const kind = classifyAlphanumeric(token, context);
    isCorrectable = kind !== null;
    if (kind === 'digit') forcedErrorKind = kind;
    if (!kind) word = vocabulary.getWord(NON_LEXICAL_KEY);
  }
  isCorrectable &&= !isInPersonalDictionary(text, tokens, index, context);
  let cacheBonus = token.type === 'word' ? cacheModel.getOriginalBonus(word) : 0;
  // A known misspelling does not become correct by repetition.
  if (cacheBonus > 0 && !isValidWord(word) && generator.findConfusions(word.text).length > 0) cacheBonus = 0;
  const lowerCaseCost = LOWER_CASE_NAME_COST[tokens[0].shape === 'lower' ? 'lowerCaseSentence' : 'capitalisedSentence'];
  const nameCost = token.shape === 'lower' ? lowerCaseCost : 0;
  const cost = (word.flags & WordFlag.name ? nameCost : 0) - cacheBonus;
  return {
    token,
    word,
    isCorrectable,
    forcedErrorKind: isCorrectable ? forcedErrorKind : null,
    fallbackRate: isCorrectable ? context.fallbackRates.getRate(typed) : 0,
    nameCost,
    agreeingForm: undefined,
    original: { candidate: null, words: [word], start: index, end: index + 1, cost, cacheBonus },
    alternatives: [],
  };
}
