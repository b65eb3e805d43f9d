// Recognises words that the lexicon lacks but that may be typed as intended. They are underlined, and not autocorrected.
import { type Checker, type CheckOptions, foldWord, type Issue } from '../engine/index.ts';
import type { ForeignModel } from '../engine/language-id/foreign-model.ts';
import type { LanguageResources } from '../engine/resources.ts';
import { WordFlag } from '../model/word-flags.ts';
import { getPrimaryLanguage } from '../text/language-tag.ts';

/** Shorter dictionary entries are mostly abbreviations and interjections. */
const MIN_STEM_LENGTH = 4;
/** Bounds on -ln P(word) in an unsupported language: any one, and one of the page or the browser. */
const MAX_FOREIGN_COST = { any: 6.6, hinted: 11 };

/** The first letter may be a word without its space (Iwent), or a prefix on a loanword (iboyfriend). */
function dropsPrefix(typed: string, suggestion: string): boolean {
  return typed.endsWith(suggestion) && typed[0] !== suggestion[0];
}

/** Removes what a misspelt inflection gets wrong: doubled letters (runing), and e, i and y (useing, studing). */
function removeInflectionLetters(word: string): string {
  return word.replace(/(.)\1/g, '$1').replace(/[eiy]/g, '');
}

/** Whether `typed` is a regular inflection of a dictionary word (brining), and `suggestion` is another word. */
function isUnlistedInflection(typed: string, suggestion: string, resources: LanguageResources): boolean {
  const { descriptor, inflector, lexicon } = resources;
  // Where a morphology generates the inflections, a form that it lacks is a misspelling.
  if (descriptor.inflections.length === 0) return false;
  if (removeInflectionLetters(typed) === removeInflectionLetters(suggestion)) return false;
  return inflector.isInflection(typed, (stem) => {
    if (stem.length < MIN_STEM_LENGTH || stem === typed || !lexicon.containsWord(stem)) return false;
    const isCommonWord =
      (lexicon.lookUpWord(stem).flags & (WordFlag.inDictionary | WordFlag.name)) === WordFlag.inDictionary;
    return isCommonWord && !inflector.isInflection(suggestion, (other) => other === stem);
  });
}

function isFrequentForeignWord(word: string, model: ForeignModel, hints: readonly string[]): boolean {
  const hintedCodes = hints.map(getPrimaryLanguage);
  return model
    .getWordCosts(word)
    .some((cost, index) => cost < MAX_FOREIGN_COST[hintedCodes.includes(model.codes[index]) ? 'hinted' : 'any']);
}

/** `issue` is on the last word of `text`. */
export async function mayBeIntended(
  checker: Checker,
  text: string,
  issue: Issue,
  { field = text, hints = [] }: CheckOptions,
): Promise<boolean> {
  const [typed, suggestion] = [foldWord(text.slice(issue.start)), foldWord(issue.suggestions[0])];
  if (dropsPrefix(typed, suggestion)) return true;
  const { registry } = await checker.createContext('');
  // A field's only word (German "Im") is all the evidence of its language.
  const isOnlyWord = !/\S\s+\S/.test(field);
  if (isOnlyWord && isFrequentForeignWord(typed, await registry.loadForeignModel(), hints)) return true;
  return isUnlistedInflection(typed, suggestion, await registry.loadResources(issue.language));
}
