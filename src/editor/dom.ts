import type { Host } from './host.ts';

export type TextControl = HTMLInputElement | HTMLTextAreaElement;

export function isTextControl(element: Element): element is TextControl {
  return element.localName === 'textarea' || element.localName === 'input';
}

/** In Firefox 140 the property is false in a `designMode` document. */
export function isContentEditable(element: Element): boolean {
  const { designMode, body } = element.ownerDocument;
  return (element as HTMLElement).isContentEditable || (designMode === 'on' && element === body);
}

/** Listens to each of the space-separated `types` in the capture phase, which a page cannot easily stop. */
export function addListener<E extends Event = Event>(
  target: EventTarget,
  types: string,
  signal: AbortSignal,
  listener: (event: E) => void,
): void {
  for (const type of types.split(' ')) {
    // A touch listener that is not passive would make scrolling wait for the page's thread.
    target.addEventListener(type, listener as EventListener, { capture: true, passive: /^touch/.test(type), signal });
  }
}

export function onAbort(signal: AbortSignal, cleanUp: () => void): void {
  signal.addEventListener('abort', cleanUp, { once: true });
}

export function cancelEvent(event: Event): void {
  event.preventDefault();
  event.stopImmediatePropagation();
}

export function isModifierKey({ key }: KeyboardEvent): boolean {
  return /^(Shift|Control|Alt|AltGraph|Meta)$/.test(key);
}

export function sleep(delayMs: number): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, delayMs));
}

/** A restartable timeout that `signal` cancels for good. */
export class Timer {
  readonly #signal: AbortSignal;
  #id = 0;
  #deadline = 0;
  #callback = (): void => {};

  constructor(signal: AbortSignal) {
    this.#signal = signal;
    onAbort(signal, () => this.cancel());
  }

  get isPending(): boolean {
    return this.#id !== 0;
  }

  start(delayMs: number, callback: () => void): void {
    const deadline = performance.now() + delayMs;
    // A debounce restarts at every key. Postponing keeps the browser's timer, which is costly to replace.
    if (deadline < this.#deadline) this.cancel();
    this.#deadline = deadline;
    this.#callback = callback;
    if (!this.#id && !this.#signal.aborted) this.#setTimeout(delayMs);
  }

  cancel(): void {
    if (this.#id) clearTimeout(this.#id);
    this.#id = 0;
  }

  #setTimeout(delayMs: number): void {
    const deadline = this.#deadline;
    this.#id = window.setTimeout(() => {
      this.#id = 0;
      if (deadline === this.#deadline) this.#callback();
      else this.#setTimeout(this.#deadline - performance.now());
    }, delayMs);
  }
}

export function getPageLanguage(element: Element): string {
  return element.closest('[lang]')?.getAttribute('lang') ?? document.documentElement.lang;
}

export function getRoot(node: Node): Document | ShadowRoot {
  return node.getRootNode() as Document | ShadowRoot;
}

/** Returns `element` and its ancestors in the flat tree, innermost first. */
export function getComposedAncestors(element: Element): Element[] {
  const parent = element.assignedSlot ?? element.parentElement ?? (element.parentNode as ShadowRoot | null)?.host;
  return parent ? [element, ...getComposedAncestors(parent)] : [element];
}

/** Returns the focused element, descending into the page's shadow roots but not into an overlay. */
export function getFocusedElement(host: Host, root: Document | ShadowRoot = document): Element | null {
  const element = root.activeElement;
  if (!element || element.matches('input, textarea, [data-tuzet]')) return element;
  const shadowRoot = host.getShadowRoot(element);
  return (shadowRoot && getFocusedElement(host, shadowRoot)) ?? element;
}
