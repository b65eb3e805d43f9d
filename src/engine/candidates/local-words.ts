// Candidates from outside the lexicon: the personal dictionary and the text near the field.
import { CASE_MASK_SHIFT, WordFlag } from '../../model/word-flags.ts';
import { getCaseMask } from '../../text/case.ts';
import { memoizeByObject } from '../../text/memoize.ts';
import type { TokenisedText } from '../../text/tokenised-text.ts';
import type { Word } from '../language-model/vocabulary.ts';
import { SimilarWordIndex } from '../lexicon/similar-words.ts';
import type { LanguageResources } from '../resources.ts';
import type { WordSet } from '../types.ts';
import { type Candidate, createCandidate } from './candidate.ts';
import type { CandidateGenerator } from './candidate-generator.ts';

export interface LocalWordSources {
  resources: LanguageResources;
  generator: CandidateGenerator;
  nearby: TokenisedText;
  dictionary?: WordSet;
}

/** A more frequent word needs no local source, and is not corrected to one. */
export const MIN_RARE_WORD_COST = 11;
const MAX_EDIT_COST = 15;

const getNearbyIndex = memoizeByObject(({ wordCounts }: TokenisedText) => new SimilarWordIndex(wordCounts.keys()));
const getDictionaryIndex = memoizeByObject(
  (dictionary: WordSet) => new SimilarWordIndex(dictionary[Symbol.iterator] ? (dictionary as Iterable<string>) : []),
);

/** A personal word is treated as a moderately rare dictionary word, with the capitals of its entry. */
function createPersonalWord({ resources, dictionary }: LocalWordSources, text: string): Word {
  const caseMask = getCaseMask(dictionary?.getSpelling?.(text) ?? text);
  const caseFlags = caseMask ? WordFlag.name | WordFlag.capitalised | (caseMask << CASE_MASK_SHIFT) : 0;
  const entry = { source: 'lexicon', cost: MIN_RARE_WORD_COST, flags: WordFlag.inDictionary | caseFlags } as const;
  return resources.vocabulary.createWord(text, entry);
}

/** Returns `candidates` followed by the local words that resemble `typed`. A local word replaces an equal candidate. */
export function addLocalCandidates(
  sources: LocalWordSources,
  typed: Word,
  candidates: readonly Candidate[],
): readonly Candidate[] {
  const { resources, generator, nearby, dictionary } = sources;
  if (typed.cost <= MIN_RARE_WORD_COST || (!dictionary && nearby.wordCounts.size === 0)) return candidates;
  const personalTexts = dictionary ? getDictionaryIndex(dictionary).findSimilarWords(typed.text) : [];
  const nearbyWords = getNearbyIndex(nearby)
    .findSimilarWords(typed.text)
    .filter((text) => !personalTexts.includes(text) && !candidates.some((candidate) => candidate.text === text))
    .map((text) => resources.vocabulary.getWord(text))
    .filter(({ cost, flags }) => cost > MIN_RARE_WORD_COST && !(flags & WordFlag.offensive));
  const local = [...personalTexts.map((text) => createPersonalWord(sources, text)), ...nearbyWords]
    .filter(({ isInAlphabet }) => isInAlphabet)
    .map((word) => createCandidate([word], generator.measureDifference(typed.text, word.text)))
    .filter(({ editCost }) => editCost < MAX_EDIT_COST);
  return [...candidates.filter(({ text }) => !local.some((candidate) => candidate.text === text)), ...local];
}
