// Turns the `REP`, `MAP` and `KEY` hints into a descriptor and error model rules.
import type { Alphabet } from '../../engine/lexicon/alphabet.ts';
import { type Descriptor, LATIN_CHARACTERS } from '../../languages/descriptor.ts';
import { FIRST_CHARACTER, MAX_LABEL_COUNT } from '../../model/automaton-format.ts';
import type { IndexEntry } from '../../model/string-index.ts';
import type { ErrorTables } from '../../model/tables.ts';
import { Counter } from '../counter.ts';
import { AlphabetSizeError, inferDescriptor, type PackOptions } from '../sources/pack-data.ts';
import type { Dictionary } from './dictionary.ts';
import { DictionaryError } from './dictionary-error.ts';

const MIN_KEY_ROW_LENGTH = 6;
const KEY_ROW_COUNT = 3;
/** An affix stands for many forms when the alphabet is counted. */
const AFFIX_WEIGHT = 20;
const FALLBACK_PRIOR = 0.1;
const MAX_RULE_LENGTH = 4;
const HINT_COST = { rule: 4.5, wholeWord: 5 };

/** Returns the typed and the intended side of each `REP` and `MAP` hint, folded. */
function listHintPairs({ speller, hints, foldText }: Dictionary): [typed: string, intended: string][] {
  const related = hints.relatedGroups.flatMap((group) =>
    group.flatMap((typed) => group.map((other) => [typed, other])),
  );
  return [...speller.tables.affixes.replacements, ...related]
    .map(([typed, intended]): [string, string] => [foldText(typed.replace(/^\^|\$$/g, '')), foldText(intended)])
    .filter(([typed, intended]) => typed !== '' && typed !== intended);
}

/** An accented Latin letter falls back to its base letter, and to the ASCII spellings that the hints give for it. */
function findFallbackCharacters(dictionary: Dictionary, characters: string): Descriptor['fallbackCharacters'] {
  const pairs = listHintPairs(dictionary);
  const entries = (characters.match(/(?![a-z])\p{sc=Latin}/gu) ?? []).map((character): [string, string[]] => {
    const base = character.replace('ı', 'i').normalize('NFD')[0];
    const hinted = pairs.filter(([, intended]) => intended === character).map(([typed]) => typed);
    const spellings = base === character ? hinted : [base, ...hinted.filter((typed) => typed === `${base}e`)];
    const isTypable = (typed: string): boolean =>
      /^[a-z]{1,2}$/.test(typed) && [...typed].every((letter) => characters.includes(letter));
    return [character, [...new Set(spellings.filter(isTypable))]];
  });
  return Object.fromEntries(entries.filter(([, spellings]) => spellings.length > 0));
}

function addLatinCharacters(characters: string): string {
  return [...new Set(characters + LATIN_CHARACTERS)].slice(0, MAX_LABEL_COUNT - FIRST_CHARACTER).join('');
}

export function createDictionaryDescriptor(dictionary: Dictionary, options: Omit<PackOptions, 'words'>): Descriptor {
  const { stems, hints, speller, foldText } = dictionary;
  const { prefixes, suffixes } = speller.tables.affixes;
  const counts = new Counter();
  for (const { text } of stems) counts.add(foldText(text));
  for (const [, , append] of [...prefixes, ...suffixes])
    counts.add(foldText(append).replace(/[^\p{L}\p{M}']/gu, ''), AFFIX_WEIGHT);
  const rows = hints.keyRows.filter((row) => row.length >= MIN_KEY_ROW_LENGTH).slice(0, KEY_ROW_COUNT);
  const hintedKeyboard = !options.layout && rows.length === KEY_ROW_COUNT ? rows.map(foldText) : undefined;
  try {
    const descriptor = inferDescriptor(counts, { ...options, keyboard: options.keyboard ?? hintedKeyboard, words: [] });
    // A word with a letter outside the alphabet is not checked, and a slip can hit any key.
    const isLatin = /\p{sc=Latin}/u.test(descriptor.characters[0]);
    return {
      ...descriptor,
      characters: isLatin ? addLatinCharacters(descriptor.characters) : descriptor.characters,
      fallbackCharacters: findFallbackCharacters(dictionary, descriptor.characters),
      fallbackPrior: FALLBACK_PRIOR,
      mixesWith: options.code === 'en' ? [] : ['en'],
      marksUnknownWords: true,
    };
  } catch (error) {
    throw error instanceof AlphabetSizeError ? new DictionaryError('alphabet', error.letterCount) : error;
  }
}

export function createHintRules(dictionary: Dictionary, alphabet: Alphabet): ErrorTables['rules'] {
  const pairs = new Map(listHintPairs(dictionary).map((pair) => [pair.join(' '), pair]));
  return [...pairs.values()]
    .filter(([typed, intended]) => typed.length <= MAX_RULE_LENGTH && alphabet.coversText(typed + intended))
    .map(([typed, intended]) => [typed, intended, HINT_COST.rule]);
}

/** Returns the `REP` hints that replace a whole non-word with accepted words. */
export function createHintConfusions(dictionary: Dictionary): IndexEntry[] {
  const { speller } = dictionary;
  return listHintPairs(dictionary)
    .filter(([typed, intended]) => typed.length > MAX_RULE_LENGTH || intended.includes(' '))
    .filter(([typed, intended]) => !speller.getWordFlags(typed) && intended.split(' ').every(speller.getWordFlags))
    .map(([typed, intended]) => [typed, intended, HINT_COST.wholeWord]);
}
