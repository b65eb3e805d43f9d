// Fine-tunes the rankers on the real errors of the calibration sets, and fits the thresholds by cross-validation.
import { createRanking, type Ranking } from '../../engine/ranking/ranking.ts';
import type { LanguageResources } from '../../engine/resources.ts';
import type { RankerTables, RankingTables } from '../../model/tables.ts';
import { Random } from '../random.ts';
import type { CalibrationSet, LabelledExample, Settings } from '../training-data.ts';
import { collectExamples, type RankerExample, relabelAsReal } from './examples.ts';
import { fitRanker } from './fit.ts';
import { collectPredictions, mergePredictionSets } from './predictions.ts';
import { NO_THRESHOLDS, type PretrainedRanker, type PretrainedRankers, pickSingleWord } from './pretrain.ts';
import { fitThresholds, type MeasuredSet } from './thresholds.ts';

export interface CalibratedRanking {
  ranking: RankingTables;
  /** Each example was decoded with a ranker that was not fitted on it. */
  crossValidated: (MeasuredSet & Pick<CalibrationSet, 'file'>)[];
}

const FOLD_COUNT = 4;
/** Consecutive lines share their author and their words, so folds consist of runs of this length. */
const RUN_LENGTH = 10;
const DEFAULT_REAL_WEIGHT = 10;
const TRAINING_SET_WEIGHT = 4;
const SCHEDULE = { epochCount: 6, learningRate: 0.004 };

function getFold(index: number): number {
  return Math.floor(index / RUN_LENGTH) % FOLD_COUNT;
}

/** Returns, by fold, the examples of the last pass of `ranking`. */
function collectRealExamples(
  resources: LanguageResources,
  ranking: Ranking,
  sets: readonly CalibrationSet[],
  realWeight: number,
  random: Random,
): RankerExample[][] {
  const folds: RankerExample[][] = Array.from({ length: FOLD_COUNT }, () => []);
  for (const { examples, weight } of sets.filter((set) => set.weight > 0)) {
    for (const [index, example] of examples.entries()) {
      // Isolated pairs are all errors, so correct words are added alone too.
      const singleWords: LabelledExample[] =
        example.cased && example.edits.length === 0 ? [{ text: pickSingleWord(example.text, random), edits: [] }] : [];
      for (const text of [example, ...singleWords]) {
        folds[getFold(index)].push(
          ...collectExamples(resources, ranking, { example: text, weight: realWeight * weight, isSynthetic: false }),
        );
      }
    }
  }
  return folds;
}

/** Returns the pretraining examples that fine-tuning keeps, so that the rarer kinds of error are not forgotten. */
function selectRehearsalExamples(examples: readonly RankerExample[], syntheticWeight: number): RankerExample[] {
  return examples.flatMap((example, index) => {
    if (!example.isSynthetic) return { ...example, weight: TRAINING_SET_WEIGHT * example.weight };
    if (index % 2 === 0) return example;
    return index % 4 === 1 && syntheticWeight > 0 ? relabelAsReal(example, syntheticWeight) : [];
  });
}

export function calibrateRanking(
  resources: LanguageResources,
  { firstPass, secondPass }: PretrainedRankers,
  sets: readonly CalibrationSet[],
  { syntheticWeight = 0, realWeight = DEFAULT_REAL_WEIGHT }: Settings,
): CalibratedRanking {
  const random = new Random(7);
  // Returns a ranker that was fitted without each fold, and then one that was fitted on all of them.
  const fineTunePass = (pretrained: PretrainedRanker, passes: Omit<RankingTables, 'thresholds'>): RankerTables[] => {
    const ranking = createRanking({ ...passes, thresholds: NO_THRESHOLDS });
    const folds = collectRealExamples(resources, ranking, sets, realWeight, random);
    const rehearsed = selectRehearsalExamples(pretrained.examples, syntheticWeight);
    return Array.from({ length: FOLD_COUNT + 1 }, (_, excludedFold) => {
      const examples = [rehearsed, ...folds.filter((_, fold) => fold !== excludedFold)].flat();
      return fitRanker(pretrained.tables, examples, SCHEDULE, random);
    });
  };
  const firstPasses = fineTunePass(firstPass, { firstPass: firstPass.tables });
  const secondPasses =
    secondPass && fineTunePass(secondPass, { firstPass: firstPass.tables, secondPass: secondPass.tables });
  const rankings = firstPasses.map((tables, index) => ({
    firstPass: tables,
    secondPass: secondPasses?.[index],
    thresholds: NO_THRESHOLDS,
  }));
  const foldRankings = rankings.slice(0, FOLD_COUNT).map(createRanking);
  const crossValidated = sets.map((set) => {
    const folds = foldRankings.map((ranking, fold) =>
      collectPredictions(
        resources,
        ranking,
        set.examples.filter((_, index) => getFold(index) === fold),
      ),
    );
    return { ...set, ...mergePredictionSets(folds) };
  });
  return { ranking: { ...rankings[FOLD_COUNT], thresholds: fitThresholds(crossValidated) }, crossValidated };
}
