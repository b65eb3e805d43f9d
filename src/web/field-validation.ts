import { isContentEditable, isTextControl } from '../editor/dom.ts';

const TEXT_CONTROL_TYPE = /^(text|search|textarea)$/;

/** Whether the user can now write prose in `element`. The application chose it, so its name and labels do not matter. */
export function isWritableField(element: Element): boolean {
  if (!element.isConnected) return false;
  if (!isTextControl(element)) return isContentEditable(element);
  return TEXT_CONTROL_TYPE.test(element.type) && !element.readOnly && !element.disabled;
}

/** Throws a `TypeError` unless `element` is of a kind that can be checked. It may be read-only or disconnected. */
export function validateField(element: HTMLElement): void {
  const expected = 'attachSpellchecker needs a textarea, a text or search input, or a contenteditable element';
  if (!element?.ownerDocument || !element.localName) throw new TypeError(`${expected}, not ${String(element)}`);
  // The contents of a template belong to a document with no window until they are inserted.
  if ((element.ownerDocument.defaultView ?? window) !== window) {
    throw new TypeError('attachSpellchecker must be called by a script of the frame that holds the element');
  }
  if (isTextControl(element)) {
    if (!TEXT_CONTROL_TYPE.test(element.type)) throw new TypeError(`${expected}, not <input type="${element.type}">`);
  } else if (!element.hasAttribute('contenteditable') && !isContentEditable(element)) {
    throw new TypeError(`${expected}, not <${element.localName}>`);
  }
}
