// Learns the cost of each edit from real misspellings, by character, preceding character and position in the word.
import { ErrorModel } from '../../engine/error-model/error-model.ts';
import { Alphabet } from '../../engine/lexicon/alphabet.ts';
import type { Descriptor } from '../../languages/descriptor.ts';
import { END } from '../../model/automaton-format.ts';
import type { ErrorTables } from '../../model/tables.ts';
import type { Corpus } from '../corpus.ts';
import { Counter } from '../counter.ts';
import type { ErrorPair, Settings, TrainingData } from '../training-data.ts';
import { type AlignedPair, alignStrings, type EditOperation } from './align.ts';
import { createRulesFromSets, learnRules } from './rules.ts';

const POSITION_BIN_COUNT = 6;
/** Pseudo-counts for smoothing the rate after one character towards the rate after any. */
const SMOOTHING = 40;
/** With this many pairs the learned edits get half of their configured weight. */
const HALF_WEIGHT_PAIR_COUNT = 300;

function alignPairs(pairs: ErrorPair[], alphabet: Alphabet, { fallbackCharacters }: Descriptor): AlignedPair[] {
  const counts = new Counter();
  for (const [typed, intended] of pairs) if (alphabet.coversText(typed + intended)) counts.add(`${typed} ${intended}`);
  return [...counts]
    .map(([key, count]) => {
      const [typed, intended] = key.split(' ');
      const isFallback = ({ kind, intendedOffset, typedOffset }: EditOperation): boolean =>
        (kind === 'substitution' || kind === 'deletion') &&
        !!fallbackCharacters[intended[intendedOffset]]?.includes(kind === 'deletion' ? '' : typed[typedOffset]);
      return {
        typed,
        intended,
        weight: Math.sqrt(count),
        operations: alignStrings(typed, intended).filter((operation) => !isFallback(operation)),
      };
    })
    .filter(
      ({ operations, intended }) =>
        operations.length > 0 && operations.length <= Math.min(4, intended.length / 2 + 0.5),
    );
}

export function computeCharacterFrequencies({ types }: Corpus, descriptor: Descriptor): Float32Array {
  const alphabet = new Alphabet(descriptor);
  const counts = new Float64Array(alphabet.labelCount);
  for (const { key, isWord, weightedCount } of types)
    if (isWord && alphabet.coversText(key))
      for (const label of alphabet.encodeText(key)) counts[label] += weightedCount;
  const total = counts.reduce((sum, count) => sum + count, 1);
  return Float32Array.from(counts, (count) => count / total);
}

function computePositionCosts(alignedPairs: AlignedPair[], keyboardWeight: number): Float32Array {
  const [operations, characters] = [new Counter<number>(), new Counter<number>()];
  let [totalOperationCount, totalCharacterCount] = [1, 1];
  for (const { typed, weight, operations: pairOperations } of alignedPairs) {
    const getBin = (offset: number): number =>
      Math.min(POSITION_BIN_COUNT - 1, Math.ceil((offset * (POSITION_BIN_COUNT - 1)) / Math.max(1, typed.length - 1)));
    for (let offset = 0; offset < typed.length; offset++) characters.add(getBin(offset), weight);
    for (const { typedOffset } of pairOperations) operations.add(getBin(typedOffset), weight);
    totalOperationCount += weight * pairOperations.length;
    totalCharacterCount += weight * typed.length;
  }
  return Float32Array.from({ length: POSITION_BIN_COUNT }, (_, bin) => {
    const ratio =
      (operations.getCount(bin) + 10) / ((characters.getCount(bin) * totalOperationCount) / totalCharacterCount + 10);
    return -Math.log(keyboardWeight + (1 - keyboardWeight) * ratio);
  });
}

export function trainErrorModel(
  pairs: ErrorPair[],
  {
    descriptor,
    settings,
    confusedSpellings,
  }: Pick<TrainingData, 'descriptor' | 'confusedSpellings'> & { settings: Pick<Settings, 'keyboardShare'> },
  characterFrequencies: Float32Array,
): ErrorTables {
  const alphabet = new Alphabet(descriptor);
  const { labelCount } = alphabet;
  const alignedPairs = alignPairs(pairs, alphabet, descriptor);
  const [substitution, deletion, insertion, transposition, bigrams] = [0, 1, 2, 3, 4].map(
    () => new Float32Array(labelCount * labelCount),
  );
  const characters = new Float32Array(labelCount);
  for (const { typed, intended, weight, operations } of alignedPairs) {
    const getLabelAt = (text: string, i: number): number => (i < 0 ? END : alphabet.getLabel(text, i));
    characters[END] += weight;
    for (let i = 0; i < intended.length; i++) {
      characters[getLabelAt(intended, i)] += weight;
      bigrams[getLabelAt(intended, i - 1) * labelCount + getLabelAt(intended, i)] += weight;
    }
    for (const { kind, intendedOffset: intendedIndex, typedOffset: typedIndex } of operations) {
      if (kind === 'substitution')
        substitution[getLabelAt(intended, intendedIndex) * labelCount + getLabelAt(typed, typedIndex)] += weight;
      else if (kind === 'deletion')
        deletion[getLabelAt(intended, intendedIndex - 1) * labelCount + getLabelAt(intended, intendedIndex)] += weight;
      else if (kind === 'insertion')
        insertion[getLabelAt(typed, typedIndex - 1) * labelCount + getLabelAt(typed, typedIndex)] += weight;
      else
        transposition[getLabelAt(intended, intendedIndex) * labelCount + getLabelAt(intended, intendedIndex + 1)] +=
          weight;
    }
  }
  const totalCharacterCount = characters.reduce((sum, count) => sum + count, 1);
  const sumColumn = (table: Float32Array, second: number): number =>
    characters.reduce((sum, _, first) => sum + (first === second ? 0 : table[first * labelCount + second]), 0);
  const computeRates = (
    table: Float32Array,
    getOpportunityCount: (cell: number) => number,
    prior: (second: number) => number,
  ): Float32Array => {
    const priors = characters.map((_, second) => prior(second));
    return table.map(
      (count, cell) => (count + SMOOTHING * priors[cell % labelCount]) / (getOpportunityCount(cell) + SMOOTHING),
    );
  };
  const countFirst = (cell: number): number => characters[Math.floor(cell / labelCount)];
  const countBoth = (cell: number): number => bigrams[cell];
  const keyboardWeight =
    1 - ((1 - settings.keyboardShare) * alignedPairs.length) / (alignedPairs.length + HALF_WEIGHT_PAIR_COUNT);
  const tables: ErrorTables = {
    substitution: computeRates(
      substitution,
      countFirst,
      (typed) => sumColumn(substitution, typed) / totalCharacterCount,
    ),
    deletion: computeRates(
      deletion,
      countBoth,
      (character) => sumColumn(deletion, character) / (characters[character] + SMOOTHING),
    ),
    insertion: computeRates(
      insertion,
      countFirst,
      (character) => sumColumn(insertion, character) / totalCharacterCount,
    ),
    transposition: computeRates(
      transposition,
      countBoth,
      (character) => sumColumn(transposition, character) / (characters[character] + SMOOTHING),
    ),
    characterFrequencies,
    keyboardWeight,
    positionCosts: computePositionCosts(alignedPairs, keyboardWeight),
    rules: [],
  };
  return {
    ...tables,
    rules: [
      ...learnRules(alignedPairs, new ErrorModel(tables, descriptor, alphabet), keyboardWeight),
      ...createRulesFromSets(confusedSpellings),
    ],
  };
}
