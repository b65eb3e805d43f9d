// How many of the labelled informal words are made standard, and how many of the replacements are labelled ones.
import type { Checker } from '../../src/engine/checker.ts';
import { normalise } from '../../src/normalise/index.ts';
import type { DataDirectory } from '../../src/train/sources/data-directory.ts';
import { formatPercent, type Prediction, printTable, readExamples, scorePredictions } from './measuring.ts';

const SETS = ['en/multilexnorm', 'en/rocs-reddit', 'kk/krcs'];

export async function measureNormalisation(data: DataDirectory, checker: Checker): Promise<void> {
  const rows: string[][] = [];
  for (const set of SETS) {
    const examples = readExamples(data, `${set}.dev`, 'normalise');
    const changes: Prediction[][] = [];
    for (const { text } of examples)
      changes.push((await normalise(checker, text, { language: set.split('/')[0] })).issues);
    const { precision, recall } = scorePredictions(examples, changes).correction;
    const labelled = examples.flatMap(({ edits }) => edits).length;
    rows.push([
      set,
      `${labelled}`,
      formatPercent(precision, 1),
      formatPercent(recall, 1),
      formatPercent(2 * precision * recall, precision + recall),
    ]);
  }
  printTable(
    'Replaced words, in percent. Capitals and punctuation are not scored.',
    ['dev set', 'labelled', 'precision', 'recall', 'F1'],
    rows,
  );
}
