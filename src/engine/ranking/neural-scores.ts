import type { NeuralTables } from '../../model/neural-tables.ts';
import type { Shape } from '../../text/case.ts';
import { memoizeByObject } from '../../text/memoize.ts';
import { NeuralModel } from '../language-model/neural/neural-model.ts';
import type { Word } from '../language-model/vocabulary.ts';

export interface NeuralScore {
  /** ln P(words | the rest of the sentence). */
  logProbability: number;
  /** `logProbability` less the unigram log-probability. */
  gain: number;
  /** False for a word that is scored through its class of unknown words. */
  isInVocabulary: boolean;
}

/** Instantiated on first use, because a sentence with no uncertain position does not need it. */
export const getNeuralModel: (tables: NeuralTables) => NeuralModel = memoizeByObject(
  (tables) => new NeuralModel(tables),
);

/** Returns undefined for several words that are not a phrase of the network's vocabulary. */
export function scoreWords(
  model: NeuralModel,
  query: Float32Array,
  words: readonly Word[],
  shape: Shape,
): NeuralScore | undefined {
  const id = model.getWordId(words.length === 1 ? words[0].text : words.map(({ text }) => text).join(' '));
  if (id >= 0) {
    const logProbability = model.scoreWord(query, id);
    return { logProbability, gain: logProbability - model.getLogFrequency(id), isInVocabulary: true };
  }
  if (words.length > 1) return undefined;
  const classId = model.getTokenId(words[0].text, shape);
  const gain = model.scoreWord(query, classId) - model.getLogFrequency(classId);
  return { logProbability: gain - words[0].cost, gain, isInVocabulary: false };
}
