import type { Span } from '../../text/span.ts';
import { addListener, onAbort } from '../dom.ts';
import { insertText } from '../editing/insert-text.ts';
import { selectImmediately } from '../editing/user-input.ts';
import type { Field } from '../fields/field.ts';
import type { Host } from '../host.ts';
import { getVisibleRect, rectsOverlap } from '../layout/geometry.ts';
import { saveScrollPositions } from '../layout/scrolling.ts';
import { rebaseSelection } from '../state/spans.ts';
import { createElement } from './elements.ts';
import { isolateEvents } from './event-isolation.ts';
import type { Highlight } from './highlights.ts';
import { Overlay } from './overlay.ts';
import type { Panel, PanelEnvironment } from './panel.ts';
import type { View } from './view.ts';

type GetAnchorRect = () => DOMRect | undefined;

export function createPanelEnvironment(host: Host): PanelEnvironment {
  return { createOverlay: (signal, styles) => new Overlay(host, signal, undefined, styles), isolateEvents };
}

/** Owns a field's one open panel, its live region, and the selection from before the panel opened. */
export class PanelManager {
  /** Set once the panels' code has loaded. Until then no panel opens. */
  panelClass: typeof Panel | null = null;
  readonly #field: Field;
  readonly #host: Host;
  readonly #badge: HTMLElement;
  readonly #signal: AbortSignal;
  readonly #requestRender: () => void;
  readonly #liveRegion = createElement('div', { class: 'live-region', role: 'status' });
  #open: { panel: Panel; getWordRect?: GetAnchorRect } | null = null;
  /** The selection before the click or shortcut that opened a panel, with the text that it refers to. */
  #saved: { selection: Span; text: string } | null = null;

  constructor(
    field: Field,
    host: Host,
    parent: Element,
    badge: HTMLElement,
    signal: AbortSignal,
    requestRender: () => void,
  ) {
    this.#requestRender = requestRender;
    this.#field = field;
    this.#host = host;
    this.#badge = badge;
    this.#signal = signal;
    parent.append(this.#liveRegion);
    // Added before any panel's own listener, so a click from one card to the next still finds the first one open.
    addListener(window, 'pointerdown', signal, () => this.#saveSelectionUnlessOpen());
    onAbort(signal, () => this.close());
  }

  get openView(): View['name'] | undefined {
    return this.#open?.panel.view.name;
  }

  get hasFocus(): boolean {
    return this.#open?.panel.hasFocus ?? false;
  }

  get isBadgeShown(): boolean {
    return !this.#badge.hidden;
  }

  /** Returns the user's own selection, in the field's current text. */
  getUserSelection(): Span {
    this.#saveSelectionUnlessOpen();
    const text = this.#field.readText();
    return this.#saved ? rebaseSelection(this.#saved.selection, this.#saved.text, text) : { start: 0, end: 0 };
  }

  /** Without `getWordRect`, the panel is anchored to the badge. */
  show(view: View, takesFocus: boolean, getWordRect?: GetAnchorRect): void {
    if (this.#signal.aborted || !this.panelClass) return;
    const { element } = this.#field;
    // Only a click on a word has already moved the caret.
    if (takesFocus || !getWordRect) this.#saveSelectionUnlessOpen();
    this.close();
    const getBadgeRect = (): DOMRect =>
      this.isBadgeShown ? this.#badge.getBoundingClientRect() : getVisibleRect(element);
    const panel = new this.panelClass(view, {
      element,
      ...createPanelEnvironment(this.#host),
      getAnchorRect: getWordRect ?? getBadgeRect,
      takesFocus,
      typeText: (replacement) => insertText(this.#field, { ...this.getUserSelection(), replacement }),
      onDismiss: () => (this.hasFocus ? this.restoreSelection() : this.close()),
    });
    this.#open = { panel, getWordRect };
    this.#requestRender();
    if (!takesFocus) this.announce(view.label);
  }

  showNotice(text: string): void {
    this.show({ name: 'notice', label: text, content: [createElement('p', {}, text)] }, false);
  }

  announce(text: string): void {
    this.#liveRegion.replaceChildren(createElement('p', {}, text));
  }

  /** Lets the open view follow the field's state, and returns the spans that it highlights. */
  updateView(): Highlight[] {
    return this.#open?.panel.view.update?.() ?? [];
  }

  /** Keeps the panel beside its word, and closes it once the word has scrolled out of view. */
  updatePosition(): void {
    const wordRect = this.#open?.getWordRect?.();
    if (wordRect && !rectsOverlap(wordRect, getVisibleRect(this.#field.element))) this.close();
    this.#open?.panel.updatePosition();
  }

  /** Closes the panel and returns the user to the selection and scroll position from before it. */
  restoreSelection(): void {
    const selection = this.getUserSelection();
    const restoreScrollPositions = saveScrollPositions(this.#field.element);
    this.close();
    selectImmediately(this.#field, selection);
    void restoreScrollPositions();
  }

  close(): void {
    if (!this.#open) return;
    const { panel } = this.#open;
    this.#open = null;
    panel.close();
    this.#liveRegion.replaceChildren();
    this.#requestRender();
  }

  /** Takes the field's present selection as the user's own. */
  saveSelection(): void {
    const text = this.#field.readText();
    const selection = this.#field.getSelection();
    if (selection) this.#saved = { selection, text };
  }

  /** The user may type under a notice; any other panel closes at the first key. */
  #saveSelectionUnlessOpen(): void {
    if (!this.#open || this.openView === 'notice' || !this.#saved) this.saveSelection();
  }
}
