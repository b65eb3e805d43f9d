import type { Span } from '../../text/span.ts';
import { addListener, isModifierKey, isTextControl } from '../dom.ts';
import type { Field } from '../fields/field.ts';

let isExecutingCommand = false;

/**
 * Firefox dispatches a trusted `beforeinput` for an extension's `execCommand`. It must not pass for the user's, and an
 * editor that has had the caller's own event would apply the change twice.
 */
export function executeCommand(command: string, value?: string): void {
  const abortController = new AbortController();
  addListener(window, 'beforeinput', abortController.signal, (event) => event.stopImmediatePropagation());
  isExecutingCommand = true;
  try {
    document.execCommand(command, false, value);
  } finally {
    isExecutingCommand = false;
    abortController.abort();
  }
}

/** Dispatches a copy of `event` at `element`, and returns whether no listener cancelled it. */
export function dispatchKeyCopy(element: Element, event: KeyboardEvent, type = 'keydown'): boolean {
  const { key, code, keyCode, ctrlKey, metaKey, shiftKey } = event;
  const init = { bubbles: true, cancelable: true, composed: true, key, code, keyCode, ctrlKey, metaKey, shiftKey };
  return element.dispatchEvent(new KeyboardEvent(type, { ...init, which: keyCode }));
}

export function isUserEvent(event: Event): boolean {
  return event.isTrusted && !isExecutingCommand;
}

/** Calls `listener` before the page or the browser acts on any input from the user. */
export function onUserInput(signal: AbortSignal, listener: (event: Event) => void): void {
  addListener(window, 'keydown beforeinput compositionstart paste cut pointerdown', signal, (event) => {
    if (isUserEvent(event) && !isModifierKey(event as KeyboardEvent)) listener(event);
  });
}

/** Sets the selection and notifies the editor at once; the browser's own event would come after the pending input. */
export function selectImmediately(field: Field, span: Span): void {
  // React ignores a selection that equals the last one that it saw, so it must see the current one first.
  if (isTextControl(field.element)) document.dispatchEvent(new Event('selectionchange'));
  field.setSelection(span);
  document.dispatchEvent(new Event('selectionchange'));
}

export function isSelected(field: Field, { start, end }: Span): boolean {
  const selection = field.getSelection();
  return selection?.start === start && selection.end === end;
}
