import { calibrateThreshold, getRanking } from '../engine/calibration.ts';
import { DEFAULT_RANKER_VERSION } from '../engine/ranking/ranking.ts';
import { createResources } from '../engine/resources.ts';
import { packModel } from '../model/container.ts';
import type { ModelBody, ModelHeader } from '../model/tables.ts';
import { splitHeldOut } from './held-out.ts';
import { Random } from './random.ts';
import { calibrateRanking } from './ranker/calibrate.ts';
import { collectPredictions } from './ranker/predictions.ts';
import { createTextGroups, pretrainRankers } from './ranker/pretrain.ts';
import { SyntheticErrorGenerator } from './ranker/synthetic-errors.ts';
import { computeFigures, type SetFigures } from './report.ts';
import { countTables, TABLE_STAGE_COUNT } from './tables.ts';
import type { ProgressCallback, TrainingData } from './training-data.ts';

export const MAX_STAGE_COUNT: number = 2 * TABLE_STAGE_COUNT + 2;
/** The tables are counted again with the held-out lines only if those are more than this fraction. */
const MAX_NEGLIGIBLE_FRACTION = 0.03;
const MAX_SAMPLE_LENGTH = 40_000;
const DEFAULT_FALSE_ALARMS = 5;
/** A pack must fix this percentage of synthetic errors. The smallest allowed text of one language gives about 30. */
const MIN_PACK_FIXED = 20;

export interface TrainedModel {
  file: Uint8Array;
  /** Cross-validated, for each calibration set. */
  figures: [file: string, figures: SetFigures][];
}

export interface TrainedPack {
  file: Uint8Array;
  /** On held-out text: the percentage of synthetic errors fixed, and the issues in 1000 words as written. */
  expected: Pick<SetFigures, 'fixed' | 'falseAlarms'>;
}

/** Trains a model with a ranker of its own. With no calibration set, held-out text serves as one. */
export function trainModel(data: TrainingData, reportProgress: ProgressCallback): TrainedModel {
  const { remainder, heldOutLines } = splitHeldOut(data);
  const lineCount = data.texts.reduce((sum, { lines }) => sum + lines.length, 0);
  const isRecounted = data.calibrationSets.length > 0 && heldOutLines.length > MAX_NEGLIGIBLE_FRACTION * lineCount;
  const examples =
    data.calibrationSets.length > 0
      ? []
      : heldOutLines.splice(0, heldOutLines.length / 5).map((text) => ({ text, edits: [] }));
  const heldOutSet = {
    file: 'held-out text',
    examples,
    weight: 0,
    falseAlarms: DEFAULT_FALSE_ALARMS,
    damage: 0,
    fixed: 0,
    found: 0,
    sureFixed: 0,
    sureRight: 0,
  };
  const partialTables = countTables(
    isRecounted ? { ...remainder, buildDictionaryForms: undefined } : remainder,
    reportProgress,
  );
  reportProgress('fitting the ranker');
  const pretrained = pretrainRankers(createTextGroups(remainder, partialTables, heldOutLines));
  const { header, body } = isRecounted ? countTables(data, reportProgress) : partialTables;
  reportProgress('calibrating the ranker');
  const sets = data.calibrationSets.length > 0 ? data.calibrationSets : [heldOutSet];
  const { ranking, crossValidated } = calibrateRanking(
    createResources(data.descriptor, body),
    pretrained,
    sets,
    data.settings,
  );
  return {
    file: packModel(header, { ...body, ranking }),
    figures: crossValidated.map((set) => [set.file, computeFigures(set, ranking.thresholds)]),
  };
}

export function trainPack(data: TrainingData, reportProgress: ProgressCallback): TrainedPack {
  const { remainder, heldOutLines } = splitHeldOut(data);
  const { header, body } = countTables(remainder, reportProgress);
  reportProgress('calibrating the ranker');
  return calibratePack(header, body, heldOutLines);
}

/** A pack has no ranker: half of the held-out text calibrates the default one, and half measures it. */
export function calibratePack(header: ModelHeader, body: ModelBody, heldOutLines: string[]): TrainedPack {
  const sampleText = `${heldOutLines.splice(0, heldOutLines.length / 2).join('\n')}\n`;
  const sample = sampleText.slice(0, sampleText.lastIndexOf('\n', MAX_SAMPLE_LENGTH));
  const threshold = calibrateThreshold(createResources(header.descriptor, body), sample);
  const calibrated = { ...body, calibration: { sample, threshold, rankerVersion: DEFAULT_RANKER_VERSION } };
  const resources = createResources(header.descriptor, calibrated);
  const ranking = getRanking(resources);
  const generator = new SyntheticErrorGenerator(resources, new Random(4));
  const corrupted = collectPredictions(
    resources,
    ranking,
    heldOutLines.map((line) => generator.corruptLine(line)),
  );
  const clean = collectPredictions(
    resources,
    ranking,
    heldOutLines.map((text) => ({ text, edits: [] })),
  );
  const { fixed } = computeFigures(corrupted, ranking.thresholds);
  if (fixed < MIN_PACK_FIXED) {
    throw new Error(
      `The pack would fix ${Math.floor(fixed)}% of synthetic errors, and needs ${MIN_PACK_FIXED}%; give more text, in one language and correctly spelt`,
    );
  }
  return {
    file: packModel(header, calibrated),
    expected: {
      fixed,
      falseAlarms: computeFigures(clean, ranking.thresholds).falseAlarms,
    },
  };
}
