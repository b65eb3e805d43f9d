// Fits the rankers on synthetic errors in held-out text, and on the real errors of the training sets.
import { Ranker } from '../../engine/ranking/ranker.ts';
import type { Ranking } from '../../engine/ranking/ranking.ts';
import { createResources, type LanguageResources } from '../../engine/resources.ts';
import { buildStringIndex } from '../../model/string-index.ts';
import type { RankerTables } from '../../model/tables.ts';
import { collectErrorPairs, learnConfusions } from '../error-model/confusions.ts';
import { Random } from '../random.ts';
import { type CountedTables, trainErrorTables } from '../tables.ts';
import type { LabelledExample, TrainingData } from '../training-data.ts';
import { collectExamples, type RankerExample, type WeightedText } from './examples.ts';
import { createInitialRanker, fitRanker } from './fit.ts';
import { SyntheticErrorGenerator } from './synthetic-errors.ts';

export interface PretrainedRanker {
  tables: RankerTables;
  examples: RankerExample[];
}

export interface PretrainedRankers {
  firstPass: PretrainedRanker;
  secondPass?: PretrainedRanker;
}

/** Texts with the resources that they are decoded with. */
export interface TextGroup {
  resources: LanguageResources;
  texts: WeightedText[];
}

const FOLD_COUNT = 2;
const WEIGHTS = { realError: 2, singleWord: 0.5 };
const DEFAULT_SYNTHETIC_LINE_COUNT = 36_000;
const MAX_REPETITION_COUNT = 3;
/** A first pass that only selects positions for the second can be small. */
const UNIT_COUNTS = { gate: 16, final: 56 };
const SCHEDULE = { epochCount: 6, learningRate: 0.006 };
/** Stands for thresholds where only the scores are used. */
export const NO_THRESHOLDS = { detection: { default: 0 }, sure: { default: Infinity } };

/** Returns one word of `line`, since a word alone is a common input. */
export function pickSingleWord(line: string, random: Random): string {
  return random.pickUniform(line.match(/[\p{L}']{3,}/gu) ?? ['']);
}

/** Each fold's real errors are decoded with an error model that was trained on the other folds. */
export function createTextGroups(
  data: TrainingData,
  { body, typos }: CountedTables,
  heldOutLines: string[],
): TextGroup[] {
  const { descriptor } = data;
  const { syntheticLines = DEFAULT_SYNTHETIC_LINE_COUNT } = data.settings;
  const { lexicon } = createResources(descriptor, body);
  const random = new Random(3);
  return Array.from({ length: FOLD_COUNT }, (_, fold) => {
    const selectFold = <T>(items: T[], isInFold = true): T[] =>
      items.filter((_, index) => (index % FOLD_COUNT === fold) === isInFold);
    const [pairs, examples] = [selectFold(data.pairs), selectFold(data.examples)];
    const otherPairs = collectErrorPairs({
      pairs: selectFold(data.pairs, false),
      examples: selectFold(data.examples, false),
    });
    const confusions = learnConfusions(otherPairs, typos, data, lexicon);
    const errorModel = trainErrorTables(otherPairs, typos, data, body.errorModel.characterFrequencies);
    const resources = createResources(descriptor, {
      ...body,
      neighbours: undefined,
      errorModel,
      confusions: buildStringIndex(confusions),
    });
    const generator = new SyntheticErrorGenerator(
      resources,
      random,
      collectErrorPairs({ pairs, examples }),
      confusions,
    );
    const texts: WeightedText[] = [];
    const addText = (example: LabelledExample, weight: number, isSynthetic: boolean): unknown =>
      texts.push({ example, weight, isSynthetic });
    const lines = selectFold(heldOutLines.slice(0, syntheticLines));
    const repetitionCount = Math.min(MAX_REPETITION_COUNT, Math.round(syntheticLines / FOLD_COUNT / lines.length));
    for (const line of lines) {
      for (let repetition = 0; repetition < repetitionCount; repetition++)
        addText(generator.corruptLine(line), 1, true);
      addText(generator.corruptLine(pickSingleWord(line, random)), WEIGHTS.singleWord, true);
    }
    for (const example of examples) addText(example, example.edits.length > 0 ? WEIGHTS.realError : 1, false);
    for (const [text, intended] of pairs)
      addText({ text, edits: [{ start: 0, end: text.length, correct: [intended] }] }, 1, true);
    return { resources, texts };
  });
}

export function pretrainRankers(groups: readonly TextGroup[]): PretrainedRankers {
  const random = new Random(5);
  const hasSecondPass = groups[0].resources.body.neuralModel !== undefined;
  const fitPass = (ranking: Ranking, unitCount: number): PretrainedRanker => {
    const examples = groups.flatMap(({ resources, texts }) =>
      texts.flatMap((text) => collectExamples(resources, ranking, text)),
    );
    return { tables: fitRanker(createInitialRanker(unitCount, random), examples, SCHEDULE, random), examples };
  };
  const latticeRanker = new Ranker(createInitialRanker(0, random));
  const firstPass = fitPass(
    { firstPass: latticeRanker, thresholds: NO_THRESHOLDS },
    UNIT_COUNTS[hasSecondPass ? 'gate' : 'final'],
  );
  if (!hasSecondPass) return { firstPass };
  const gated = { firstPass: new Ranker(firstPass.tables), secondPass: latticeRanker, thresholds: NO_THRESHOLDS };
  return { firstPass, secondPass: fitPass(gated, UNIT_COUNTS.final) };
}
