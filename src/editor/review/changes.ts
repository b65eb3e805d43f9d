// Records applied edits, so that they can be highlighted and undone.
import { applyEdits, type Edit, getLengthDelta } from '../../text/edits.ts';
import type { Span } from '../../text/span.ts';
import { mapSelection } from '../state/spans.ts';
import type { Highlight } from '../ui/highlights.ts';

export interface Change {
  /** The text after the change. */
  text: string;
  /** The edits of `text` that revert the change. */
  inverseEdits: Edit[];
  /** The spans of `text` that this change and the earlier ones of its review wrote, in text order. */
  spans: Span[];
}

/** `edits` refer to `baseText`. The spans of `previous` are kept if its result is `baseText`. */
export function createChange(baseText: string, edits: readonly Edit[], previous?: Change): Change {
  let shift = 0;
  const inverseEdits = edits.map((edit) => {
    const start = edit.start + shift;
    shift += getLengthDelta(edit);
    return { start, end: start + edit.replacement.length, replacement: baseText.slice(edit.start, edit.end) };
  });
  const earlierSpans = previous?.text === baseText ? previous.spans.map((span) => mapSelection(span, edits)) : [];
  const spans = [...earlierSpans, ...inverseEdits].sort((a, b) => a.start - b.start);
  return { text: applyEdits(baseText, edits), inverseEdits, spans };
}

/** Returns no highlight once `text`, the field's current text, has changed in another way. */
export function getChangeHighlights(change: Change | undefined, text: string): Highlight[] {
  return change?.text === text ? change.spans.map(({ start, end }) => ({ start, end, style: 'changed' })) : [];
}
