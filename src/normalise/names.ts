// Tells names, acronyms and identifiers from the informal forms with the same spelling.
import type { Word } from '../engine/language-model/vocabulary.ts';
import { isValidWord } from '../engine/lexicon/lexicon.ts';
import type { LanguageResources } from '../engine/resources.ts';
import type { Issue } from '../engine/types.ts';
import { WordFlag } from '../model/word-flags.ts';
import { getShape } from '../text/case.ts';
import { foldWord } from '../text/fold.ts';
import type { Token } from '../text/tokens.ts';
import { getShortForms, type ShortFormMatch } from './short-forms.ts';

const NAME_FLAGS = WordFlag.name | WordFlag.capitalised;
const MAX_FAMILIAR_NAME_COST = 11.5;
/** A gate, seat, road or vitamin: B4, M8. */
const IDENTIFIER = /^\p{Lu}\d+$/u;
/** The log-probability ratio by which the next word must favour a name over the expansion. */
const MIN_NAME_ADVANTAGE = 1;
/** A lone capitalised word is transliterated only to a word below this cost, such as a greeting. */
const MAX_GREETING_COST = 11;

/** Such a name is never the correction of an unknown word. */
export function isRareName({ flags, cost }: Word): boolean {
  return (flags & WordFlag.name) !== 0 && cost > MAX_FAMILIAR_NAME_COST;
}

/** Compares the probability of `next` after the expansion with that after the descriptor's sample names. */
function isNameContext(next: Token | undefined, { expansions }: ShortFormMatch, resources: LanguageResources): boolean {
  const { descriptor, vocabulary, ngramModel } = resources;
  if (!next || next.type === 'punctuation') return false;
  const nextKey = getShortForms(descriptor).get(next.key)?.expansions[0].split(' ')[0] ?? next.key;
  const computeMaxProbability = (phrases: string[]): number =>
    Math.max(
      0,
      ...phrases
        .map((phrase) => vocabulary.getWords(phrase))
        .map((words) => ngramModel.getProbability(words.at(-2), words.at(-1), vocabulary.getWord(nextKey))),
    );
  const nameProbability = computeMaxProbability(descriptor.informalStyle?.sampleNames ?? []);
  return Math.log(nameProbability / computeMaxProbability(expansions)) > MIN_NAME_ADVANTAGE;
}

/** Returns whether a capitalised short form, in a sentence that also has lower case, is a name, acronym or identifier. */
export function isNameLike(
  text: string,
  tokens: readonly Token[],
  form: ShortFormMatch,
  resources: LanguageResources,
): boolean {
  const typed = text.slice(tokens[form.start].start, tokens[form.end - 1].end);
  const key = foldWord(typed);
  if (key.length === 1 || form.expansions[0].replace("'", '') === key) return false;
  const isIdentifier = IDENTIFIER.test(typed);
  const isAmbiguous = key.length === 2 || form.cost !== null;
  if (!isIdentifier && getShape(typed) !== 'title') return isAmbiguous;
  if (!isAmbiguous && !(resources.vocabulary.getWord(key).flags & NAME_FLAGS)) return false;
  const isSentenceInitial = tokens.slice(0, form.start).every(({ type }) => type !== 'word');
  return !isSentenceInitial || isNameContext(tokens[form.end], form, resources);
}

/** Returns whether the previous word makes the form a noun or a label in any case: an rn, gate b4. */
export function followsNounMarker(
  text: string,
  tokens: readonly Token[],
  form: ShortFormMatch,
  { descriptor }: LanguageResources,
): boolean {
  if (form.start === 0) return false;
  const [previous, { start, end }] = tokens.slice(form.start - 1, form.start + 1);
  if (IDENTIFIER.test(text.slice(start, end).toUpperCase()))
    return descriptor.informalStyle?.labelNouns?.includes(previous.key) ?? false;
  // The article agrees with the name of the first letter, and would not agree with the expansion.
  const { articles } = descriptor.conventions;
  const isInitialism = form.kind === 'abbreviation' && form.expansions[0].includes(' ');
  return (
    isInitialism && previous.key === articles?.beforeVowel && !new RegExp(articles.vowelOnset).test(form.expansions[0])
  );
}

/** Returns whether the words that `issues` would transliterate are all names, as in a signature. */
export function isSignature(text: string, issues: readonly Issue[], { vocabulary }: LanguageResources): boolean {
  if (!issues.every(({ kind, start, end }) => kind === 'script' && getShape(text.slice(start, end)) === 'title'))
    return false;
  const word = vocabulary.getWord(foldWord(issues[0].suggestions[0]));
  return issues.length > 1 || !isValidWord(word) || word.cost > MAX_GREETING_COST || (word.flags & NAME_FLAGS) !== 0;
}
