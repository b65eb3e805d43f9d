// Tracks spans through changes of the text.
import { computeEdit, type Edit, findPartitionPoint, getLengthDelta, mapOffset } from '../../text/edits.ts';
import type { Span } from '../../text/span.ts';

const WORD_CHARACTER = /[\p{L}\p{M}\p{N}'’]/u;

export function isWordCharacter(character: string | undefined): boolean {
  return character !== undefined && WORD_CHARACTER.test(character);
}

export function shiftSpan<S extends Span>(span: S, shift: number): S {
  return shift === 0 ? span : { ...span, start: span.start + shift, end: span.end + shift };
}

/** Whether `span` overlaps one of `sortedSpans`, which must be disjoint. */
export function overlapsAny(span: Span, sortedSpans: readonly Span[]): boolean {
  const next = sortedSpans[findPartitionPoint(sortedSpans.length, (index) => sortedSpans[index].end <= span.start)];
  return next !== undefined && next.start < Math.max(span.end, span.start + 1);
}

export function expandToLines(text: string, { start, end }: Span): Span {
  const lineEnd = text.indexOf('\n', end);
  return { start: start && text.lastIndexOf('\n', start - 1) + 1, end: lineEnd < 0 ? text.length : lineEnd };
}

export function isWholeWord(text: string, { start, end }: Span): boolean {
  return !isWordCharacter(text[start - 1]) && !isWordCharacter(text[end]);
}

/** Maps a span of whole words through `edit`, whose result is `editedText`. Returns null if the words changed. */
export function mapWordSpan<S extends Span>(span: S, edit: Edit, editedText: string): S | null {
  if (span.end <= edit.start) return span.end === edit.start && isWordCharacter(editedText[span.end]) ? null : span;
  if (span.start < edit.end) return null;
  const mapped = shiftSpan(span, getLengthDelta(edit));
  return span.start === edit.end && isWordCharacter(editedText[mapped.start - 1]) ? null : mapped;
}

function findOccurrences(text: string, phrase: string): number[] {
  const offsets: number[] = [];
  for (let start = phrase ? text.indexOf(phrase) : -1; start >= 0; start = text.indexOf(phrase, start + 1)) {
    if (isWholeWord(text, { start, end: start + phrase.length })) offsets.push(start);
  }
  return offsets;
}

/**
 * Finds the text of `span` in `after` by its occurrence index. This serves where changes on both sides of `span` make
 * `computeEdit` cover it. Returns null if the number of occurrences differs.
 */
export function relocateSpan<S extends Span>(span: S, before: string, after: string): S | null {
  const phrase = before.slice(span.start, span.end);
  const [oldOffsets, newOffsets] = [before, after].map((text) => findOccurrences(text, phrase));
  const index = oldOffsets.indexOf(span.start);
  return index >= 0 && oldOffsets.length === newOffsets.length ? shiftSpan(span, newOffsets[index] - span.start) : null;
}

/** Maps `span` from `before` to `after`. Returns null if the change touches it and its line is not found unchanged. */
export function rebaseSpan<S extends Span>(span: S, before: string, after: string): S | null {
  if (before === after) return span;
  const edit = computeEdit(before, after);
  if (span.end < edit.start) return span;
  if (span.start > edit.end) return shiftSpan(span, getLengthDelta(edit));
  const line = expandToLines(before, span);
  const relocatedLine = relocateSpan(line, before, after);
  return relocatedLine && shiftSpan(span, relocatedLine.start - line.start);
}

/** As `rebaseSpan`, but a selection in changed text moves to the end of the change. */
export function rebaseSelection(selection: Span, before: string, after: string): Span {
  const rebased = rebaseSpan(selection, before, after);
  return rebased ?? mapSelection(selection, [computeEdit(before, after)]);
}

export function mapSelection({ start, end }: Span, edits: readonly Edit[]): Span {
  return { start: mapOffset(start, edits), end: mapOffset(end, edits) };
}
