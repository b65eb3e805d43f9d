import { insertSorted } from '../../text/sorted-array.ts';
import { type Hypothesis, isSingleWord, type LatticePosition } from '../lattice/lattice.ts';
import { extractFeatures, type PositionFeatures } from './feature-extractor.ts';
import type { TokenInput } from './feature-inputs.ts';
import type { Ranker } from './ranker.ts';

export interface RankedHypothesis {
  hypothesis: Hypothesis;
  /** Log-odds against the typed word. */
  score: number;
  probability: number;
}

/** The ranker's output for one position. */
export interface RankingResult {
  position: LatticePosition;
  /** The position's alternatives, best first. */
  ranked: RankedHypothesis[];
  originalProbability: number;
  /** For a non-word, the log-odds of any error. A valid word is worth flagging only with its fix, so for it, those of the best fix. */
  detectionScore: number;
  /** The lattice's posterior cost of the typed word. */
  latticeCost: number;
  features: PositionFeatures;
  isRescored: boolean;
}

function compareRanked(first: RankedHypothesis, second: RankedHypothesis): number {
  return second.score - first.score;
}

export function rankPosition(input: TokenInput, ranker: Ranker): RankingResult {
  const { position, isValid, neural } = input;
  const features = extractFeatures(input);
  const scores = ranker.scoreHypotheses(features);
  const originalOdds = position.forcedErrorKind === 'variety' ? 0 : 1;
  let errorOdds = 0;
  for (const score of scores) errorOdds += Math.exp(score);
  const totalOdds = originalOdds + errorOdds;
  const ranked: RankedHypothesis[] = [];
  for (let index = 0; index < position.alternatives.length; index++) {
    const score = scores[index];
    insertSorted(
      ranked,
      { hypothesis: position.alternatives[index], score, probability: Math.exp(score) / totalOdds },
      compareRanked,
    );
  }
  const bestProbability = ranked[0]?.probability ?? 0;
  const detectionScore = Math.log(isValid ? bestProbability / (1 - bestProbability) : errorOdds);
  return {
    position,
    ranked,
    originalProbability: originalOdds / totalOdds,
    detectionScore,
    latticeCost: input.originalCost,
    features,
    isRescored: neural !== undefined,
  };
}

/** Returns the best hypothesis if it is one word and more probable than the typed word. */
export function findProbableCorrection({ ranked, originalProbability }: RankingResult): Hypothesis | undefined {
  const [best] = ranked;
  return best && best.probability > originalProbability && isSingleWord(best.hypothesis) ? best.hypothesis : undefined;
}
