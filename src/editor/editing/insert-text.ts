// Replaces a span through the editor's own input path, so that its model and undo history stay valid.
import type { Edit } from '../../text/edits.ts';
import type { Span } from '../../text/span.ts';
import { addListener, isTextControl, sleep } from '../dom.ts';
import { getEditContext, replaceInEditContext } from '../fields/edit-context.ts';
import type { Field } from '../fields/field.ts';
import { executeCommand, isSelected, selectImmediately } from './user-input.ts';

const INPUT_TYPE = 'insertReplacementText';
const SELECTION_TIMEOUT_MS = 100;

/** Rich editors learn of a new selection only from the browser's event, and some only in a task after it. */
export async function selectAndWait(field: Field, span: Span): Promise<void> {
  if (isTextControl(field.element)) return selectImmediately(field, span);
  const abortController = new AbortController();
  await new Promise((resolve) => {
    addListener(document, 'selectionchange', abortController.signal, resolve);
    setTimeout(resolve, isSelected(field, span) ? 0 : SELECTION_TIMEOUT_MS);
    field.setSelection(span);
  });
  abortController.abort();
  await sleep(0);
}

export function isSlate({ element }: Field): boolean {
  return element.hasAttribute('data-slate-editor');
}

/**
 * Whether the editor applies `edit` from its `targetRanges` and maps its own caret. Slate takes no new selection between
 * an operation and its render, so a composition that starts then would replace the letters that a fix had selected.
 */
export function keepsCaret(field: Field, edit: Edit): boolean {
  return isSlate(field) && edit.replacement !== '';
}

/**
 * Selects `span` ahead of input that cannot be held back. Slate ignores `selectionchange` for a task after each render,
 * but takes the range of a composition event as its selection, and changes no text for it.
 */
export function selectBeforeInput(field: Field, span: Span): void {
  const { element } = field;
  selectImmediately(field, span);
  if (!isSlate(field)) return;
  const init = { bubbles: true, inputType: 'insertCompositionText', targetRanges: field.getTargetRanges(span) };
  element.dispatchEvent(new InputEvent('beforeinput', init));
}

/** React renders in a message task that a microtask posts. A timer alone could run before that. */
export async function waitForReactRender(): Promise<void> {
  await sleep(0);
  await new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = resolve;
    port2.postMessage(0);
  });
}

/** TinyMCE closes an undo step only on an input event; without this, undo would revert the earlier typing too. */
export function closeUndoStep({ element }: Field): void {
  if (!element.matches('.mce-content-body')) return;
  element.dispatchEvent(new InputEvent('input', { bubbles: true, inputType: INPUT_TYPE }));
}

/** Offers the text as the browser would, and inserts it only if the editor has not. `edit` must be selected. */
export function insertText(field: Field, edit: Edit): void {
  const { element } = field;
  // With no `dataTransfer`: from a Firefox content script it arrives empty, and editors then delete the word.
  const beforeInput = new InputEvent('beforeinput', {
    bubbles: true,
    cancelable: true,
    composed: true,
    inputType: edit.replacement ? INPUT_TYPE : 'deleteContentBackward',
    data: edit.replacement,
    targetRanges: field.getTargetRanges(edit),
  });
  if (!element.dispatchEvent(beforeInput)) return;
  if (isSlate(field)) field.setSelection(edit);
  const editContext = getEditContext(element);
  if (editContext) return void replaceInEditContext(editContext, edit, field.readText());
  // React's `onBeforeInput` is this older event. Without it Draft.js garbles a change that spans two nodes.
  const textInput = document.createEvent('TextEvent');
  textInput.initTextEvent('textInput', true, true, window, edit.replacement);
  if (element.dispatchEvent(textInput)) executeCommand('insertText', edit.replacement);
}
