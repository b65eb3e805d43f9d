// Chooses the edits and the next issue for the user's commands.
import { type Edit, findPartitionPoint } from '../../text/edits.ts';
import type { Span } from '../../text/span.ts';
import type { FieldState } from './field-state.ts';
import type { FieldIssue } from './issues.ts';
import { isInQuotation } from './segments.ts';
import { overlapsAny } from './spans.ts';

function equalsIgnoringCase(a: string, b: string | undefined): boolean {
  return a.toLowerCase() === b?.toLowerCase();
}

export function getFixAllEdits(issues: readonly FieldIssue[]): Edit[] {
  return issues.flatMap(({ start, end, sure, suggestions: [replacement] }) =>
    sure && replacement !== undefined ? [{ start, end, replacement }] : [],
  );
}

/** Applies the first suggestion of `chosen` to each issue on the same word that offers it, in that issue's case. */
export function getChangeAllEdits(issues: readonly FieldIssue[], chosen: FieldIssue): Edit[] {
  return issues.flatMap(({ start, end, original, suggestions }) => {
    if (!equalsIgnoringCase(original, chosen.original)) return [];
    const replacement = suggestions.find((suggestion) => equalsIgnoringCase(suggestion, chosen.suggestions[0]));
    return replacement ? [{ start, end, replacement }] : [];
  });
}

/** Converts every word that, like `chosen`, is in another script or keyboard layout. */
export function getConversionEdits(issues: readonly FieldIssue[], chosen: FieldIssue): Edit[] {
  if (chosen.kind !== 'script' && chosen.kind !== 'layout') return [];
  return issues.flatMap(({ start, end, kind, language, suggestions: [replacement] }) =>
    kind === chosen.kind && language === chosen.language ? [{ start, end, replacement }] : [],
  );
}

/** Keeps the edits that touch no line break, embedded object, quotation, code or mention. */
export function filterProseEdits(edits: readonly Edit[], state: FieldState, mentionSpans: readonly Span[]): Edit[] {
  const { text, codeSpans } = state;
  return edits.filter(
    (edit) =>
      !/[\n\ufffc]/.test(text.slice(edit.start, edit.end) + edit.replacement) &&
      !isInQuotation(text, edit.start) &&
      !overlapsAny(edit, codeSpans) &&
      !overlapsAny(edit, mentionSpans),
  );
}

/** Returns the issue after or before `from`, wrapping around. If `from` is a caret, an issue that it touches is first. */
export function findAdjacentIssue(issues: readonly FieldIssue[], from: Span, direction: 1 | -1): FieldIssue {
  const isCaret = from.start === from.end;
  const precedingCount = findPartitionPoint(issues.length, (index) => {
    const { start, end } = issues[index];
    if (direction === 1) return isCaret ? end < from.start : start <= from.start;
    return isCaret ? start <= from.start : start < from.start;
  });
  return issues[(precedingCount + (direction === 1 ? 0 : issues.length - 1)) % issues.length];
}
