// Whole words that are typed for others, with their costs.
import { ERROR_COST } from '../../engine/error-model/error-model.ts';
import type { Lexicon } from '../../engine/lexicon/lexicon.ts';
import type { IndexEntry } from '../../model/string-index.ts';
import { foldWord } from '../../text/fold.ts';
import { Counter } from '../counter.ts';
import type { Typo } from '../lexicon/typos.ts';
import type { ErrorPair, TrainingData } from '../training-data.ts';

const HOMOPHONE_COST = 5.5;
const LISTED_MISSPELLING_COST = 6;
const MIN_COST = 2.5;
/** A draft has about this many times more errors than edited text. */
const EDITING_FACTOR = 5;

/** Returns the isolated pairs, and the edits of the labelled examples. */
export function collectErrorPairs({ pairs, examples }: Pick<TrainingData, 'pairs' | 'examples'>): ErrorPair[] {
  const edits = examples.flatMap(({ text, edits }) =>
    edits.map(({ start, end, correct }): ErrorPair => [foldWord(text.slice(start, end)), foldWord(correct[0])]),
  );
  return [...pairs, ...edits];
}

export function learnConfusions(
  pairs: ErrorPair[],
  typos: Typo[],
  { homophones, misspellings }: TrainingData,
  lexicon: Lexicon,
): IndexEntry[] {
  const probabilities = new Map<string, number>();
  const addConfusion = (typed: string, intended: string, probability: number): void => {
    const isKnown = intended.split(' ').every((word) => lexicon.lookUpWord(word).source !== 'outOfVocabulary');
    const key = `${typed}\t${intended}`;
    if (typed === intended || !lexicon.alphabet.coversText(typed) || !isKnown) return;
    probabilities.set(key, Math.max(probability, probabilities.get(key) ?? 0));
  };
  const counts = new Counter();
  for (const pair of pairs) counts.add(pair.join('\t'));
  const tokenCount = pairs.length * Math.exp(ERROR_COST);
  for (const [key, count] of counts) {
    const [typed, intended] = key.split('\t');
    const intendedCost = intended.split(' ').reduce((sum, word) => sum + lexicon.lookUpWord(word).cost, 0);
    addConfusion(typed, intended, (count - 0.6) / (tokenCount * Math.exp(-intendedCost) + 60));
  }
  for (const { typed, intended, count, intendedCount, isCertain } of typos) {
    if (isCertain && count > 1) addConfusion(typed, intended, (EDITING_FACTOR * (count - 1)) / (intendedCount + 300));
  }
  for (const [typed, intended] of misspellings) {
    if (!lexicon.containsWord(typed)) addConfusion(typed, intended, Math.exp(-LISTED_MISSPELLING_COST));
  }
  for (const set of homophones) {
    for (const typed of set) {
      for (const intended of set) {
        // Errors tend towards the more frequent spelling.
        const costDifference = lexicon.lookUpWord(intended.split(' ')[0]).cost - lexicon.lookUpWord(typed).cost;
        addConfusion(typed, intended, Math.exp(Math.max(-3, Math.min(1, costDifference / 2)) - HOMOPHONE_COST));
      }
    }
  }
  return Array.from(probabilities, ([key, probability]) => [
    ...(key.split('\t') as ErrorPair),
    Math.max(MIN_COST, -Math.log(probability)),
  ]);
}
