// The EditContext API of Chromium, through which an editor takes text input without being `contenteditable`.
import type { Edit } from '../../text/edits.ts';

interface EditContext extends EventTarget {
  readonly text: string;
  readonly selectionStart: number;
  readonly selectionEnd: number;
  updateText(start: number, end: number, text: string): void;
  updateSelection(start: number, end: number): void;
}

declare const TextUpdateEvent: new (type: string, init: object) => Event;

export function getEditContext(element: Element): EditContext | null {
  return (element as { editContext?: EditContext | null }).editContext ?? null;
}

/** Does what the browser does for typed text. `edit` refers to `fieldText`, and its span must be selected. */
export function replaceInEditContext(context: EditContext, edit: Edit, fieldText: string): void {
  const { selectionStart, selectionEnd, text } = context;
  // The context may hold another text than the DOM, such as one paragraph; the editor then maps the selection.
  const selected = { start: Math.min(selectionStart, selectionEnd), end: Math.max(selectionStart, selectionEnd) };
  const { start, end } = text.trimEnd() === fieldText.trimEnd() ? edit : selected;
  if (text.slice(start, end) !== fieldText.slice(edit.start, edit.end)) return;
  const caret = start + edit.replacement.length;
  context.updateText(start, end, edit.replacement);
  context.updateSelection(caret, caret);
  context.dispatchEvent(
    new TextUpdateEvent('textupdate', {
      updateRangeStart: start,
      updateRangeEnd: end,
      text: edit.replacement,
      selectionStart: caret,
      selectionEnd: caret,
    }),
  );
}
