import { SHAPES } from '../../engine/language-model/neural/vocabulary.ts';
import { splitSentences } from '../../text/sentences.ts';
import { NON_LEXICAL_KEY, type Token } from '../../text/tokens.ts';
import { Random } from '../random.ts';
import type { TrainingText } from '../training-data.ts';

export const BOUNDARY_INDEX = 0;
const MAX_SENTENCE_LENGTH = 64;
/** A line is sampled with probability `SAMPLING_FACTOR` × its text's weight: the network needs more text than n-grams. */
const SAMPLING_FACTOR = 1.4;

/** Tokenised text, with `BOUNDARY_INDEX` before each sentence. */
export interface TokenCorpus {
  /** The distinct token keys. */
  keys: string[];
  keyIndexes: number[];
  /** Indexes into `SHAPES`. */
  shapes: number[];
}

export function getTokenKey({ type, key }: Token): string {
  return type === 'alphanumeric' ? NON_LEXICAL_KEY : key;
}

export function tokeniseTexts(texts: readonly TrainingText[]): TokenCorpus {
  const corpus: TokenCorpus = { keys: [''], keyIndexes: [], shapes: [] };
  const indexByKey = new Map<string, number>();
  const addKey = (key: string): number => corpus.keys.push(key) - 1;
  const random = new Random(1);
  for (const { lines, weight } of texts) {
    const sampledLines = lines.filter(() => random.nextFloat() < SAMPLING_FACTOR * weight);
    for (const sentence of sampledLines.values().flatMap((line) => splitSentences(line))) {
      for (const [index, token] of sentence.entries()) {
        if (index % MAX_SENTENCE_LENGTH === 0) {
          corpus.keyIndexes.push(BOUNDARY_INDEX);
          corpus.shapes.push(0);
        }
        corpus.keyIndexes.push(indexByKey.getOrInsertComputed(getTokenKey(token), addKey));
        corpus.shapes.push(SHAPES.indexOf(token.shape));
      }
    }
  }
  return corpus;
}
