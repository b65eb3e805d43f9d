// Single-character edit costs: the learned tables, interpolated with a model of the keyboard.
import type { KeyPosition } from '../../languages/keyboard.ts';
import { COST_STEP, FIRST_CHARACTER } from '../../model/automaton-format.ts';
import type { ErrorTables } from '../../model/tables.ts';
import type { Alphabet } from '../lexicon/alphabet.ts';
import { computeKeyAdjacency } from './key-adjacency.ts';

/** In units of `COST_STEP`, so that they add to the automaton's edge costs as small integers. */
export interface EditCosts {
  /** [typed × labelCount + intended] */
  substitution: Int16Array;
  /** [preceding × labelCount + deleted] */
  deletion: Int16Array;
  /** [first intended × labelCount + second intended] */
  transposition: Int16Array;
  /** [preceding × labelCount + inserted] */
  insertionAfter: Int16Array;
  /** [following × labelCount + inserted] */
  insertionBefore: Int16Array;
}

/** The quantised cost of an impossible edit. */
export const IMPOSSIBLE = 10_000;
/** The probability of each edit at one character of a mistyped word. */
const EDIT_RATE = { substitution: 0.035, deletion: 0.04, insertion: 0.03, transposition: 0.025 };
const ADJACENT_KEY_FRACTION = 0.6;
const DOUBLING_FRACTION = 0.25;
const MIN_CHARACTER_FREQUENCY = 0.002;

export function quantiseCost(cost: number): number {
  return Math.min(IMPOSSIBLE, Math.round(cost / COST_STEP)) | 0;
}

/** Returns the lowest cost in each row of a table of `EditCosts`, among the columns of characters. */
export function findRowMinima(table: Int16Array, labelCount: number): Int16Array {
  return Int16Array.from({ length: labelCount }, (_, row) =>
    Math.min(...table.subarray(row * labelCount + FIRST_CHARACTER, (row + 1) * labelCount)),
  );
}

export function computeEditCosts(
  tables: ErrorTables,
  alphabet: Alphabet,
  keyPositions: Map<string, KeyPosition>,
): EditCosts {
  const { labelCount } = alphabet;
  const { keyboardWeight, characterFrequencies } = tables;
  const adjacency = computeKeyAdjacency(alphabet, keyPositions, characterFrequencies);
  const createTable = (): Int16Array => new Int16Array(labelCount ** 2);
  const costs = {
    substitution: createTable(),
    deletion: createTable(),
    transposition: createTable(),
    insertionAfter: createTable(),
    insertionBefore: createTable(),
  };
  const interpolate = (learned: number, geometric: number): number =>
    quantiseCost(-Math.log((1 - keyboardWeight) * learned + keyboardWeight * geometric));
  for (let first = 0; first < labelCount; first++) {
    for (let second = 0; second < labelCount; second++) {
      const cell = first * labelCount + second;
      const miss =
        ADJACENT_KEY_FRACTION * adjacency[cell] +
        (1 - ADJACENT_KEY_FRACTION) * Math.max(characterFrequencies[second], MIN_CHARACTER_FREQUENCY);
      const extraKey = EDIT_RATE.insertion * (first === second ? DOUBLING_FRACTION : (1 - DOUBLING_FRACTION) * miss);
      costs.substitution[second * labelCount + first] = interpolate(
        tables.substitution[cell],
        EDIT_RATE.substitution * miss,
      );
      costs.deletion[cell] = interpolate(tables.deletion[cell], EDIT_RATE.deletion);
      costs.transposition[cell] = interpolate(tables.transposition[cell], EDIT_RATE.transposition);
      costs.insertionAfter[cell] = interpolate(tables.insertion[cell], extraKey);
      costs.insertionBefore[cell] = interpolate(0, extraKey);
    }
  }
  return costs;
}
