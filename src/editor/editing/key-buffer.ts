import { cancelEvent, isTextControl, sleep } from '../dom.ts';
import type { Field } from '../fields/field.ts';
import { insertText } from './insert-text.ts';
import { dispatchKeyCopy, executeCommand } from './user-input.ts';

/** The input type and the editing command of each key, other than a character, that can be replayed. */
const EDITING_KEYS: Record<string, [inputType: string, command: string]> = {
  Backspace: ['deleteContentBackward', 'delete'],
  Delete: ['deleteContentForward', 'forwardDelete'],
  Enter: ['insertParagraph', 'insertParagraph'],
  'Shift+Enter': ['insertLineBreak', 'insertLineBreak'],
};

/** V, by `keyCode`, which a non-Latin layout does not change. */
const PASTE_KEY_CODE = 86;

function canReplay(event: KeyboardEvent | InputEvent): boolean {
  // An on-screen keyboard may send text with no key, and a key's text may follow a `keydown` that was not held.
  if (!('key' in event)) return event.inputType === 'insertText' && event.cancelable && Boolean(event.data);
  const { key, ctrlKey, metaKey, altKey } = event;
  const isShortcut = (ctrlKey || metaKey || altKey) && !event.getModifierState('AltGraph');
  return !isShortcut && ([...key].length === 1 || key in EDITING_KEYS);
}

/** Returns whether no listener cancelled the key. Some chat pages send a message on the `keypress` of Enter. */
function dispatchKeyEvents(element: Element, event: KeyboardEvent): boolean {
  return dispatchKeyCopy(element, event) && (event.key !== 'Enter' || dispatchKeyCopy(element, event, 'keypress'));
}

/**
 * Holds back the keys that the user presses during a fix or its undo in a rich editor. Restoring the caret just before a key is not
 * enough: an editor such as Slate ignores selection changes while it renders, and would apply the key inside the fix.
 */
export class KeyBuffer {
  readonly #field: Field;
  readonly #events: (KeyboardEvent | InputEvent)[] = [];

  constructor(field: Field) {
    this.#field = field;
  }

  get isEmpty(): boolean {
    return this.#events.length === 0;
  }

  /** Cancels and stores `event` if it is a key that can be replayed, and returns whether it did. */
  hold(event: Event): boolean {
    const input = event as KeyboardEvent | InputEvent;
    if (isTextControl(this.#field.element) || input.isComposing || !canReplay(input)) return false;
    cancelEvent(event);
    this.#events.push(input);
    return true;
  }

  /** Stores a paste as its plain text. Returns true for that and for its shortcut, which must not interrupt first. */
  holdPaste(event: Event): boolean {
    const { keyCode, ctrlKey, metaKey, clipboardData } = event as KeyboardEvent & ClipboardEvent;
    const data = clipboardData?.getData('text/plain');
    if (isTextControl(this.#field.element)) return false;
    if (event.type !== 'paste' || !data) return keyCode === PASTE_KEY_CODE && (ctrlKey || metaKey);
    cancelEvent(event);
    this.#events.push(new InputEvent('beforeinput', { data }));
    return true;
  }

  /** Lets the editor render after each key. Keys that are held meanwhile are replayed too. */
  async replayAll(): Promise<void> {
    while (!this.isEmpty) {
      this.#replayNext();
      await sleep(0);
    }
  }

  /** Replays every key at once, ahead of input that cannot be held. */
  flush(): void {
    while (!this.isEmpty) this.#replayNext();
  }

  #replayNext(): void {
    const field = this.#field;
    const event = this.#events.shift();
    if (!event) return;
    field.element.focus({ preventScroll: true });
    const { length } = field.readText();
    const selection = field.getSelection() ?? { start: length, end: length };
    if (!('key' in event)) return void insertText(field, { ...selection, replacement: event.data ?? '' });
    const editingKey = (event.shiftKey && EDITING_KEYS[`Shift+${event.key}`]) || EDITING_KEYS[event.key];
    if (!editingKey) insertText(field, { ...selection, replacement: event.key });
    else if (dispatchKeyEvents(field.element, event)) {
      const [inputType, command] = editingKey;
      const init = { bubbles: true, cancelable: true, composed: true, inputType };
      const targetRanges = field.getTargetRanges(selection);
      if (field.element.dispatchEvent(new InputEvent('beforeinput', { ...init, targetRanges })))
        executeCommand(command);
    }
  }
}
