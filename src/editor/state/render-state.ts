// Derives what is shown from a field's state.
import type { FieldState } from './field-state.ts';
import { type FieldIssue, ISSUE_KINDS, isCounted } from './issues.ts';
import { getAbsoluteIssues, type Segment } from './segments.ts';
import { isWordCharacter, overlapsAny } from './spans.ts';

/** A short segment is answered within a frame or two, and reporting it as pending would make the count flicker. */
const MIN_PENDING_LENGTH = 600;

export interface RenderState {
  /** In text order. */
  issues: FieldIssue[];
  /** Excludes unknown words. */
  issueCount: number;
  uncheckedWordCount: number;
  /** Whether much of the text still waits for its first result. */
  isPending: boolean;
  hasFailed: boolean;
  /** Also true before the first result, because Firefox keeps its own underlines until the next focus. */
  isMainLanguageChecked: boolean;
  showsBadge: boolean;
}

/** Whether `issue` is on the word being typed, or is contextual and the next word is not yet complete. */
function isPremature(issue: FieldIssue, { typing, text }: FieldState): boolean {
  if (!typing || typing.offset <= issue.start) return false;
  const { offset, isPaused } = typing;
  if (isPaused) return offset === issue.end && issue.isPrefix === true;
  if (offset <= issue.end) return isWordCharacter(text[offset - 1]);
  return offset === issue.end + 1 && ISSUE_KINDS[issue.kind].isContextual;
}

export function selectProseSegments({ segments, codeSpans }: FieldState): readonly Segment[] {
  return codeSpans.length > 0 ? segments.filter((segment) => !overlapsAny(segment, codeSpans)) : segments;
}

function isIgnored(issue: FieldIssue, { ignoredWords, ignoredOccurrences }: FieldState): boolean {
  if (ignoredWords.size > 0 && ignoredWords.has(issue.original.toLowerCase())) return true;
  return ignoredOccurrences.present.some(({ start, end }) => start <= issue.start && issue.end <= end);
}

export function selectRenderState(state: FieldState): RenderState {
  const issues: FieldIssue[] = [];
  let checkedWordCount = 0;
  let uncheckedWordCount = 0;
  let uncertainWordCount = 0;
  let pendingLength = 0;
  for (const segment of selectProseSegments(state)) {
    const { coverage, text } = segment;
    checkedWordCount += coverage?.checkedWordCount ?? 0;
    uncheckedWordCount += coverage?.uncheckedWordCount ?? 0;
    if (coverage?.isUncertain) uncertainWordCount += coverage.checkedWordCount;
    if (!coverage) pendingLength += text.length;
    if (segment.issues.length === 0) continue;
    for (const issue of getAbsoluteIssues(segment)) {
      if (!isIgnored(issue, state) && !isPremature(issue, state)) issues.push(issue);
    }
  }
  const hasFailed = state.isTooLong || state.requestError !== null;
  return {
    issues,
    issueCount: issues.filter(isCounted).length,
    uncheckedWordCount,
    isPending: pendingLength >= MIN_PENDING_LENGTH,
    hasFailed,
    isMainLanguageChecked:
      !hasFailed && checkedWordCount - uncertainWordCount >= uncheckedWordCount + uncertainWordCount,
    showsBadge: hasFailed || checkedWordCount > 0,
  };
}

/** Whether `a` and `b` draw the same underlines and count. */
export function isSameRendering(a: RenderState, b: RenderState): boolean {
  const isSameUnderline = ({ start, end, kind, offensive }: FieldIssue, index: number): boolean =>
    start === b.issues[index].start &&
    end === b.issues[index].end &&
    kind === b.issues[index].kind &&
    offensive === b.issues[index].offensive;
  return (
    a.uncheckedWordCount === b.uncheckedWordCount &&
    a.isPending === b.isPending &&
    a.hasFailed === b.hasFailed &&
    a.isMainLanguageChecked === b.isMainLanguageChecked &&
    a.showsBadge === b.showsBadge &&
    a.issues.length === b.issues.length &&
    a.issues.every(isSameUnderline)
  );
}
