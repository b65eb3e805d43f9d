import {
  BOUNDARY_ID,
  type NeuralVocabulary,
  SHAPES,
  SPECIAL_TOKENS,
} from '../../engine/language-model/neural/vocabulary.ts';
import { Random } from '../random.ts';
import { BOUNDARY_INDEX, type TokenCorpus } from './token-corpus.ts';

/** The fraction of a phrase's occurrences that become one token, so that the network can predict the phrase. */
const PHRASE_MERGE_RATE = 0.5;

export interface EncodedCorpus {
  ids: Uint16Array;
  shapes: Uint8Array;
  /** The key of each token outside the vocabulary, in corpus order, for the teacher to read. */
  unknownKeys: string[];
}

export function encodeCorpus({ keys, keyIndexes, shapes }: TokenCorpus, vocabulary: NeuralVocabulary): EncodedCorpus {
  const [ids, encodedShapes] = [new Uint16Array(shapes.length), new Uint8Array(shapes.length)];
  const unknownKeys: string[] = [];
  const random = new Random(2);
  let length = 0;
  for (let position = 0; position < shapes.length; position++, length++) {
    encodedShapes[length] = shapes[position];
    if (keyIndexes[position] === BOUNDARY_INDEX) {
      ids[length] = BOUNDARY_ID;
      continue;
    }
    const [key, nextKey] = [keys[keyIndexes[position]], keys[keyIndexes[position + 1] ?? BOUNDARY_INDEX]];
    const phraseId = random.nextFloat() < PHRASE_MERGE_RATE ? vocabulary.getWordId(`${key} ${nextKey}`) : -1;
    ids[length] = phraseId >= 0 ? phraseId : vocabulary.getTokenId(key, SHAPES[shapes[position]]);
    if (phraseId >= 0) position++;
    if (ids[length] < SPECIAL_TOKENS.length) unknownKeys.push(key);
  }
  return { ids: ids.subarray(0, length), shapes: encodedShapes.subarray(0, length), unknownKeys };
}
