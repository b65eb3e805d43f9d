// Searches for the thresholds of each error kind that do best within the calibration sets' constraints.
import { ERROR_KINDS } from '../../engine/ranking/error-kind.ts';
import type { ByErrorKind, Thresholds } from '../../model/tables.ts';
import { Random } from '../random.ts';
import type { CalibrationSet } from '../training-data.ts';
import { countOutcomes, MIN_DETECTION_THRESHOLD, type OutcomeCounts, type PredictionSet } from './predictions.ts';

export type MeasuredSet = PredictionSet &
  Pick<CalibrationSet, 'falseAlarms' | 'damage' | 'fixed' | 'found' | 'sureFixed' | 'sureRight'>;

interface SearchProblem {
  minThreshold: number;
  /** Returns the full thresholds in which every kind has `value` for the quantity being searched. */
  createThresholds: (value: number) => Thresholds;
  isFeasible: (counts: OutcomeCounts, set: MeasuredSet) => boolean;
  /** Returns a set's contribution to the objective, in fractions of its errors. */
  computeUtility: (counts: OutcomeCounts, set: MeasuredSet) => number;
}

const GRID = { step: 0.1, size: 150 };
const SEARCH = { trialCount: 20_000, maxStepCount: 25 };
/** The objective's penalty for a kind's threshold being one nat from the common one. It limits overfitting. */
const DEVIATION_PENALTY = 0.002;
/** The weight of each error by which a set falls short of its own target. */
const SHORTFALL_WEIGHT = 4;
/** The value of finding an error, and the cost of a false positive in 1000 words, relative to fixing all errors. */
const UTILITY = { found: 0.4, falsePositiveRate: 0.004 };
/** The cost of a wrong `sure` issue, in right ones. */
const WRONG_SURE_COST = 12;
/** A set with fewer errors has proportionally less weight in the search for the `sure` thresholds. */
const MIN_SET_SIZE = 500;
const MIN_SURE_LOG_ODDS = 2;

function addCounts(total: OutcomeCounts, counts: OutcomeCounts): OutcomeCounts {
  return {
    found: total.found + counts.found,
    fixed: total.fixed + counts.fixed,
    falsePositive: total.falsePositive + counts.falsePositive,
    sureFixed: total.sureFixed + counts.sureFixed,
    sureWrong: total.sureWrong + counts.sureWrong,
    sureFalsePositive: total.sureFalsePositive + counts.sureFalsePositive,
  };
}

/** Finds the best feasible common threshold, then moves single kinds from it by random search. */
function searchThresholds(sets: readonly MeasuredSet[], problem: SearchProblem): ByErrorKind {
  const getValue = (level: number): number => +(problem.minThreshold + level * GRID.step).toFixed(1);
  const levels = Array.from({ length: GRID.size }, (_, level) => level);
  const tables = sets.map(({ predictions }) => {
    const byKind = Map.groupBy(predictions, ({ scores }) => scores?.errorKind);
    return {
      constant: countOutcomes(byKind.get(undefined) ?? [], problem.createThresholds(0)),
      byKind: ERROR_KINDS.map((kind) =>
        levels.map((level) => countOutcomes(byKind.get(kind) ?? [], problem.createThresholds(getValue(level)))),
      ),
    };
  });
  const labelledSetCount = sets.filter(({ errorCount }) => errorCount > 0).length || 1;
  const evaluate = (point: number[]): number => {
    let utility = 0;
    for (const [index, { constant, byKind }] of tables.entries()) {
      const counts = point.reduce((total, level, kind) => addCounts(total, byKind[kind][level]), constant);
      if (!problem.isFeasible(counts, sets[index])) return -Infinity;
      utility += problem.computeUtility(counts, sets[index]) / labelledSetCount;
    }
    return utility;
  };
  const commonUtilities = levels.map((level) => evaluate(ERROR_KINDS.map(() => level)));
  const commonLevel = commonUtilities.lastIndexOf(Math.max(...commonUtilities));
  const random = new Random(6);
  let best = { point: ERROR_KINDS.map(() => commonLevel), utility: commonUtilities[commonLevel] };
  for (let trial = 0; trial < SEARCH.trialCount; trial++) {
    const point = [...best.point];
    for (let move = random.nextInt(3); move >= 0; move--) {
      const kind = random.nextInt(point.length);
      const delta = Math.round(SEARCH.maxStepCount * random.nextFloat() * (2 * random.nextFloat() - 1));
      point[kind] = Math.max(0, Math.min(GRID.size - 1, point[kind] + delta));
    }
    const mean = point.reduce((sum, level) => sum + level, 0) / point.length;
    const utility =
      evaluate(point) - DEVIATION_PENALTY * point.reduce((sum, level) => sum + ((level - mean) * GRID.step) ** 2, 0);
    if (utility > best.utility) best = { point, utility };
  }
  return {
    default: getValue(commonLevel),
    ...Object.fromEntries(ERROR_KINDS.map((kind, index) => [kind, getValue(best.point[index])])),
  };
}

function computeDetectionUtility({ fixed, found, falsePositive }: OutcomeCounts, set: MeasuredSet): number {
  const penalty = set.falseAlarms < Infinity ? (UTILITY.falsePositiveRate * 1000 * falsePositive) / set.wordCount : 0;
  if (set.errorCount === 0) return -penalty;
  const shortfall =
    Math.max(0, set.fixed / 100 - fixed / set.errorCount) + Math.max(0, set.found / 100 - found / set.errorCount);
  return (fixed + UTILITY.found * found) / set.errorCount - SHORTFALL_WEIGHT * shortfall - penalty;
}

function computeSureUtility({ sureFixed, sureWrong, sureFalsePositive }: OutcomeCounts, set: MeasuredSet): number {
  // In a set with no limit on false positives, an apparent one is usually an unlabelled error.
  const wrongCount = sureWrong - (set.falseAlarms < Infinity ? 0 : sureFalsePositive);
  if (set.errorCount === 0) return 0;
  const shortfall = Math.max(0, set.sureFixed / 100 - sureFixed / set.errorCount);
  return (
    (sureFixed - WRONG_SURE_COST * wrongCount) / Math.max(set.errorCount, MIN_SET_SIZE) - SHORTFALL_WEIGHT * shortfall
  );
}

export function fitThresholds(sets: readonly MeasuredSet[]): Thresholds {
  const detection = searchThresholds(sets, {
    minThreshold: MIN_DETECTION_THRESHOLD,
    createThresholds: (value) => ({ detection: { default: value }, sure: { default: Infinity } }),
    isFeasible: ({ falsePositive }, { falseAlarms, wordCount }) => 1000 * falsePositive <= falseAlarms * wordCount,
    computeUtility: computeDetectionUtility,
  });
  const sure = searchThresholds(sets, {
    minThreshold: MIN_SURE_LOG_ODDS,
    createThresholds: (value) => ({ detection, sure: { default: value } }),
    isFeasible: ({ sureFixed, sureWrong, sureFalsePositive }, { damage, sureRight, wordCount }) =>
      1000 * sureFalsePositive <= damage * wordCount && 100 * sureFixed >= sureRight * (sureFixed + sureWrong),
    computeUtility: computeSureUtility,
  });
  return { detection, sure };
}
