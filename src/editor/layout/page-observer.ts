import { addListener, getComposedAncestors, getRoot, onAbort, Timer } from '../dom.ts';

const MIN_INTERVAL_MS = 120;
/** Events with which a style sheet alone can show or hide something. */
const STYLE_EVENTS = 'pointerover focusin click toggle transitionend animationend';
const ALL_MUTATIONS = { subtree: true, childList: true, characterData: true, attributes: true };

/**
 * Reports that something outside the subscribed fields may have changed: a menu opened, or a message arrived. It is
 * inactive while no field is subscribed, and disconnects at the first mutation until its next report, so that its cost
 * does not grow with the page's activity.
 */
export class PageObserver {
  readonly #listeners = new Map<Element, (hasMutated: boolean) => void>();
  readonly #observer = new MutationObserver((records) => this.#onMutation(records));
  readonly #timer: Timer;
  #isScheduled = false;
  #hasMutated = false;
  #lastReportTime = 0;

  constructor(signal: AbortSignal) {
    this.#timer = new Timer(signal);
    addListener(window, STYLE_EVENTS, signal, () => this.#scheduleReport());
    onAbort(signal, () => this.#observer.disconnect());
  }

  subscribe(element: Element, listener: (hasMutated: boolean) => void): void {
    if (this.#listeners.has(element)) return;
    this.#listeners.set(element, listener);
    this.#observeRoots();
  }

  unsubscribe(element: Element): void {
    this.#listeners.delete(element);
    if (this.#listeners.size === 0) this.#observer.disconnect();
  }

  #observeRoots(): void {
    const roots = new Set([...this.#listeners.keys()].flatMap(getComposedAncestors).map(getRoot));
    for (const root of roots) this.#observer.observe(root, ALL_MUTATIONS);
  }

  #onMutation(records: MutationRecord[]): void {
    const elements = [...this.#listeners.keys()];
    // An editor may detach the mutated node before the record is delivered.
    const isInField = ({ target }: MutationRecord): boolean =>
      !target.isConnected || elements.some((element) => element.contains(target));
    if (records.every(isInField)) return;
    this.#observer.disconnect();
    this.#hasMutated = true;
    this.#scheduleReport();
  }

  #scheduleReport(): void {
    if (this.#isScheduled || this.#listeners.size === 0) return;
    this.#isScheduled = true;
    const delayMs = this.#lastReportTime + MIN_INTERVAL_MS - performance.now();
    // A hidden tab runs no animation frame, so it does no work until it is shown.
    this.#timer.start(delayMs, () => requestAnimationFrame(() => this.#report()));
  }

  #report(): void {
    const hasMutated = this.#hasMutated;
    this.#isScheduled = false;
    this.#hasMutated = false;
    this.#lastReportTime = performance.now();
    if (hasMutated) this.#observeRoots();
    for (const listener of this.#listeners.values()) listener(hasMutated);
  }
}
