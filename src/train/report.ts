import type { Thresholds } from '../model/tables.ts';
import { countOutcomes, type PredictionSet } from './ranker/predictions.ts';

/** Percentages of errors, and rates in 1000 words. NaN where a set has no errors or no `sure` issue. */
export interface SetFigures {
  found: number;
  fixed: number;
  fixAll: number;
  fixAllRight: number;
  falseAlarms: number;
  damage: number;
}

export function computeFigures(
  { predictions, errorCount, wordCount }: PredictionSet,
  thresholds: Thresholds,
): SetFigures {
  const { found, fixed, falsePositive, sureFixed, sureWrong, sureFalsePositive } = countOutcomes(
    predictions,
    thresholds,
  );
  return {
    found: (100 * found) / errorCount,
    fixed: (100 * fixed) / errorCount,
    fixAll: (100 * sureFixed) / errorCount,
    fixAllRight: errorCount > 0 ? (100 * sureFixed) / (sureFixed + sureWrong) : Number.NaN,
    falseAlarms: (1000 * falsePositive) / wordCount,
    damage: (1000 * sureFalsePositive) / wordCount,
  };
}

/** Returns a Markdown table with a row for each set. */
export function formatFigures(rows: readonly [name: string, figures: SetFigures][]): string {
  const formatNumber = (value: number, digitCount: number): string =>
    Number.isNaN(value) ? '' : value.toFixed(digitCount);
  const lines = rows.map(([name, { found, fixed, fixAll, fixAllRight, falseAlarms, damage }]) => [
    name,
    ...[found, fixed, fixAll, fixAllRight].map((value) => formatNumber(value, 1)),
    ...[falseAlarms, damage].map((value) => formatNumber(value, 2)),
  ]);
  const header = ['set', 'found %', 'fixed %', 'Fix all %', 'of it right %', 'false alarms /1000', 'damage /1000'];
  return [header, header.map(() => '---'), ...lines].map((cells) => `| ${cells.join(' | ')} |\n`).join('');
}
