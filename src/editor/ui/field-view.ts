import { addListener, getRoot, onAbort } from '../dom.ts';
import type { Field } from '../fields/field.ts';
import type { Host } from '../host.ts';
import { getVisibleRect, isEmptyRect } from '../layout/geometry.ts';
import { type Appearance, hasVerticalText, measureAppearance } from '../layout/visibility.ts';
import type { FieldState } from '../state/field-state.ts';
import { type FieldIssue, getUnderlineStyle } from '../state/issues.ts';
import { isSameRendering, type RenderState, selectRenderState } from '../state/render-state.ts';
import type { FieldStore } from '../state/store.ts';
import { Badge } from './badge.ts';
import { Highlights } from './highlights.ts';
import type { Overlay } from './overlay.ts';
import { PanelManager } from './panel-manager.ts';
import { type UnderlineRect, Underlines } from './underlines.ts';

/** A field with a lower opacity counts as faded out. */
const MIN_OPACITY = 0.2;

export interface Rendering extends RenderState {
  /** False where underlines cannot be shown or positioned, so that the browser's own checker is needed. */
  canDraw: boolean;
  isInViewport: boolean;
}

interface FieldViewOptions {
  field: Field;
  store: FieldStore;
  overlay: Overlay;
  host: Host;
  signal: AbortSignal;
  onBadgePress(): void;
  onRender(): void;
}

/** Renders a field's state into its overlay, at most once a frame. It never changes that state. */
export class FieldView {
  readonly panels: PanelManager;
  readonly #options: FieldViewOptions;
  readonly #underlines: Underlines;
  readonly #highlights: Highlights;
  readonly #badge: Badge;
  #underlineRects: UnderlineRect[] = [];
  #rendering: Rendering | null = null;
  #appearance: Appearance | null = null;
  /** The mouse pointer, while it is over the field. */
  #pointer: MouseEvent | null = null;
  #hoveredIssue: FieldIssue | undefined;
  #frameId = 0;

  constructor(options: FieldViewOptions) {
    const { field, store, overlay, host, signal } = options;
    this.#options = options;
    const requestRender = (): void => this.requestRender();
    this.#highlights = new Highlights(overlay.container);
    this.#underlines = new Underlines(field, overlay.container, signal, requestRender);
    this.#badge = new Badge(field, host, overlay.container, options.onBadgePress);
    this.panels = new PanelManager(field, host, overlay.container, this.#badge.button, signal, requestRender);
    addListener<PointerEvent>(field.element, 'pointermove pointerleave', signal, (event) => {
      const isHovering =
        event.isTrusted && event.type === 'pointermove' && event.pointerType !== 'touch' && !event.buttons;
      this.#pointer = isHovering ? event : null;
      if (this.#findHoveredIssue() !== this.#hoveredIssue) this.requestRender();
    });
    store.subscribe((state, previous) => {
      if (!this.#frameId && this.#needsRender(state, previous)) this.requestRender();
    });
    onAbort(signal, () => cancelAnimationFrame(this.#frameId));
  }

  /** What was last rendered. */
  get rendering(): Rendering | null {
    return this.#rendering;
  }

  get hasFocus(): boolean {
    const { element } = this.#options.field;
    return (document.hasFocus() && getRoot(element).activeElement === element) || this.panels.hasFocus;
  }

  findIssueAt(x: number, y: number): FieldIssue | undefined {
    if (this.#frameId) this.#render();
    const start = this.#findDrawnIssue(x, y)?.start;
    // A recheck may have changed the suggestions without a render.
    return selectRenderState(this.#options.store.state).issues.find((issue) => issue.start === start);
  }

  /** To be called when the field may have moved, or something may have moved over or off it. */
  invalidateLayout(): void {
    this.#underlines.invalidateExposure();
    this.#badge.invalidate();
    this.#appearance = null;
    this.requestRender();
  }

  requestRender(): void {
    if (!this.#options.signal.aborted) this.#frameId ||= requestAnimationFrame(() => this.#render());
  }

  #findDrawnIssue(x: number, y: number): FieldIssue | undefined {
    const isHit = ({ rect }: UnderlineRect): boolean =>
      x >= rect.left && x <= rect.right && y >= rect.top && y <= rect.bottom + 4;
    return this.#underlineRects.find(isHit)?.span;
  }

  #findHoveredIssue(): FieldIssue | undefined {
    return this.#pointer ? this.#findDrawnIssue(this.#pointer.clientX, this.#pointer.clientY) : undefined;
  }

  /** An offensive word is always highlighted. */
  #measureHighlights(visibleRect: DOMRect): { style: string; rect: DOMRect }[] {
    const spans = this.panels.updateView();
    const panelRects = this.#rendering?.canDraw ? this.#underlines.measure(spans, visibleRect) : [];
    this.#hoveredIssue = this.#findHoveredIssue();
    const issueRects = this.#underlineRects.filter(
      ({ span }) => (span.offensive || span === this.#hoveredIssue) && !spans.some(({ start }) => start === span.start),
    );
    return [
      ...panelRects.map(({ span, rect }) => ({ style: span.style, rect })),
      ...issueRects.map(({ span, rect }) => ({ style: getUnderlineStyle(span), rect })),
    ];
  }

  /** Most typing is after the last underline and moves none, so that nothing need be measured. */
  #needsRender(state: FieldState, previous: FieldState): boolean {
    const rendering = this.#rendering;
    if (!rendering || this.panels.openView) return true;
    const isEdited = state.text !== previous.text;
    const lastIssue = rendering.issues.at(-1);
    const start = state.lastEdit?.start ?? 0;
    if (isEdited && (this.#badge.isInside || (lastIssue && start <= lastIssue.end))) return true;
    if (!isSameRendering(rendering, selectRenderState(state))) return true;
    if (!isEdited || !lastIssue) return false;
    const { textAlign, direction } = getComputedStyle(this.#options.field.getElementAt(start));
    return direction === 'rtl' || !/start|left/.test(textAlign);
  }

  /** All measuring comes before all drawing, so that the page is laid out once. */
  #render(): void {
    cancelAnimationFrame(this.#frameId);
    this.#frameId = 0;
    const { field, store, overlay, onRender } = this.#options;
    const state = selectRenderState(store.state);
    const visibleRect = getVisibleRect(field.element);
    const origin = overlay.container.getBoundingClientRect();
    // Then the last render's underlines have at most moved with their text.
    const isUpdate = this.#appearance !== null && state.issues.length === this.#rendering?.issues.length;
    this.#appearance ??= measureAppearance(field.element);
    const isVisible = overlay.isShown && this.#appearance.opacity >= MIN_OPACITY;
    const measured =
      isVisible && this.#appearance.isUpright ? this.#underlines.measure(state.issues, visibleRect, isUpdate) : [];
    const hasVerticalIssue = measured.some(({ span }) => hasVerticalText(field.getElementAt(span.start)));
    const canDraw = overlay.isShown && this.#appearance.isUpright && !hasVerticalIssue;
    const showsBadge = isVisible && state.showsBadge && this.hasFocus;
    const badgeRect = showsBadge ? this.#badge.measure(visibleRect, store.state.text) : undefined;
    this.#underlineRects = canDraw ? measured : [];
    this.#rendering = { ...state, canDraw, isInViewport: !isEmptyRect(visibleRect) };
    this.#highlights.draw(this.#measureHighlights(visibleRect), visibleRect, origin);
    this.#underlines.draw(this.#underlineRects, visibleRect, origin);
    this.#badge.draw(badgeRect, origin, state);
    this.panels.updatePosition();
    onRender();
  }
}
