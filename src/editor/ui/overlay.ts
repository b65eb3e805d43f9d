import { getComposedAncestors, isContentEditable, onAbort } from '../dom.ts';
import { revertOverride, type SpellcheckOverride } from '../fields/native-spellcheck.ts';
import type { Host } from '../host.ts';
import { createElement } from './elements.ts';
import { isolateEvents, overlayRoots } from './event-isolation.ts';
import baseStyles from './styles.css?inline';

const sheets = new WeakMap<Document, Map<string, CSSStyleSheet>>();

/** A shadow root loses its adopted sheets when it moves to another document. */
function adoptStyles(root: ShadowRoot, styles: string): void {
  const { adoptedStyleSheets, ownerDocument } = root;
  if (!adoptedStyleSheets.push) {
    // In Firefox 140 to 152 a content script cannot use the list (bug 1751346), and `wrappedJSObject` would pass the root
    // to the page's accessors. The page's policy exempts a `style` element whose text is set while it is connected.
    const style = root.querySelector('style') ?? root.appendChild(createElement('style'));
    style.textContent = styles;
  } else if (adoptedStyleSheets.length === 0) {
    const sheetsByText = sheets.get(ownerDocument) ?? new Map<string, CSSStyleSheet>();
    const sheet = sheetsByText.get(styles) ?? new (ownerDocument.defaultView ?? window).CSSStyleSheet();
    if (!sheetsByText.has(styles)) sheet.replaceSync(styles);
    sheets.set(ownerDocument, sheetsByText.set(styles, sheet));
    adoptedStyleSheets.push(sheet);
  }
}

function findOverlayParent(element: Element): Element {
  // Everything outside a modal dialog or a popover is inert, or closes it when clicked.
  const ancestors = getComposedAncestors(element).slice(1);
  const dialog = ancestors.find((ancestor) => ancestor.matches(':modal, :popover-open, dialog[open][closedby]'));
  const { body, documentElement } = element.ownerDocument;
  // React 18 tolerates an unknown last child of the body during hydration, but not one of the root element.
  return dialog ?? (body?.localName === 'body' && !isContentEditable(body) ? body : documentElement);
}

/** A container above the whole page, in a closed shadow root that the page's scripts and styles cannot enter. */
export class Overlay {
  // A plain div: a page could define a custom element of our name, and reach the root through its internals.
  readonly element = createElement('div', { 'data-tuzet': '' });
  readonly root = this.element.attachShadow({ mode: 'closed' });
  readonly container: HTMLElement;
  readonly #overrideRecord = createElement('button', { class: 'override', hidden: '' });
  readonly #removalObserver: MutationObserver;
  readonly #styles: string;
  #isStyled = false;

  constructor(host: Host, signal: AbortSignal, onRemove?: () => void, extraStyles = '') {
    this.#styles = baseStyles + extraStyles;
    const lang = host.getMessage('contentLocale');
    this.container = createElement('div', { class: 'container', popover: 'manual', lang });
    // Keeps `removeOrphanedOverlays` off the overlays of an application.
    if (host.getFieldHost) this.element.dataset.tuzet = 'web';
    this.root.append(this.container, this.#overrideRecord);
    this.#removalObserver = new MutationObserver(() => this.isShown || onRemove?.());
    overlayRoots.set(this.element, this.root);
    isolateEvents(this.element, signal);
    onAbort(signal, () => {
      this.#removalObserver.disconnect();
      this.element.remove();
    });
  }

  /** False if the page has removed or moved the overlay, or has blocked its style sheet. */
  get isShown(): boolean {
    return this.#isStyled && this.container.matches(':popover-open');
  }

  /** Moves to the top of the top layer, in the document of `element`. */
  showAbove(element: Element): void {
    const { container } = this;
    const parent = findOverlayParent(element);
    if (this.element.parentNode !== parent) parent.append(this.element);
    adoptStyles(this.root, this.#styles);
    this.#removalObserver.disconnect();
    this.#removalObserver.observe(parent, { childList: true });
    const isFixed = getComposedAncestors(element).some((ancestor) => getComputedStyle(ancestor).position === 'fixed');
    // Scrolling with the page, where the field does, keeps underlines from trailing a frame behind.
    container.style.position = isFixed ? 'fixed' : 'absolute';
    if (container.matches(':popover-open')) container.hidePopover();
    this.#isStyled = getComputedStyle(container).getPropertyValue('--accent') !== '';
    if (this.#isStyled) container.showPopover();
    this.undoPageEffects();
  }

  /** Cancels the page's `zoom`, and the attributes that dialog libraries set on every other child of the body. */
  undoPageEffects(): void {
    const { container, element } = this;
    const zoom = container.currentCSSZoom;
    if (Math.abs(zoom - 1) > 0.001) container.style.zoom = String(Number(container.style.zoom || 1) / zoom);
    if (!element.hasAttribute('inert') && !element.hasAttribute('aria-hidden')) return;
    element.removeAttribute('inert');
    element.removeAttribute('aria-hidden');
  }

  /** Firefox ends a content script without notice. An element reference in the DOM outlives it. */
  recordOverride(override: SpellcheckOverride | null): void {
    this.#overrideRecord.popoverTargetElement = override?.target ?? null;
    if (typeof override?.original === 'string') this.#overrideRecord.setAttribute('value', override.original);
    else this.#overrideRecord.removeAttribute('value');
  }
}

/** Removes the overlays of the version before an update, and reverts the `spellcheck` attributes that it had set. */
export function removeOrphanedOverlays(host: Host): void {
  for (const element of document.querySelectorAll('div[data-tuzet=""]')) {
    const record = host.getShadowRoot(element)?.querySelector<HTMLButtonElement>('button.override');
    const target = record?.popoverTargetElement;
    if (target) revertOverride({ target, original: record.getAttribute('value') });
    element.remove();
  }
}
