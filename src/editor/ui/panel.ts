import { addListener, cancelEvent, isModifierKey } from '../dom.ts';
import { getViewport, intersectRects, uniteRects } from '../layout/geometry.ts';
import { createElement, setPosition } from './elements.ts';
import type { Overlay } from './overlay.ts';
import { applyPageTheme } from './page-theme.ts';
import styles from './panel.css?inline';
import { type Placement, placeBelow, placeBeside, type Size } from './panel-position.ts';
import type { View } from './view.ts';

/** A notice may appear while the user types, and must outlast the next keys. */
const MIN_NOTICE_DURATION_MS = 4000;
/** A panel beside the field shrinks to this size before it covers the field. */
const MIN_SIZE = { width: 280, height: 250 };
const FOCUS_STEPS: Record<string, number> = { ArrowDown: 1, ArrowRight: 1, ArrowUp: -1, ArrowLeft: -1, Tab: 1 };
const CONTROL_KEY = /^(Enter| |Tab|Delete|Arrow\w+)$/;

/** The functions with state, which the bundle of the panels must not duplicate. */
export interface PanelEnvironment {
  createOverlay(signal: AbortSignal, styles: string): Overlay;
  isolateEvents(target: EventTarget, signal: AbortSignal): void;
}

export interface PanelOptions extends PanelEnvironment {
  element: HTMLElement;
  /** Returns the rectangle to stand beside, in the field's viewport; undefined keeps the position. */
  getAnchorRect(): DOMRect | undefined;
  /** Otherwise the user can go on typing, which closes the panel. */
  takesFocus: boolean;
  onDismiss(): void;
  /** Types `text` at the field's selection. */
  typeText?(text: string): void;
}

/** A key that pressed a button is still down when the field regains the focus, and Enter there may send. */
function cancelEnterUntilKeyUp(): void {
  const abortController = new AbortController();
  addListener<KeyboardEvent>(window, 'keydown keyup', abortController.signal, (event) => {
    if (event.key === 'Enter' && (event.repeat || event.type === 'keyup')) cancelEvent(event);
    if (!event.repeat) abortController.abort();
  });
}

/** A floating box of buttons beside a word, the badge or the field. */
export class Panel {
  readonly view: View;
  readonly #options: PanelOptions;
  readonly #abortController = new AbortController();
  readonly #openTime = performance.now();
  readonly #overlay: Overlay;
  readonly #box: HTMLElement;
  /** The frames, innermost first, that the panel has left because they are too small for it. */
  readonly #frames: Element[] = [];
  /** Measured once, so that the panel does not change sides as its content shrinks. */
  #minSize: Size | undefined;

  constructor(view: View, options: PanelOptions) {
    this.view = view;
    this.#options = options;
    const { signal } = this.#abortController;
    const attributes = { class: `panel ${view.name}`, role: view.name === 'notice' ? 'note' : 'dialog' };
    this.#box = createElement('div', { ...attributes, 'aria-label': view.label }, ...view.content);
    this.#overlay = options.createOverlay(signal, styles);
    this.#overlay.container.append(this.#box);
    this.#overlay.showAbove(options.element);
    applyPageTheme(this.#box, options.element);
    view.onOpen?.(signal, () => this.updatePosition());
    // `frameElement` is null under a parent of another origin; there the panel shrinks and scrolls.
    for (let frame = frameElement; !this.updatePosition() && frame; frame = this.#window.frameElement) {
      this.#frames.push(frame);
      this.#overlay.showAbove(frame);
      options.isolateEvents(this.#window, signal);
    }
    for (const target of new Set([window, this.#window])) {
      // The page's own shortcuts must not act on keys that are meant for the panel.
      addListener(target, 'keydown keypress keyup', signal, (event) => this.hasFocus && event.stopPropagation());
      addListener<KeyboardEvent>(target, 'keydown', signal, (event) => event.isTrusted && this.#onKeyDown(event));
      addListener<PointerEvent>(target, 'pointerdown', signal, (event) => {
        if (event.isTrusted && !this.#containsPointer(event)) options.onDismiss();
      });
    }
    addListener(options.element, 'beforeinput compositionstart', signal, () => view.isEditing?.() || this.#onTyping());
    if (this.#frames.length > 0) addListener(this.#window, 'scroll resize', signal, () => this.updatePosition());
    if (options.takesFocus) this.#takeFocus();
  }

  get hasFocus(): boolean {
    return this.#overlay.root.activeElement !== null;
  }

  close(): void {
    if (this.hasFocus) this.#options.element.focus({ preventScroll: true });
    this.#abortController.abort();
  }

  /** Returns whether the panel fits in its window without covering its anchor. */
  updatePosition(): boolean {
    const anchor = this.#options.getAnchorRect();
    if (!anchor) return true;
    const { name } = this.view;
    const viewport = getViewport(this.#window);
    const { x, y, fits } = /card|menu|notice/.test(name)
      ? placeBelow(
          this.#mapRect(anchor),
          this.#box.getBoundingClientRect(),
          viewport,
          name === 'notice' ? 'right' : 'left',
        )
      : this.#placeBesideField(anchor, viewport);
    setPosition(this.#box, x, y, this.#overlay.container.getBoundingClientRect());
    return fits;
  }

  #placeBesideField(badgeRect: DOMRect, viewport: DOMRect): Placement {
    const box = this.#box;
    const fieldRect = intersectRects(this.#options.element.getBoundingClientRect(), getViewport());
    const isPlaced = this.#minSize !== undefined;
    this.#minSize ??= {
      width: Math.min(box.offsetWidth, MIN_SIZE.width),
      height: Math.min(box.scrollHeight, MIN_SIZE.height),
    };
    const resize = ({ width, height }: Size): Size => {
      box.style.maxWidth = `${width}px`;
      box.style.maxHeight = `${height}px`;
      this.view.fitHeight?.(box, height);
      return box.getBoundingClientRect();
    };
    // While the pointer is on the list, the next row must take the position of the one that was resolved.
    const fixedTop = isPlaced && box.matches(':hover') ? box.getBoundingClientRect().top : undefined;
    return placeBeside(this.#mapRect(uniteRects(fieldRect, badgeRect)), this.#minSize, viewport, resize, fixedTop);
  }

  /** Maps `fieldRect` from the field's viewport to the panel's. */
  #mapRect(fieldRect: DOMRect): DOMRect {
    return this.#frames.reduce((rect, frame) => {
      const { x, y } = frame.getBoundingClientRect();
      return new DOMRect(rect.x + x + frame.clientLeft, rect.y + y + frame.clientTop, rect.width, rect.height);
    }, fieldRect);
  }

  get #window(): Window {
    return this.#overlay.element.ownerDocument.defaultView ?? window;
  }

  #containsPointer({ currentTarget, clientX, clientY }: PointerEvent): boolean {
    return currentTarget === this.#window && this.#box.contains(this.#overlay.root.elementFromPoint(clientX, clientY));
  }

  #getFocusableElements(): HTMLElement[] {
    return Array.from(this.#box.querySelectorAll(':is(button, [tabindex]):not([tabindex="-1"])'));
  }

  #takeFocus(): void {
    if (this.view.focus) this.view.focus();
    else this.#getFocusableElements()[0]?.focus({ preventScroll: true });
  }

  #onTyping(): void {
    const isNewNotice = this.view.name === 'notice' && performance.now() - this.#openTime < MIN_NOTICE_DURATION_MS;
    if (!isNewNotice) this.#options.onDismiss();
  }

  /** A fix needs the focus in the field, and an editor may take it again later. Enter there could send the message. */
  #onKeyDownInField(event: KeyboardEvent): void {
    const { isEditing } = this.view;
    if (!isEditing || !this.#options.takesFocus || !CONTROL_KEY.test(event.key)) return void this.#onTyping();
    cancelEvent(event);
    if (!isEditing()) this.#takeFocus();
  }

  #onKeyDown(event: KeyboardEvent): void {
    const { key } = event;
    if (isModifierKey(event) || event.altKey) return;
    const focused = this.#overlay.root.activeElement as HTMLElement | null;
    if (key === 'Escape') {
      cancelEvent(event);
      this.#options.onDismiss();
    } else if (!focused) this.#onKeyDownInField(event);
    else if (this.view.onKeyDown?.(event)) cancelEvent(event);
    else if (key === 'Enter') cancelEnterUntilKeyUp();
    // Arrow keys scroll the preview.
    else if (key === 'Tab' || (key in FOCUS_STEPS && focused.localName === 'button')) {
      cancelEvent(event);
      const elements = this.#getFocusableElements();
      const step = key === 'Tab' && event.shiftKey ? -1 : FOCUS_STEPS[key];
      elements.at((elements.indexOf(focused) + step) % elements.length)?.focus();
    } else if (/^(\S|Backspace)$/u.test(key)) this.#returnKeyToField(event);
  }

  /** The focus returns before the key's default action, which then goes to the field, unless that is in another frame. */
  #returnKeyToField(event: KeyboardEvent): void {
    this.#options.onDismiss();
    if (this.#frames.length === 0 || event.key === 'Backspace' || event.ctrlKey || event.metaKey) return;
    cancelEvent(event);
    this.#options.typeText?.(event.key);
  }
}
