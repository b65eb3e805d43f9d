// Chooses the ranking of a model: its own, or the default ranker with a threshold calibrated on the model's sample.
import { memoizeByObject } from '../text/memoize.ts';
import { tokeniseText } from '../text/tokenised-text.ts';
import { filterWords } from '../text/tokens.ts';
import { findSpellingIssues } from './check-sentence.ts';
import { createDecoderContext } from './lattice/decoder-context.ts';
import {
  createDefaultRanking,
  createRanking,
  DEFAULT_RANKER_VERSION,
  isSupportedRanking,
  type Ranking,
} from './ranking/ranking.ts';
import type { LanguageResources } from './resources.ts';

/** The fraction of the sample's words that may be flagged. */
const FALSE_POSITIVE_RATE = 0.005;
/** A small sample gives a noisy quantile, so the threshold stays within this range of the default one. */
const THRESHOLD_RANGE = { below: 1, above: 4 };

function withThreshold(ranking: Ranking, threshold: number): Ranking {
  return { ...ranking, thresholds: { ...ranking.thresholds, detection: { default: threshold } } };
}

/** Returns the default ranker's detection threshold that flags `FALSE_POSITIVE_RATE` of `sample`, one text a line. */
export function calibrateThreshold(resources: LanguageResources, sample: string): number {
  const defaults = createDefaultRanking();
  const minThreshold = defaults.thresholds.detection.default - THRESHOLD_RANGE.below;
  const ranking = withThreshold(defaults, minThreshold);
  const scores: number[] = [];
  let wordCount = 0;
  for (const text of sample.split('\n')) {
    const field = tokeniseText(text);
    const context = createDecoderContext(resources, field, tokeniseText(''));
    for (const tokens of field.sentences) {
      wordCount += filterWords(tokens).length;
      const issues = findSpellingIssues({ text, tokens, context, previousTokens: undefined }, ranking, 'balanced');
      scores.push(...issues.map((issue) => issue.scores?.detectionScore ?? minThreshold));
    }
  }
  const threshold = scores.sort((a, b) => b - a)[Math.floor(FALSE_POSITIVE_RATE * wordCount)] ?? minThreshold;
  return Math.min(threshold, defaults.thresholds.detection.default + THRESHOLD_RANGE.above);
}

export const getRanking: (resources: LanguageResources) => Ranking = memoizeByObject((resources) => {
  const { ranking, calibration } = resources.body;
  if (ranking && isSupportedRanking(ranking)) return createRanking(ranking);
  if (!calibration) return createDefaultRanking();
  const isCurrent = calibration.rankerVersion === DEFAULT_RANKER_VERSION;
  return withThreshold(
    createDefaultRanking(),
    isCurrent ? calibration.threshold : calibrateThreshold(resources, calibration.sample),
  );
});
