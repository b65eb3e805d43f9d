// Mays, Damerau and Mercer (1991): a word is typed as intended with probability α, and otherwise as any of its variations.
import { SENTENCE_START } from '../engine/language-model/ngram-model.ts';
import type { LanguageResources } from '../engine/resources.ts';
import { memoize, memoizeByObject } from '../text/memoize.ts';
import type { Detector, DetectorMatch } from './types.ts';
import { findVariations, isCheckable } from './words.ts';

const ALPHA = 0.99;
const WORD_CACHE_SIZE = 10_000;

const getVariationFinder = memoizeByObject((resources: LanguageResources) =>
  memoize(WORD_CACHE_SIZE, (word) => findVariations(word, resources)),
);

export const detectByChannel: Detector = (sentences, context) => {
  const { vocabulary, ngramModel } = context.resources;
  const getVariations = getVariationFinder(context.resources);
  return sentences.flatMap((tokens) => {
    const terms = [undefined, vocabulary.getWord(SENTENCE_START), ...tokens.map(({ key }) => vocabulary.getWord(key))];
    /** Returns the probability of the three trigrams that contain `word` at `index`. */
    const computeProbability = (word: string, index: number): number => {
      const window = terms.slice(index, index + 5).with(2, vocabulary.getWord(word));
      return window
        .slice(2)
        .reduce(
          (product, term, i) => product * (term ? ngramModel.getProbability(window[i], window[i + 1], term) : 1),
          1,
        );
    };
    return tokens.flatMap((token, index): DetectorMatch[] => {
      if (!isCheckable(token, index, context)) return [];
      const originalProbability = ALPHA * computeProbability(token.key, index);
      const corrections = getVariations(token.key)
        .map((word) => ({ word, probability: (1 - ALPHA) * computeProbability(word, index) }))
        // Counting a word's own variations is slow, and can only lower its probability.
        .filter(({ probability }) => probability > originalProbability)
        .map(({ word, probability }) => ({ word, probability: probability / Math.max(1, getVariations(word).length) }))
        .filter(({ probability }) => probability > originalProbability)
        .sort((a, b) => b.probability - a.probability)
        .map(({ word }) => word);
      return corrections.length > 0 ? [{ token, corrections }] : [];
    });
  });
};
