import type { FieldCommand } from '../protocol/field-messages.ts';
import { addListener, getFocusedElement, getRoot, onAbort } from './dom.ts';
import { FieldController, type LoadPanels } from './field-controller.ts';
import { findSiblingBlocks, isEditable } from './fields/eligibility.ts';
import { selectFieldHost } from './fields/ownership.ts';
import { recordPasswordInputs } from './fields/secrets.ts';
import type { Host } from './host.ts';
import { PageObserver } from './layout/page-observer.ts';
import { isolateEvents } from './ui/event-isolation.ts';
import { createPanelEnvironment } from './ui/panel-manager.ts';

/** How many fields keep their underlines; the least recently focused or shown one loses them first. */
const MAX_FIELD_COUNT = 24;

/** Gives each eligible field of the document a controller when it gets the focus. */
export class DocumentController {
  readonly #abortController = new AbortController();
  readonly #host: Host;
  readonly #loadPanels: LoadPanels;
  readonly #pageObserver = new PageObserver(this.#abortController.signal);
  /** In order of last use. */
  readonly #controllers = new Map<Element, FieldController>();
  /** Attaches to the other paragraphs of a block editor as they scroll into view. */
  readonly #blockObserver = new IntersectionObserver((entries) => {
    for (const { target, isIntersecting } of entries) if (isIntersecting) this.#attachField(target);
  });
  readonly #disabledFields = new WeakSet<Element>();
  #ignoredWords: ReadonlySet<string> = new Set();
  #focusedElement: Element | null = null;
  #isRecheckDeferred = false;

  constructor(host: Host, loadPanels: LoadPanels) {
    this.#loadPanels = loadPanels;
    this.#host = host;
    const { signal } = this.#abortController;
    addListener(window, 'focus pointerdown', signal, () =>
      host.isConnected() ? recordPasswordInputs(document) : this.destroy(),
    );
    isolateEvents(window, signal);
    // Focus that moves inside one shadow root is not reported outside it, but the next key or click is.
    addListener(window, 'focus click', signal, () => this.#onFocusChange(true));
    addListener(window, 'keyup', signal, ({ target }) => target !== this.#focusedElement && this.#onFocusChange(false));
    addListener(window, 'paste', signal, () => {
      // The next keyup then finds the blocks that the paste created.
      this.#focusedElement = null;
    });
    addListener(document, 'visibilitychange', signal, () => this.#isRecheckDeferred && this.recheck());
    onAbort(signal, () => {
      this.#blockObserver.disconnect();
      for (const controller of this.#controllers.values()) controller.destroy();
    });
    recordPasswordInputs(document);
    this.#onFocusChange(true);
  }

  /** Checks all text again, after a change of the dictionary or the settings. A hidden tab waits until it is shown. */
  recheck(): void {
    this.#isRecheckDeferred = document.hidden;
    if (!document.hidden) for (const controller of this.#controllers.values()) controller.recheck();
  }

  runCommand(command: FieldCommand): void {
    if (command === 'look-up') return void this.#lookUpSelection();
    for (const controller of this.#controllers.values()) if (controller.hasFocus) void controller.runCommand(command);
  }

  /** Starts to check `element` without waiting for the focus. */
  attachField(element: Element): void {
    if (element === getFocusedElement(this.#host)) this.#onFocusChange(true);
    else this.#attachField(element);
  }

  detachField(element: Element): void {
    this.#controllers.get(element)?.destroy();
  }

  destroy(): void {
    this.#abortController.abort();
  }

  /** The browser's menu may still hold the window's focus. Asking in a field that was turned off turns it on again. */
  async #lookUpSelection(): Promise<void> {
    const element = getFocusedElement(this.#host);
    if (element && isEditable(element)) {
      this.#disabledFields.delete(element);
      this.#onFocusChange(true);
      return this.#controllers.get(element)?.runCommand('look-up');
    }
    const panels = await this.#loadPanels();
    await panels?.lookUpPageSelection(this.#host, createPanelEnvironment(this.#host), this.#abortController.signal);
  }

  #disableField(element: HTMLElement): void {
    for (const block of [element, ...findSiblingBlocks(element)]) {
      this.#disabledFields.add(block);
      this.detachField(block);
    }
  }

  #ignoreWord(word: string): void {
    const words = new Set(this.#ignoredWords).add(word.toLowerCase());
    this.#ignoredWords = words;
    for (const { store } of this.#controllers.values()) store.dispatch({ type: 'ignoreWords', words });
  }

  #onFocusChange(isForced: boolean): void {
    const element = getFocusedElement(this.#host);
    if (!element || (element === this.#focusedElement && !isForced)) return;
    this.#focusedElement = element;
    if (!isEditable(element)) return;
    if (getRoot(element) !== document) recordPasswordInputs(getRoot(element));
    for (const [other, controller] of this.#controllers) if (other !== element) controller.setLastFocused(false);
    const controller = this.#attachField(element);
    controller?.setLastFocused(true);
    this.#blockObserver.disconnect();
    if (controller) for (const block of findSiblingBlocks(element as HTMLElement)) this.#blockObserver.observe(block);
  }

  #createController(element: HTMLElement, host: Host): FieldController {
    const ignoreWord = (word: string): void => this.#ignoreWord(word);
    const controller = new FieldController(element, {
      host,
      loadPanels: this.#loadPanels,
      pageObserver: this.#pageObserver,
      ignoreWord,
      disableField: () => this.#disableField(element),
    });
    controller.store.dispatch({ type: 'ignoreWords', words: this.#ignoredWords });
    onAbort(controller.signal, () => {
      this.#controllers.delete(element);
      if (element === this.#focusedElement) this.#focusedElement = null;
    });
    return controller;
  }

  #attachField(element: Element): FieldController | undefined {
    const controllers = this.#controllers;
    const host =
      controllers.has(element) || this.#disabledFields.has(element) ? undefined : selectFieldHost(this.#host, element);
    const controller = host ? this.#createController(element as HTMLElement, host) : controllers.get(element);
    if (!controller) return undefined;
    controllers.delete(element);
    controllers.set(element, controller);
    if (controllers.size > MAX_FIELD_COUNT) [...controllers.values()].find(({ hasFocus }) => !hasFocus)?.destroy();
    return controller;
  }
}
