import { isValidWord } from '../engine/lexicon/lexicon.ts';
import type { LanguageResources } from '../engine/resources.ts';
import { extractCaseMask, WordFlag } from '../model/word-flags.ts';
import { applyCaseMask } from '../text/case.ts';
import { foldWord } from '../text/fold.ts';
import type { Token } from '../text/tokens.ts';
import { isCompoundPart, isQuoted } from './protected-spans.ts';
import { isDottedAbbreviation } from './short-forms.ts';
import type { TypographyChange, WordChange } from './types.ts';
import type { NormaliserInput } from './word-changes.ts';

/** The maximum length of an abbreviation or affix that no list has. */
const MAX_ABBREVIATION_LENGTH = 4;
/** As in Calif. and Corp. */
const MAX_ABBREVIATED_NAME_LENGTH = 5;
/** Above this cost, the lexicon's capitals for a word rest on few occurrences. */
const MAX_FREQUENT_WORD_COST = 11;
/** Above this cost, a word of one or two letters is as often a variable or a foreign particle as a name. */
const MAX_PRONOUN_COST = 7;
const WORD = /[\p{L}\p{M}'’]+/gu;

/** Returns whether the sentence follows the end of another, and not an abbreviation, an ordinal or a wrapped line. */
function followsSentenceEnd({ text, tokens, previousTokens, context }: NormaliserInput): boolean {
  if (!previousTokens) return true;
  const { descriptor, vocabulary } = context.resources;
  const last = previousTokens[previousTokens.length - 1];
  if (last.key === '?' || /\n\s*\n/.test(text.slice(last.end, tokens[0].start))) return true;
  const word = previousTokens.at(-2);
  // The mark may belong to a name, as in Yahoo! and Corp., but not to a frequent word that starts its sentence.
  const mayEndName =
    (word?.shape === 'title' || word?.shape === 'inner') &&
    word.end === last.end - 1 &&
    (previousTokens.length > 2 || vocabulary.getWord(word.key).cost > MAX_FREQUENT_WORD_COST);
  if (last.key === '!') return !mayEndName;
  if (last.key !== '.' || word?.type !== 'word' || word.key.length === 1) return false;
  // A title may follow a prefix, as in uNksz.
  const prefixLength = word.shape === 'inner' ? MAX_ABBREVIATION_LENGTH : 0;
  if (mayEndName && word.key.length <= MAX_ABBREVIATED_NAME_LENGTH + prefixLength) return false;
  if (descriptor.dottedAbbreviations) return !isDottedAbbreviation(word.key, descriptor);
  return word.key.length > MAX_ABBREVIATION_LENGTH || previousTokens[0].shape === 'lower';
}

/** Returns whether every word is in upper case, and more than one is not an acronym. */
function isUpperCaseSentence(tokens: Token[], { vocabulary }: LanguageResources): boolean {
  const words = tokens.filter(({ type, key }) => type === 'word' && key.length > 1);
  const ordinary = words
    .map(({ key }) => vocabulary.getWord(key))
    .filter((word) => extractCaseMask(word.flags) < 2 && isValidWord(word));
  return ordinary.length > 1 && words.every(({ shape }) => shape === 'upper');
}

/** Returns `typed` in its standard sentence-internal case. Typed capitals are removed only with `lowersCase`. */
function applyLexicalCase(typed: string, lowersCase: boolean, { context, register }: NormaliserInput): string {
  const { vocabulary, lexicon } = context.resources;
  const word = vocabulary.getWord(foldWord(typed));
  const lowerCase = typed.toLowerCase();
  const mask = word.source === 'lexicon' ? extractCaseMask(word.flags) : 0;
  if (typed !== lowerCase)
    return lowersCase && lowerCase.length === typed.length ? applyCaseMask(lowerCase, mask) : typed;
  const isRare = word.cost > MAX_FREQUENT_WORD_COST;
  // In formal text, lower case is deliberate: lima beans, cd, iii. With a rich morphology, each form's case is weak evidence.
  const isDeliberate = lexicon.tables.morphologyRoot
    ? register !== 'informal'
    : register === 'formal' && (isRare || mask > 1);
  const isParticle = mask === 1 && typed.length <= 2 && word.cost > MAX_PRONOUN_COST;
  const isRareAcronym = mask > 1 && isRare && typed.length < MAX_ABBREVIATION_LENGTH;
  const isAmbiguous = word.flags & (WordFlag.informal | WordFlag.jargon) || !isValidWord(word) || isRareAcronym;
  return isDeliberate || isParticle || isAmbiguous ? typed : applyCaseMask(typed, mask);
}

/** Returns whether a lower-case token is a quoted word, a list label or a variable. */
function isLabel(text: string, token: Token, hasVariables: boolean): boolean {
  const { start, end } = token;
  if (isQuoted(text, token)) return true;
  if (end - start > 1) return false;
  const isListLabel = /^(?:[\n\r]\.|.?\))$/s.test(`${text[start - 1] ?? '\n'}${text[end]}`);
  return hasVariables || isListLabel || /^ ?[=+<>*]/.test(text.slice(end, end + 2));
}

/** Returns `wordChanges` with their suggestions in standard case, and the changes of case to all word tokens. */
export function standardiseCase(
  sentence: NormaliserInput,
  wordChanges: WordChange[],
): { words: WordChange[]; cases: TypographyChange[] } {
  const { text, tokens, register } = sentence;
  const { vocabulary, lexicon } = sentence.context.resources;
  const isUpperCase = isUpperCaseSentence(tokens, sentence.context.resources);
  const isNewSentence = followsSentenceEnd(sentence);
  const first = tokens.find(({ type }) => type !== 'punctuation');
  const isVariable = ({ type, key, shape }: Token): boolean =>
    type === 'word' && key.length === 1 && shape === 'lower' && vocabulary.getWord(key).cost > MAX_PRONOUN_COST;
  const hasVariables = register === 'formal' && tokens.some(isVariable);

  const applyInitialCapital = (typed: string, start: number, cased: string): string => {
    // A change may start at the apostrophe before the first word.
    const isInitial =
      first && start <= first.start ? isNewSentence || /^\p{Lu}/u.test(typed) : /[!?]/.test(text[start - 1]);
    return isInitial && !/^.\p{L}*\p{Lu}/u.test(cased) ? applyCaseMask(cased, 1) : cased;
  };
  const applyCase = (typed: string, start: number, lowersCase: boolean): string =>
    applyInitialCapital(
      typed,
      start,
      typed.replace(WORD, (word) => applyLexicalCase(word, lowersCase, sentence)),
    );

  const words = wordChanges.map((change) => {
    // The expansion of an acronym such as FYI does not keep its capitals.
    const lowersCase = isUpperCase || (change.kind !== 'non-word' && /^\p{Lu}{2}\P{Ll}*$/u.test(change.suggestions[0]));
    return {
      ...change,
      suggestions: change.suggestions.map((suggestion) => applyCase(suggestion, change.start, lowersCase)),
    };
  });
  const cases = tokens.flatMap((token): TypographyChange[] => {
    const { type, key, shape, start, end } = token;
    if (type !== 'word' || (shape === 'lower' && isLabel(text, token, hasVariables))) return [];
    // An unknown word may be a lower-case name such as libuv, unless the morphology makes unknown forms common.
    const word = vocabulary.getWord(key);
    if (shape === 'lower' && !lexicon.tables.morphologyRoot && (!isValidWord(word) || word.flags & WordFlag.jargon))
      return [];
    const typed = text.slice(start, end);
    const isAffix =
      shape === 'lower' && key.length > 1 && key.length <= MAX_ABBREVIATION_LENGTH && isCompoundPart(text, token);
    const cased = isAffix ? applyInitialCapital(typed, start, typed) : applyCase(typed, start, isUpperCase);
    return cased === typed ? [] : [{ start, end, kind: 'case', suggestions: [cased] }];
  });
  return { words, cases };
}
