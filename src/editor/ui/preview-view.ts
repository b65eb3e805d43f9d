// The preview of Make standard.
import type { Edit } from '../../text/edits.ts';
import type { Host } from '../host.ts';
import { createAction, createButton, createGroup, createHeader, type Handler } from './controls.ts';
import { createElement, createText } from './elements.ts';
import type { View } from './view.ts';

/** Characters of unchanged text that the preview shows on each side of a change. */
const PREVIEW_CONTEXT_LENGTH = 40;

function createAbridgedText(text: string): HTMLElement {
  const length = PREVIEW_CONTEXT_LENGTH;
  const abridged = text.length > 3 * length ? `${text.slice(0, length)} … ${text.slice(-length)}` : text;
  return createText(abridged.replace(/\n+/g, '\n').replaceAll('\ufffc', '▫'));
}

/** A checkbox that shows `edit` as a deletion and an insertion, and toggles it in `selectedEdits`. */
function createEditCheckbox(original: string, edit: Edit, selectedEdits: Set<Edit>): HTMLElement {
  const toggleEdit = (): void => {
    if (!selectedEdits.delete(edit)) selectedEdits.add(edit);
    checkbox.ariaChecked = `${selectedEdits.has(edit)}`;
  };
  const checkbox = createButton(
    `${original} → ${edit.replacement}`,
    toggleEdit,
    { role: 'checkbox', 'aria-checked': 'true' },
    original && createElement('del', {}, original),
    edit.replacement && createElement('ins', {}, edit.replacement),
  );
  return checkbox;
}

/** Shows `text` with its edits. One that the user switches off is deleted from `selectedEdits`. */
export function createPreviewView(
  host: Host,
  text: string,
  selectedEdits: Set<Edit>,
  actions: Record<'standardApply' | 'standardCancel', Handler>,
): View {
  const label = host.getMessage('standardTitle');
  const attributes = { class: 'changes', tabindex: '0', role: 'group', 'aria-label': label };
  const changes = createElement('div', attributes);
  let offset = text.length - text.trimStart().length;
  for (const edit of selectedEdits) {
    const checkbox = createEditCheckbox(text.slice(edit.start, edit.end), edit, selectedEdits);
    changes.append(createAbridgedText(text.slice(offset, edit.start)), checkbox);
    offset = edit.end;
  }
  changes.append(createAbridgedText(text.slice(offset).trimEnd()));
  const footer = createGroup(
    'footer',
    createAction(host, 'standardApply', actions.standardApply, 'primary'),
    createAction(host, 'standardCancel', actions.standardCancel, 'secondary'),
  );
  const content = [createHeader(label), changes, footer];
  return { name: 'preview', label, content };
}
