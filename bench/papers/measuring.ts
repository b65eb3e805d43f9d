// What the papers' benchmarks share: reading examples, scoring predictions, and printing tables.
import type { Checker } from '../../src/engine/checker.ts';
import type { DecoderContext } from '../../src/engine/lattice/decoder-context.ts';
import { foldWord } from '../../src/text/fold.ts';
import { type Span, spansOverlap } from '../../src/text/span.ts';
import type { DataDirectory } from '../../src/train/sources/data-directory.ts';
import type { LabelledEdit, LabelledExample } from '../../src/train/training-data.ts';

export interface Prediction extends Span {
  suggestions: string[];
}

type Scores = Record<'detection' | 'recognition' | 'correction', { precision: number; recall: number }> & {
  falseAlarms: number;
};

export function readExamples(data: DataDirectory, set: string, subdirectory: string = 'errors'): LabelledExample[] {
  return data.readEvaluationLines(`${subdirectory}/${set}.jsonl`).map((line) => JSON.parse(line));
}

/** Returns whether replacing `span` with `suggestion` corrects `error`. */
export function correctsError(text: string, span: Span, suggestion: string | undefined, error: LabelledEdit): boolean {
  const replaceSpan = ({ start, end }: Span, words: string): string =>
    foldWord(text.slice(0, start) + words + text.slice(end));
  return (
    suggestion !== undefined &&
    error.correct.some((correct) => replaceSpan(error, correct) === replaceSpan(span, suggestion))
  );
}

/** Returns the decoder context of the language `code` for an empty field. */
export async function loadDecoderContext(checker: Checker, code: string): Promise<DecoderContext> {
  const context = await checker.createContext('', { language: code });
  return context.getDecoderContext(await context.registry.loadResources(code));
}

export function formatPercent(count: number, total: number): string {
  return total > 0 ? ((100 * count) / total).toFixed(1) : '–';
}

export function printTable(caption: string, header: string[], rows: string[][]): void {
  const formatRow = (cells: string[]): string => `| ${cells.join(' | ')} |`;
  console.log(
    [caption, '', formatRow(header), `|${'---|'.repeat(header.length)}`, ...rows.map(formatRow), ''].join('\n'),
  );
}

/** A prediction detects an error that it overlaps, recognises one with the same span, and corrects one by its first suggestion. */
export function scorePredictions(examples: LabelledExample[], predictions: Prediction[][]): Scores {
  const matchCounts = [0, 1, 2].map(() => ({ predictions: 0, errors: 0 }));
  let [predictionCount, errorCount] = [0, 0];
  for (const [index, { text, edits, other = [] }] of examples.entries()) {
    const counted = predictions[index].filter(
      (prediction) =>
        edits.some((error) => spansOverlap(prediction, error)) ||
        !other.some(([start, end]) => spansOverlap(prediction, { start, end })),
    );
    const criteria: ((prediction: Prediction, error: LabelledEdit) => boolean)[] = [
      spansOverlap,
      ({ start, end }, error) => start === error.start && end === error.end,
      (prediction, error) => correctsError(text, prediction, prediction.suggestions[0], error),
    ];
    for (const [level, isMatch] of criteria.entries()) {
      matchCounts[level].predictions += counted.filter((prediction) =>
        edits.some((error) => isMatch(prediction, error)),
      ).length;
      matchCounts[level].errors += edits.filter((error) =>
        counted.some((prediction) => isMatch(prediction, error)),
      ).length;
    }
    predictionCount += counted.length;
    errorCount += edits.length;
  }
  const [detection, recognition, correction] = matchCounts.map((counts) => ({
    precision: counts.predictions / predictionCount,
    recall: counts.errors / errorCount,
  }));
  return { detection, recognition, correction, falseAlarms: predictionCount - matchCounts[0].predictions };
}
