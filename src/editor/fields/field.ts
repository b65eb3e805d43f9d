import { type Edit, findPartitionPoint } from '../../text/edits.ts';
import type { Span } from '../../text/span.ts';

/** One replacement that a field can take through its input path. */
export interface Step extends Edit {
  /** How many of the requested edits this step completes. */
  editCount: number;
}

export type MeasureSpan = (span: Span) => DOMRect[];

/** An editable element, seen as plain text. Spans refer to the text that `readText` last returned. */
export interface Field {
  readonly element: HTMLElement;
  readText(): string;
  /** Returns one rectangle for each line or run that `span` covers, in viewport coordinates. */
  getRects(span: Span): DOMRect[];
  /** Returns a `getRects` that reads the field's own position once. It is valid until the text or layout changes. */
  createMeasurer(): MeasureSpan;
  /** Returns the element whose styles apply to the text at `offset`. */
  getElementAt(offset: number): Element;
  invalidateStyles(): void;
  getSelection(): Span | null;
  setSelection(span: Span): void;
  /** Returns `span` as the `targetRanges` of a `beforeinput` event. */
  getTargetRanges(span: Span): StaticRange[];
  /** Returns the mentions that `readText` exposes as ordinary text, and that an edit would destroy. */
  findMentionSpans(): Span[];
  /** Returns the steps for `edits` in execution order, which is last edit first; null if an edit is impossible. */
  planSteps(edits: readonly Edit[]): Step[] | null;
}

/**
 * Returns how many of `spans`, which are in text order, end above the viewport coordinate `y`. If that is
 * `expectedCount`, at most two spans are measured.
 */
export function countSpansAbove(
  measureSpan: MeasureSpan,
  spans: readonly Span[],
  y: number,
  expectedCount = 0,
): number {
  const { length } = spans;
  const isAbove = (index: number): boolean =>
    index < 0 || (index < length && (measureSpan(spans[index]).at(-1)?.bottom ?? y) < y);
  return isAbove(expectedCount - 1) && !isAbove(expectedCount) ? expectedCount : findPartitionPoint(length, isAbove);
}
