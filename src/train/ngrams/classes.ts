import { AFFIX_LENGTHS, CLASS_GAIN_STEP, getAffixKey, NO_CLASS } from '../../engine/language-model/ngram-model.ts';
import { ROOT } from '../../model/ngram-table.ts';
import type { NgramTables } from '../../model/tables.ts';
import { hashText } from '../../text/hash.ts';
import { type Corpus, START_ID, type TokenType } from '../corpus.ts';
import { Counter } from '../counter.ts';
import type { TrainingData } from '../training-data.ts';
import { runExchangeAlgorithm } from './exchange.ts';
import { NgramCounter } from './ngram-counter.ts';
import { createSlots, insertNode } from './slots.ts';

/** A rarer word is classified by its longest affix with at least `MIN_AFFIX_COUNT` occurrences. */
const MIN_WORD_COUNT = 12;
const MIN_AFFIX_COUNT = 40;
/** Pseudo-counts for smoothing towards the lower order. */
const SMOOTHING = { bigram: 30, trigram: 60 };

/** Returns the unit that each type is clustered as: itself, or an affix. */
function getUnitKeys({ types }: Corpus, { descriptor }: TrainingData): string[] {
  const isRare = ({ isWord, count }: TokenType): boolean => isWord && count < MIN_WORD_COUNT;
  const listAffixes = ({ key }: TokenType): string[] =>
    AFFIX_LENGTHS.filter((length) => length < key.length).map((length) =>
      getAffixKey(key, length, descriptor.agreement),
    );
  const counts = new Counter();
  for (const type of types) if (isRare(type)) for (const affix of listAffixes(type)) counts.add(affix, type.count);
  return types.map((type) =>
    isRare(type) ? (listAffixes(type).find((affix) => counts.getCount(affix) >= MIN_AFFIX_COUNT) ?? '#') : type.key,
  );
}

function computeClassGains({ texts }: Corpus, classByType: Uint8Array, size: number): Int8Array {
  const [unigrams, bigrams, trigrams] = [size, size ** 2, size ** 3].map((length) => new Float64Array(length));
  for (const { ids, weight } of texts) {
    let [first, second] = [NO_CLASS, NO_CLASS];
    for (const id of ids) {
      const third = classByType[id];
      if (id !== START_ID) {
        unigrams[third] += weight;
        bigrams[second * size + third] += weight;
        if (first !== NO_CLASS) trigrams[(first * size + second) * size + third] += weight;
      }
      first = id === START_ID ? NO_CLASS : second;
      second = third;
    }
  }
  const smoothRow = (counts: Float64Array, row: number, lower: Float64Array, strength: number): Float64Array => {
    const rowCounts = counts.subarray(row * size, (row + 1) * size);
    const total = rowCounts.reduce((sum, count) => sum + count, strength);
    return rowCounts.map((count, i) => (count + strength * lower[i]) / total);
  };
  const base = smoothRow(unigrams, 0, new Float64Array(size).fill(1 / size), 1);
  const gains = new Int8Array(size ** 3);
  for (let second = 1; second < size; second++) {
    const afterOne = smoothRow(bigrams, second, base, SMOOTHING.bigram);
    for (let first = 0; first < size; first++) {
      const afterTwo = smoothRow(trigrams, first * size + second, afterOne, SMOOTHING.trigram);
      for (let third = 1; third < size; third++) {
        // The classification is noisy, so no class gets a probability of zero.
        const gain = Math.log(0.03 + (0.97 * afterTwo[third]) / base[third]) / CLASS_GAIN_STEP;
        gains[(first * size + second) * size + third] = Math.min(127, Math.round(gain));
      }
    }
  }
  return gains;
}

export function trainWordClasses(corpus: Corpus, data: TrainingData): Omit<NgramTables, 'ngrams'> {
  const keys = getUnitKeys(corpus, data);
  const counts = new Counter();
  for (const { ids } of corpus.texts) for (const id of ids) counts.add(keys[id]);
  const units = new Map([...counts].sort((a, b) => b[1] - a[1]).map(([key], unit) => [key, unit]));
  const unitByType = Int32Array.from(keys, (key) => units.get(key) ?? 0);
  const bigrams = new NgramCounter(2);
  for (const { ids } of corpus.texts) {
    for (const id of ids) {
      if (id === START_ID) bigrams.startSequence(unitByType[id]);
      else bigrams.addSymbol(unitByType[id], 1);
    }
  }
  const classCount = data.settings.classes;
  const classByUnit = runExchangeAlgorithm(bigrams, units.size, classCount - 1).map((wordClass) => wordClass + 1);
  const classes = createSlots(units.size);
  for (const [key, unit] of units) insertNode(classes, ROOT, hashText(key), classByUnit[unit]);
  const classByType = Uint8Array.from(unitByType, (unit) => classByUnit[unit]);
  return { classes, classCount, classGains: computeClassGains(corpus, classByType, classCount) };
}
