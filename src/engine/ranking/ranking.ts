import DEFAULT from '../../model/fitted/default-ranker.json' with { type: 'json' };
import type { RankerTables, RankingTables, Thresholds } from '../../model/tables.ts';
import { isSupportedRanker, Ranker } from './ranker.ts';

export interface Ranking {
  firstPass: Ranker;
  secondPass?: Ranker;
  thresholds: Thresholds;
}

/** Changes whenever the default ranker is refitted. */
export const DEFAULT_RANKER_VERSION: number = DEFAULT.version;

export function createRanking({ firstPass, secondPass, thresholds }: RankingTables): Ranking {
  return { firstPass: new Ranker(firstPass), secondPass: secondPass && new Ranker(secondPass), thresholds };
}

export function isSupportedRanking({ firstPass, secondPass = firstPass }: RankingTables): boolean {
  return isSupportedRanker(firstPass) && isSupportedRanker(secondPass);
}

/** The ranking of every language pack. It is fitted on several languages, and ships with the engine. */
export function createDefaultRanking(): Ranking {
  const firstPass: RankerTables = {
    tokenFeatures: DEFAULT.tokenFeatures,
    candidateFeatures: DEFAULT.candidateFeatures,
    hiddenWeights: Float32Array.from(DEFAULT.hiddenWeights),
    outputWeights: Float32Array.from(DEFAULT.outputWeights),
    linearWeights: Float32Array.from(DEFAULT.linearWeights),
  };
  return createRanking({ firstPass, thresholds: DEFAULT.thresholds });
}
