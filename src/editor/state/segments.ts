// A field's text is checked in segments: lines, or the sentences of a long line.
import type { SegmentResult } from '../../protocol/field-messages.ts';
import { type Edit, findPartitionPoint, getLengthDelta } from '../../text/edits.ts';
import type { Span } from '../../text/span.ts';
import type { FieldIssue } from './issues.ts';
import { expandToLines, mapWordSpan, overlapsAny, shiftSpan } from './spans.ts';

const MAX_UNSPLIT_LINE_LENGTH = 600;
/** A sentence, or failing that a run of words, or failing that any run, of at most 2,000 characters. */
const SENTENCE = /.{1,2000}?(?:[.!?…]\s+(?=[\p{Lu}"“„«])|$)|.{1,2000}\s|.{1,2000}/gsu;
/** Excludes the indent, for which the engine would take a line of a list item for code. */
const LINE_CONTENT = /\S[^\n]*/g;
const WORD = /\p{L}[\p{L}\p{M}'’-]*/gu;

/** The first words of any message are uncertain, and Firefox keeps its own underlines once it has drawn them. */
const MIN_UNCERTAIN_WORD_COUNT = 3;

/** Numbers of words that the engine checked, and that it skipped as being in a language that it lacks. */
export interface Coverage {
  checkedWordCount: number;
  uncheckedWordCount: number;
  /** Whether the checked words may be in a language that the engine lacks. */
  isUncertain: boolean;
}

export interface Segment extends Span {
  readonly text: string;
  /** Offsets are relative to the segment. While `isStale`, these are the issues that the edits left intact. */
  readonly issues: readonly FieldIssue[];
  readonly isStale: boolean;
  /** Null until the first result. An edited segment keeps its predecessor's, so that the count does not flicker. */
  readonly coverage: Coverage | null;
}

function matchSpans(text: string, pattern: RegExp, offset: number): Span[] {
  return Array.from(text.matchAll(pattern), ({ 0: match, index }) => ({
    start: offset + index,
    end: offset + index + match.length,
  }));
}

/** Whether `offset` is in a line that opens with ">", as quotations do in mail and Markdown. */
export function isInQuotation(text: string, offset: number): boolean {
  const { start } = expandToLines(text, { start: offset, end: offset });
  return /^ {0,3}>/.test(text.slice(start, start + 4));
}

function splitLines(text: string, lines: Span): Span[] {
  return matchSpans(text.slice(lines.start, lines.end), LINE_CONTENT, lines.start).flatMap((span) => {
    const line = text.slice(span.start, span.end);
    if (isInQuotation(text, span.start) || !/\p{L}/u.test(line)) return [];
    return line.length <= MAX_UNSPLIT_LINE_LENGTH ? [span] : matchSpans(line, SENTENCE, span.start);
  });
}

/** A key replaces few segments, so the others' issues are not shifted again. */
const absoluteIssueCache = new WeakMap<Segment, readonly FieldIssue[]>();

export function getAbsoluteIssues(segment: Segment): readonly FieldIssue[] {
  let issues = absoluteIssueCache.get(segment);
  if (!issues) {
    issues = segment.issues.map((issue) => shiftSpan(issue, segment.start));
    absoluteIssueCache.set(segment, issues);
  }
  return issues;
}

/** Returns the segments of `after`, which `edit` made of `before`. A segment whose text is unchanged keeps its result. */
export function updateSegments(segments: readonly Segment[], edit: Edit, before: string, after: string): Segment[] {
  const shift = getLengthDelta(edit);
  const lines = expandToLines(before, edit);
  const firstIndex = findPartitionPoint(segments.length, (index) => segments[index].start < lines.start);
  const endIndex = findPartitionPoint(segments.length, (index) => segments[index].start <= lines.end);
  const replaced = segments.slice(firstIndex, endIndex);
  const replacedByText = new Map(replaced.map((segment) => [segment.text, segment]));
  const intactIssues = replaced.flatMap(getAbsoluteIssues).flatMap((issue) => mapWordSpan(issue, edit, after) ?? []);
  const spans = splitLines(after, { start: lines.start, end: lines.end + shift });
  const inserted = spans.map((span, index): Segment => {
    const text = after.slice(span.start, span.end);
    const unchanged = replacedByText.get(text);
    if (unchanged) return { ...unchanged, ...span };
    const issues = intactIssues
      .filter(({ start, end }) => span.start <= start && end <= span.end)
      .map((issue) => shiftSpan(issue, -span.start));
    const isSmallEdit = edit.replacement.length <= MAX_UNSPLIT_LINE_LENGTH;
    return { ...span, text, issues, isStale: true, coverage: (isSmallEdit && replaced[index]?.coverage) || null };
  });
  const following = segments.slice(endIndex).map((segment) => shiftSpan(segment, shift));
  return segments.slice(0, firstIndex).concat(inserted, following);
}

/** Drops the issues that overlap `mentionSpans`, which are absolute. */
export function applyResult(segment: Segment, result: SegmentResult, mentionSpans: readonly Span[]): Segment {
  const { text } = segment;
  const issues = result.issues
    .filter((issue) => !overlapsAny(shiftSpan(issue, segment.start), mentionSpans))
    .map((issue) => ({ ...issue, original: text.slice(issue.start, issue.end) }));
  const words = matchSpans(text, WORD, 0);
  const uncheckedWordCount = words.filter((word) => overlapsAny(word, result.unchecked)).length;
  const isUncertain = result.language === null && words.length >= MIN_UNCERTAIN_WORD_COUNT;
  const coverage = { checkedWordCount: words.length - uncheckedWordCount, uncheckedWordCount, isUncertain };
  return { ...segment, issues, coverage, isStale: false };
}
