import type { Edit } from '../../text/edits.ts';
import type { Span } from '../../text/span.ts';
import { isWholeWord, mapWordSpan, relocateSpan } from './spans.ts';

const MAX_REMOVED_COUNT = 200;

interface Occurrence extends Span {
  original: string;
}

/** The occurrences for which the user chose Ignore once. */
export interface IgnoredOccurrences {
  present: readonly Occurrence[];
  /** Those that an edit removed, at their offsets before it. Undo reverts later edits first, so these hold again. */
  removed: readonly Occurrence[];
}

/** Maps `ignored` through `edit`. If `isReverting`, a removed occurrence that `edit` brings back is ignored again. */
export function mapIgnoredOccurrences(
  ignored: IgnoredOccurrences,
  edit: Edit,
  before: string,
  after: string,
  isReverting: boolean,
): IgnoredOccurrences {
  const present: Occurrence[] = [];
  const removed: Occurrence[] = [];
  for (const occurrence of ignored.removed) {
    const { start, end, original } = occurrence;
    const touchesEdit = start <= edit.start + edit.replacement.length && edit.start <= end;
    const isRestored = isReverting && touchesEdit && after.slice(start, end) === original;
    (isRestored && isWholeWord(after, occurrence) ? present : removed).push(occurrence);
  }
  for (const occurrence of ignored.present) {
    const mapped = mapWordSpan(occurrence, edit, after) ?? relocateSpan(occurrence, before, after);
    (mapped ? present : removed).push(mapped ?? occurrence);
  }
  return { present, removed: removed.slice(-MAX_REMOVED_COUNT) };
}
