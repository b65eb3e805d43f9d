import type { Span } from './span.ts';

/** In a list, edits are in text order and do not overlap. */
export interface Edit extends Span {
  replacement: string;
}

export function getLengthDelta(edit: Edit): number {
  return edit.replacement.length - (edit.end - edit.start);
}

/** Returns the first index below `length` for which `predicate` is false; it must stay false from there on. */
export function findPartitionPoint(length: number, predicate: (index: number) => boolean): number {
  let low = 0;
  let high = length;
  while (low < high) {
    const middle = (low + high) >> 1;
    if (predicate(middle)) low = middle + 1;
    else high = middle;
  }
  return low;
}

function isLowSurrogate(text: string, offset: number): boolean {
  return (text.charCodeAt(offset) & 0xfc00) === 0xdc00;
}

/** Returns the length of the longest run, up to `maxLength`, in which `isEqual` holds for every range. */
function findMatchLength(maxLength: number, isEqual: (start: number, end: number) => boolean): number {
  let matchedLength = 0;
  // Comparing slices runs at memory speed, which a loop over characters does not.
  return findPartitionPoint(maxLength, (index) => {
    const isMatch = isEqual(matchedLength, index + 1);
    if (isMatch) matchedLength = index + 1;
    return isMatch;
  });
}

/** Returns the smallest single edit that turns `before` into `after`. It splits no surrogate pair. */
export function computeEdit(before: string, after: string): Edit {
  const minLength = Math.min(before.length, after.length);
  let start = findMatchLength(minLength, (from, to) => before.slice(from, to) === after.slice(from, to));
  if (start > 0 && isLowSurrogate(before, start)) start--;
  const sliceFromEnd = (text: string, from: number, to: number): string => text.slice(-to, text.length - from);
  let suffixLength = findMatchLength(
    minLength - start,
    (from, to) => sliceFromEnd(before, from, to) === sliceFromEnd(after, from, to),
  );
  if (suffixLength > 0 && isLowSurrogate(before, before.length - suffixLength)) suffixLength--;
  return { start, end: before.length - suffixLength, replacement: after.slice(start, after.length - suffixLength) };
}

export function applyEdits(text: string, edits: readonly Edit[]): string {
  const parts = edits.map((edit, index) => text.slice(edits[index - 1]?.end ?? 0, edit.start) + edit.replacement);
  return parts.join('') + text.slice(edits.at(-1)?.end ?? 0);
}

/** Maps `offset` through `edits`. An offset inside an edit maps to the end of its replacement. */
export function mapOffset(offset: number, edits: readonly Edit[]): number {
  let shift = 0;
  for (const edit of edits) {
    if (offset <= edit.start) break;
    shift += getLengthDelta(edit) + Math.max(0, edit.end - offset);
  }
  return offset + shift;
}
