// Runs a ranking over labelled text with the lowest thresholds, so that any higher ones can be evaluated afterwards.
import { checkSentence } from '../../engine/check-sentence.ts';
import { createDecoderContext } from '../../engine/lattice/decoder-context.ts';
import { getThreshold } from '../../engine/ranking/error-kind.ts';
import type { ScoredIssue } from '../../engine/ranking/issues.ts';
import type { Ranking } from '../../engine/ranking/ranking.ts';
import type { LanguageResources } from '../../engine/resources.ts';
import type { Thresholds } from '../../model/tables.ts';
import { foldWord } from '../../text/fold.ts';
import { spansOverlap } from '../../text/span.ts';
import { tokeniseText } from '../../text/tokenised-text.ts';
import type { LabelledExample } from '../training-data.ts';
import { getLabel, isCorrectFix } from './labels.ts';

export const MIN_DETECTION_THRESHOLD = -3;

export interface Prediction extends Pick<ScoredIssue, 'scores' | 'sure' | 'kind'> {
  /** The number of labelled errors that it covers, and that its first suggestion fixes. 0 found is a false positive. */
  foundCount: number;
  fixedCount: number;
}

export interface PredictionSet {
  predictions: Prediction[];
  errorCount: number;
  wordCount: number;
}

/** Counts of errors and of false positives. `sure…` counts only the issues that Fix all applies. */
export type OutcomeCounts = Record<
  'found' | 'fixed' | 'falsePositive' | 'sureFixed' | 'sureWrong' | 'sureFalsePositive',
  number
>;

const NO_TEXT = tokeniseText('');

/** Counts the runs of non-space characters that contain a letter. */
export function countWords(text: string): number {
  return text.match(/\S*\p{L}\S*/gu)?.length ?? 0;
}

export function collectPredictions(
  resources: LanguageResources,
  ranking: Ranking,
  examples: readonly LabelledExample[],
): PredictionSet {
  const lenient = {
    ...ranking,
    thresholds: { detection: { default: MIN_DETECTION_THRESHOLD }, sure: { default: Infinity } },
  };
  const set: PredictionSet = { predictions: [], errorCount: 0, wordCount: 0 };
  for (const example of examples) {
    const { text, edits, cased } = example;
    const field = tokeniseText(text);
    const context = createDecoderContext(resources, field, NO_TEXT);
    set.errorCount += edits.length;
    set.wordCount += countWords(text);
    const issues = field.sentences.flatMap((tokens, index) =>
      checkSentence({ text, tokens, previousTokens: field.sentences[index - 1], context }, lenient, 'balanced'),
    );
    const found = new Set<unknown>();
    for (const issue of issues) {
      const [suggestion = ''] = issue.suggestions;
      const changesOnlyCase = foldWord(suggestion) === foldWord(text.slice(issue.start, issue.end));
      const covered = edits.filter((edit) => spansOverlap(edit, issue));
      // Of two issues on one error, only the first counts.
      if (
        getLabel(example, issue) === 'unlabelled' ||
        (changesOnlyCase && !cased) ||
        covered.some((edit) => found.has(edit))
      )
        continue;
      for (const edit of covered) found.add(edit);
      const fixedCount = isCorrectFix(example, issue, suggestion) ? covered.length : 0;
      set.predictions.push({
        kind: issue.kind,
        scores: issue.scores,
        sure: issue.sure,
        foundCount: covered.length,
        fixedCount,
      });
    }
  }
  return set;
}

export function mergePredictionSets(sets: readonly PredictionSet[]): PredictionSet {
  return {
    predictions: sets.flatMap(({ predictions }) => predictions),
    errorCount: sets.reduce((sum, { errorCount }) => sum + errorCount, 0),
    wordCount: sets.reduce((sum, { wordCount }) => sum + wordCount, 0),
  };
}

/** An `unknown` issue counts towards the errors found and fixed, and not as a false positive. */
export function countOutcomes(predictions: readonly Prediction[], { detection, sure }: Thresholds): OutcomeCounts {
  const counts = { found: 0, fixed: 0, falsePositive: 0, sureFixed: 0, sureWrong: 0, sureFalsePositive: 0 };
  for (const prediction of predictions) {
    const { scores, kind, foundCount, fixedCount } = prediction;
    const isFlagged = scores ? scores.detectionScore >= getThreshold(detection, scores.errorKind) : kind !== 'unknown';
    if (!isFlagged && scores && !scores.isUnknownWord) continue;
    counts.found += foundCount;
    counts.fixed += fixedCount;
    if (!isFlagged) continue;
    counts.falsePositive += +(foundCount === 0);
    if (!(scores ? scores.sureScore >= getThreshold(sure, scores.errorKind) : prediction.sure)) continue;
    counts.sureFixed += fixedCount;
    counts.sureWrong += +(fixedCount === 0);
    counts.sureFalsePositive += +(foundCount === 0);
  }
  return counts;
}
