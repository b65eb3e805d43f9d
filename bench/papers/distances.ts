// MTSpell's distances between a misspelling and a word.

import { Counter } from '../../src/train/counter.ts';
import { alignStrings } from '../../src/train/error-model/align.ts';
import type { ErrorPair } from '../../src/train/training-data.ts';

/** The cost of one edit. `typed` is '' for a deletion and `intended` for an insertion; `position` is from 0 to 1. */
export type EditCost = (typed: string, intended: string, position: number) => number;

const KERNEL_WIDTH = 0.1;
const BIN_COUNT = 20;
const SMOOTHING = 0.5;
const SOUNDEX_GROUPS = ['bfpv', 'cgjkqsxz', 'dt', 'l', 'mn', 'r'];

export function computeEditDistance(typed: string, intended: string, cost: EditCost): number {
  let row = [0];
  for (let column = 0; column < intended.length; column++) row.push(row[column] + cost('', intended[column], 0));
  for (let offset = 0; offset < typed.length; offset++) {
    const insertionCost = cost(typed[offset], '', offset / typed.length);
    const next = [row[0] + insertionCost];
    for (let column = 0; column < intended.length; column++) {
      const substitutionCost =
        row[column] +
        (typed[offset] === intended[column] ? 0 : cost(typed[offset], intended[column], offset / typed.length));
      next.push(
        Math.min(
          substitutionCost,
          row[column + 1] + insertionCost,
          next[column] + cost('', intended[column], (offset + 1) / typed.length),
        ),
      );
    }
    row = next;
  }
  return row[intended.length];
}

export const getUnitCost: EditCost = () => 1;

/** A transposition counts as two substitutions, as in MTSpell. */
function listEdits(pairs: ErrorPair[]): Parameters<EditCost>[] {
  return pairs.flatMap(([typed, intended]) =>
    alignStrings(typed, intended).flatMap(({ kind, typedOffset, intendedOffset }) =>
      (kind === 'transposition' ? [0, 1] : [0]).map(
        (i): Parameters<EditCost> => [
          kind === 'deletion' ? '' : typed[typedOffset + i],
          kind === 'insertion' ? '' : intended[intendedOffset + i],
          (typedOffset + i) / typed.length,
        ],
      ),
    ),
  );
}

/** Scales a cost so that the edits seen in training cost 1 on average. */
function scaleCost(edits: Parameters<EditCost>[], cost: EditCost): EditCost {
  const mean = edits.reduce((sum, edit) => sum + cost(...edit), 0) / edits.length;
  return (typed, intended, position) => cost(typed, intended, position) / mean;
}

/** The cost is -ln P(edit | intended character). */
export function fitCharacterCost(pairs: ErrorPair[]): EditCost {
  const edits = listEdits(pairs);
  const counts = new Counter();
  for (const [typed, intended] of edits) counts.add(`${typed}>${intended}`);
  for (const letter of pairs.map(([, intended]) => intended).join('')) for (const key of [letter, '']) counts.add(key);
  return scaleCost(edits, (typed, intended) =>
    Math.log((counts.getCount(intended) + 1) / (counts.getCount(`${typed}>${intended}`) + SMOOTHING)),
  );
}

/** The cost is -ln P(operation, position), with the counts smoothed by a Gaussian kernel. */
export function fitPositionCost(pairs: ErrorPair[]): EditCost {
  const edits = listEdits(pairs);
  const getOperationIndex = (typed: string, intended: string): number => (typed === '' ? 0 : intended === '' ? 1 : 2);
  const density = [0, 1, 2].map(() => new Array<number>(BIN_COUNT + 1).fill(SMOOTHING));
  for (const [typed, intended, position] of edits) {
    const row = density[getOperationIndex(typed, intended)];
    for (let index = 0; index <= BIN_COUNT; index++)
      row[index] += Math.exp(-(((index / BIN_COUNT - position) / KERNEL_WIDTH) ** 2) / 2);
  }
  const total = density.flat().reduce((sum, count) => sum + count);
  return scaleCost(edits, (typed, intended, position) =>
    Math.log(total / density[getOperationIndex(typed, intended)][Math.round(position * BIN_COUNT)]),
  );
}

export function encodeSoundex(word: string): string {
  const letters = word[0] + word.slice(1).replace(/[hw']/g, '');
  const digits = [...letters].map((letter) => SOUNDEX_GROUPS.findIndex((group) => group.includes(letter)) + 1).join('');
  return `${word[0]}${digits
    .replace(/(.)\1+/g, '$1')
    .slice(1)
    .replaceAll('0', '')}000`.slice(0, 4);
}
