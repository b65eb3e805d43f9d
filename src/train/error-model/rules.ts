// Brill and Moore's multi-character edits: each run of operations, with up to one character of context on each side.
import type { ErrorModel } from '../../engine/error-model/error-model.ts';
import type { ErrorTables } from '../../model/tables.ts';
import { Counter } from '../counter.ts';
import type { AlignedPair } from './align.ts';
import { OPERATION_LENGTHS } from './align.ts';

const MAX_RULE_LENGTH = 4;
const MIN_WORD_COUNT = 3;
const MAX_RULE_COUNT = 700;
/** A rule is kept only if it costs this much less than its single edits. */
const MIN_GAIN = 0.8;

function extractRules({ typed, intended, operations }: AlignedPair): Set<string> {
  const rules = new Set<string>();
  operations.forEach((first, i) => {
    for (const last of operations.slice(i)) {
      const [intendedEnd, typedEnd] = [
        last.intendedOffset + OPERATION_LENGTHS[last.kind][0],
        last.typedOffset + OPERATION_LENGTHS[last.kind][1],
      ];
      for (const [before, after] of [
        [0, 0],
        [0, 1],
        [1, 0],
        [1, 1],
      ]) {
        if (
          before > Math.min(first.intendedOffset, first.typedOffset) ||
          intendedEnd + after > intended.length ||
          typedEnd + after > typed.length
        )
          continue;
        const sides = [
          typed.slice(first.typedOffset - before, typedEnd + after),
          intended.slice(first.intendedOffset - before, intendedEnd + after),
        ];
        if (sides.every(({ length }) => length > 0 && length <= MAX_RULE_LENGTH) && sides.join('').length > 2)
          rules.add(sides.join(' '));
      }
    }
  });
  return rules;
}

export function learnRules(
  alignedPairs: AlignedPair[],
  singleEditModel: ErrorModel,
  keyboardWeight: number,
): ErrorTables['rules'] {
  const [ruleCounts, substringCounts] = [new Counter(), new Counter()];
  for (const pair of alignedPairs) {
    for (const rule of extractRules(pair)) ruleCounts.add(rule);
    for (let length = 1; length <= MAX_RULE_LENGTH; length++) {
      for (let offset = 0; offset + length <= pair.intended.length; offset++)
        substringCounts.add(pair.intended.slice(offset, offset + length));
    }
  }
  return [...ruleCounts]
    .filter(([, count]) => count >= MIN_WORD_COUNT)
    .map(([rule, count]) => {
      const [typed, intended] = rule.split(' ');
      const cost = -Math.log(((1 - keyboardWeight) * (count - 1)) / (substringCounts.getCount(intended) + 15));
      // The padding excludes the position costs of a word's first and last characters.
      const gain =
        singleEditModel.computeDistance(singleEditModel.prepareWord(`  ${typed}  `), `  ${intended}  `) - cost;
      return { typed, intended, cost, gain, count };
    })
    .filter(({ gain, cost }) => gain > MIN_GAIN && cost < Infinity)
    .sort((a, b) => b.gain * b.count - a.gain * a.count)
    .slice(0, MAX_RULE_COUNT)
    .map(({ typed, intended, cost }) => [typed, intended, +cost.toFixed(1)]);
}

const CONFUSED_SPELLING_COST = 2.8;

/** Returns a rule for each ordered pair of spellings in each set. */
export function createRulesFromSets(sets: string[][]): ErrorTables['rules'] {
  return sets.flatMap((set) =>
    set.flatMap((typed) =>
      set
        .filter((intended) => intended !== typed)
        .map((intended): ErrorTables['rules'][number] => [typed, intended, CONFUSED_SPELLING_COST]),
    ),
  );
}
