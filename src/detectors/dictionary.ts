import { isValidWord } from '../engine/lexicon/lexicon.ts';
import type { Detector } from './types.ts';
import { isCheckable } from './words.ts';

/** Flags each word that the lexicon lacks, and ranks its candidates with no context. */
export const detectByDictionary: Detector = (sentences, context) =>
  sentences.flatMap((tokens) =>
    tokens
      .filter((token, index) => isCheckable(token, index, context))
      .map((token) => ({ token, word: context.resources.vocabulary.getWord(token.key) }))
      .filter(({ word }) => !isValidWord(word))
      .map(({ token, word }) => ({
        token,
        corrections: context.generator.getCandidates(word).map(({ text }) => text),
      })),
  );
