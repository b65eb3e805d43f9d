import { WordFlag } from '../../model/word-flags.ts';
import { formatSuggestion, type Word } from '../language-model/vocabulary.ts';
import { findDictionaryForm } from '../lexicon/dictionary-form.ts';
import { isValidWord } from '../lexicon/lexicon.ts';
import type { LanguageResources } from '../resources.ts';
import type { RankedHypothesis } from './rank-position.ts';

/** A morphology yields many near-equal forms, so such a language lists more of them. */
const LIMITS = { wordList: { maxCount: 3, margin: 4.5 }, morphology: { maxCount: 5, margin: 9 } };

/** Returns the best hypothesis, and those after it that cover the same tokens and are plausible words. */
export function selectSuggestions(ranked: readonly RankedHypothesis[], { lexicon }: LanguageResources): Word[][] {
  const hasMorphology = lexicon.tables.morphologyRoot !== undefined;
  const { maxCount, margin } = LIMITS[hasMorphology ? 'morphology' : 'wordList'];
  const [best, ...others] = ranked;
  const isPlausible = ({ hypothesis: { words, start, end }, score }: RankedHypothesis): boolean =>
    start === best.hypothesis.start &&
    end === best.hypothesis.end &&
    score > best.score - (words.length > 1 ? margin / 2 : margin) &&
    words.every((word) => !(word.flags & WordFlag.offensive) && (hasMorphology || isValidWord(word)));
  return [best, ...others.filter(isPlausible)].slice(0, maxCount).map(({ hypothesis }) => hypothesis.words);
}

export function findLemma(words: readonly Word[], { body, vocabulary }: LanguageResources): string | null {
  if (!body.dictionaryForms || words.length > 1) return null;
  const isInDictionary = (text: string): boolean => (vocabulary.getWord(text).flags & WordFlag.inDictionary) !== 0;
  const lemma = findDictionaryForm(body.dictionaryForms, words[0].text, isInDictionary);
  return lemma && formatSuggestion([vocabulary.getWord(lemma)], '', "'");
}
