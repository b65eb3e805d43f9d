import { hashText } from '../../text/hash.ts';
import { type Corpus, START_ID } from '../corpus.ts';
import type { TrainingData } from '../training-data.ts';
import { buildSmoothedTable } from './kneser-ney.ts';
import { NgramCounter } from './ngram-counter.ts';

/** External counts list only frequent bigrams. The omitted ones are assumed to add this fraction to a word's count. */
const OMITTED_BIGRAM_FRACTION = 0.3;
const OMITTED_SYMBOL = -1;

export function countNgrams({ texts }: Corpus, order: number, getWeight: (weight: number) => number): NgramCounter {
  const counter = new NgramCounter(order);
  for (const { ids, weight } of texts) {
    const amount = getWeight(weight);
    for (let i = 0; amount > 0 && i < ids.length; i++) {
      if (ids[i] === START_ID) counter.startSequence(START_ID);
      else counter.addSymbol(ids[i], amount);
    }
  }
  return counter;
}

export function trainWordNgrams(
  corpus: Corpus,
  { wordPairs, settings }: TrainingData,
  isKnown: (word: string) => boolean,
): Uint32Array {
  const counter = countNgrams(corpus, 3, (weight) => weight);
  for (const [first, second, count] of wordPairs) {
    const { id } = corpus.internType(first, true);
    counter.startSequence(id);
    counter.addSymbol(corpus.internType(second, true).id, count);
    counter.startSequence(id);
    counter.addSymbol(OMITTED_SYMBOL, OMITTED_BIGRAM_FRACTION * count + 0.5);
  }
  const { types } = corpus;
  return buildSmoothedTable(counter, {
    maxCount: settings.ngrams,
    isUsable: (id) => id !== OMITTED_SYMBOL && (!types[id].isWord || isKnown(types[id].key)),
    hashSymbol: (id) => hashText(types[id].key),
  });
}
