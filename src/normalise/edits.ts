import type { Span } from '../text/span.ts';
import type { Normalised } from './types.ts';

export interface Replacement extends Span {
  replacement: string;
}

export function compareSpans(first: Span, second: Span): number {
  return first.start - second.start || first.end - second.end;
}

/** Returns the first suggestion of every change, in text order. */
export function listEdits({ issues, typography }: Pick<Normalised, 'issues' | 'typography'>): Replacement[] {
  return [...issues, ...typography]
    .map(({ start, end, suggestions }) => ({ start, end, replacement: suggestions[0] }))
    .sort(compareSpans);
}

/** `edits` are in text order and do not overlap. */
export function applyEdits(text: string, edits: readonly Replacement[]): string {
  let result = '';
  let offset = 0;
  for (const { start, end, replacement } of edits) {
    result += text.slice(offset, start) + replacement;
    offset = end;
  }
  return result + text.slice(offset);
}
