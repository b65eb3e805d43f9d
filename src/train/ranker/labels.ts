// Compares replacements with the labels of an example.
import { foldWord } from '../../text/fold.ts';
import { type Span, spansOverlap } from '../../text/span.ts';
import type { LabelledExample } from '../training-data.ts';

export function normaliseSpelling(text: string): string {
  return foldWord(text).normalize('NFD').replaceAll('е\u0308', 'е');
}

/** Returns whether replacing `span` with `replacement` corrects every edit that it overlaps, ignoring case. */
export function isCorrectFix({ text, edits }: LabelledExample, span: Span, replacement: string): boolean {
  const covered = edits.filter((edit) => spansOverlap(edit, span));
  const start = Math.min(span.start, ...covered.map((edit) => edit.start));
  const end = Math.max(span.end, ...covered.map((edit) => edit.end));
  const splice = (source: string, range: Span, inserted: string): string =>
    source.slice(0, range.start - start) + inserted + source.slice(range.end - start);
  const typed = text.slice(start, end);
  const expected = covered.reduceRight(
    (sources, edit) => sources.flatMap((source) => edit.correct.map((correct) => splice(source, edit, correct))),
    [typed],
  );
  return (
    covered.length > 0 && expected.map(normaliseSpelling).includes(normaliseSpelling(splice(typed, span, replacement)))
  );
}

/** `unlabelled` is for a span whose issue is neither right nor wrong. */
export function getLabel({ edits, other = [] }: LabelledExample, span: Span): 'error' | 'correct' | 'unlabelled' {
  if (edits.some((edit) => spansOverlap(edit, span))) return 'error';
  return other.some(([start, end]) => spansOverlap({ start, end }, span)) ? 'unlabelled' : 'correct';
}
