// Attributes each change of a field's text to the input event that caused it.
import { addListener, isModifierKey } from '../dom.ts';
import type { EditSource } from '../state/field-state.ts';
import { dispatchKeyCopy, executeCommand, isUserEvent } from './user-input.ts';

/** An editor may render a change this long after the event. */
const MAX_EVENT_AGE_MS = 500;
const TYPED_INPUT = /^(insert(Text|CompositionText|LineBreak|Paragraph)|delete(Content|Word))/;
/** Z and Y, by `keyCode`, which a non-Latin layout does not change. */
const HISTORY_KEY_CODES = [90, 89];

export interface EditCause extends EditSource {
  /** Runs the user's undo or redo once more, in the way that the editor handled it. */
  repeat?: () => void;
}

/** Editors with a history of their own cancel the key or the `beforeinput` event; otherwise the browser's is used. */
function repeatHistoryEvent(element: Element, event: KeyboardEvent | InputEvent): void {
  if ('key' in event) dispatchKeyCopy(element, event);
  else if (event.defaultPrevented) {
    const options = { bubbles: true, cancelable: true, composed: true };
    element.dispatchEvent(new InputEvent('beforeinput', { ...options, inputType: event.inputType }));
  } else executeCommand(event.inputType === 'historyUndo' ? 'undo' : 'redo');
}

function classifyEvent(element: Element, event: KeyboardEvent | InputEvent): EditCause {
  const isShortcut = 'key' in event && (event.ctrlKey || event.metaKey) && !event.altKey;
  const inputType = 'inputType' in event ? event.inputType : '';
  if (inputType.startsWith('history') || (isShortcut && HISTORY_KEY_CODES.includes(event.keyCode))) {
    return { origin: 'undo', isTyped: false, repeat: () => repeatHistoryEvent(element, event) };
  }
  return { origin: 'user', isTyped: 'key' in event ? !isShortcut : TYPED_INPUT.test(inputType) };
}

export class EditSourceTracker {
  /** Set while Tuzet itself edits the field. */
  activeOrigin: 'fix' | 'autocorrect' | null = null;
  readonly #element: Element;
  #lastEvent: KeyboardEvent | InputEvent | null = null;
  #lastEventTime = 0;

  constructor(element: Element, signal: AbortSignal) {
    this.#element = element;
    addListener<KeyboardEvent | InputEvent>(element, 'keydown beforeinput paste cut drop', signal, (event) => {
      if (!isUserEvent(event) || isModifierKey(event as KeyboardEvent)) return;
      this.#lastEvent = event;
      this.#lastEventTime = performance.now();
      this.activeOrigin = null;
    });
  }

  /** Whether the user's latest input event may still change the text. */
  get hasPendingEvent(): boolean {
    return this.#lastEvent !== null && performance.now() - this.#lastEventTime < MAX_EVENT_AGE_MS;
  }

  /** Returns the cause of the change that has just been read. An event accounts for one change. */
  takeCause(): EditCause {
    const event = this.hasPendingEvent && this.#lastEvent;
    this.#lastEvent = null;
    if (this.activeOrigin) return { origin: this.activeOrigin, isTyped: false };
    return event ? classifyEvent(this.#element, event) : { origin: 'page', isTyped: false };
  }
}
