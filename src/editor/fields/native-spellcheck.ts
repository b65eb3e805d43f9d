// Switches the browser's own checker off and on through the `spellcheck` attribute.
import { getComposedAncestors, getRoot, isTextControl } from '../dom.ts';

/** How often an override that the page has reset is applied again, for each focus. CKEditor 5 resets it once. */
const MAX_RESET_COUNT = 3;

export interface SpellcheckOverride {
  target: Element;
  /** The page's own attribute value. */
  original: string | null;
}

const overrides = new WeakMap<Element, SpellcheckOverride>();

function getPageAttribute(element: Element): string | null {
  const value = element.getAttribute('spellcheck');
  const override = overrides.get(element);
  return override && value === 'false' ? override.original : value;
}

function findDeclaringAncestor(element: Element): Element | undefined {
  return getComposedAncestors(element).find((ancestor) => /^(true|false|)$/i.test(getPageAttribute(ancestor) ?? '-'));
}

/** Returns the `spellcheck` value that the page gave `element` or an ancestor; undefined if it gave none. */
export function getPageSpellcheck(element: Element): boolean | undefined {
  const ancestor = findDeclaringAncestor(element);
  return ancestor && getPageAttribute(ancestor)?.toLowerCase() !== 'false';
}

export function revertOverride({ target, original }: SpellcheckOverride): void {
  overrides.delete(target);
  // Any other value is one that the page has set since.
  if (target.getAttribute('spellcheck') !== 'false') return;
  if (original === null) target.removeAttribute('spellcheck');
  else target.setAttribute('spellcheck', original);
}

/** `recent`: the field has lost the focus, but no other field has taken it. */
export type FocusState = 'focused' | 'recent' | 'inactive';

export class NativeSpellcheck {
  readonly #element: Element;
  readonly #onChange: (override: SpellcheckOverride | null) => void;
  #override: SpellcheckOverride | null = null;
  #resetCount = 0;

  constructor(element: Element, onChange: (override: SpellcheckOverride | null) => void) {
    this.#element = element;
    this.#onChange = onChange;
  }

  /** An override is applied only while the field has the focus, and may outlast it. */
  suppress(focusState: FocusState): void {
    if (focusState !== 'focused') this.#resetCount = 0;
    if (this.#override && this.#override.target.getAttribute('spellcheck') !== 'false') {
      this.restore();
      this.#resetCount++;
    }
    const target = this.#chooseTarget(focusState);
    if (target === this.#override?.target) return;
    this.restore();
    if (!target || focusState !== 'focused' || this.#resetCount > MAX_RESET_COUNT) return;
    this.#override = { target, original: getPageAttribute(target) };
    overrides.set(target, this.#override);
    target.setAttribute('spellcheck', 'false');
    this.#onChange(this.#override);
  }

  restore(): void {
    if (!this.#override) return;
    revertOverride(this.#override);
    this.#override = null;
    this.#onChange(null);
  }

  /** An in-place editor saves the markup of its editable elements, so for those the root element is preferred. */
  #chooseTarget(focusState: FocusState): Element | null {
    const element = this.#element;
    if (getPageSpellcheck(element) === false) return null;
    if (isTextControl(element)) return element;
    const root = document.documentElement;
    // Firefox does not inherit the attribute into a shadow root.
    const inheritsFromRoot = getRoot(element) === document && (findDeclaringAncestor(element) ?? root) === root;
    if (inheritsFromRoot) return focusState === 'inactive' ? null : root;
    // An editor with a role saves its model, not its markup.
    return focusState === 'focused' || element.role === 'textbox' ? element : null;
  }
}
