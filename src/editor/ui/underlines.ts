import type { Span } from '../../text/span.ts';
import { Timer } from '../dom.ts';
import { countSpansAbove, type Field } from '../fields/field.ts';
import { ExposureCache } from '../layout/exposure-cache.ts';
import { isEmptyRect, rectsEqual, rectsOverlap } from '../layout/geometry.ts';
import { type FieldIssue, getUnderlineStyle } from '../state/issues.ts';
import { createSvgElement, setBounds } from './elements.ts';

const HALF_WAVELENGTH = 3;
/** Up to this many issues are all measured, which also serves text in columns and tables. */
const MAX_UNSEARCHED_ISSUE_COUNT = 12;
/** The longest time for which an underline is drawn over an element under which typing has moved its word. */
const HIT_TEST_DELAY_MS = 400;

export interface UnderlineRect<S extends Span = FieldIssue> {
  span: S;
  rect: DOMRect;
}

function formatPathData({ span, rect }: UnderlineRect, visibleRect: DOMRect): string {
  // Kept inside a field whose text reaches its lower edge.
  const y = Math.min(rect.bottom, Math.max(visibleRect.bottom - 2, rect.bottom - 3));
  const start = `M${(rect.left - visibleRect.left).toFixed(1)} ${Math.round(y - visibleRect.top) + 0.5}`;
  if (/dotted|faint/.test(getUnderlineStyle(span))) return `${start}h${rect.width.toFixed(1)}`;
  const halfWaveCount = Math.max(2, Math.round(rect.width / HALF_WAVELENGTH));
  const step = (rect.width / halfWaveCount).toFixed(2);
  return `${start}q${HALF_WAVELENGTH / 2} -2.6 ${step} 0${`t${step} 0`.repeat(halfWaveCount - 1)}`;
}

function underlinesEqual(a: UnderlineRect, b: UnderlineRect | undefined): boolean {
  return b !== undefined && rectsEqual(a.rect, b.rect) && getUnderlineStyle(a.span) === getUnderlineStyle(b.span);
}

function getBaselineY(rect: DOMRect, visibleRect: DOMRect): number {
  return Math.round(Math.min(rect.bottom - 2, visibleRect.bottom - 1));
}

/** The underlines of the visible part of a field. */
export class Underlines {
  readonly #field: Field;
  readonly #canvas = createSvgElement('svg', { class: 'canvas', 'aria-hidden': 'true' });
  readonly #exposureCache: ExposureCache;
  readonly #hitTestTimer: Timer;
  readonly #requestRender: () => void;
  #drawn = { underlines: [] as readonly UnderlineRect[], visibleRect: new DOMRect(), origin: new DOMRect() };
  /** The number of spans above the visible part at the last search. */
  #firstVisibleIndex = 0;

  constructor(field: Field, parent: Element, signal: AbortSignal, requestRender: () => void) {
    this.#field = field;
    this.#exposureCache = new ExposureCache(field.element);
    this.#hitTestTimer = new Timer(signal);
    this.#requestRender = requestRender;
    parent.append(this.#canvas);
  }

  invalidateExposure(): void {
    this.#exposureCache.clear();
  }

  /**
   * `spans` are in text order. With `defersHitTests`, a rectangle in a row with no known cover is taken as exposed, and
   * is tested later: a hit test during a frame repeats a part of the browser's rendering.
   */
  measure<S extends Span>(spans: readonly S[], visibleRect: DOMRect, defersHitTests = false): UnderlineRect<S>[] {
    const underlines: UnderlineRect<S>[] = [];
    if (spans.length === 0 || isEmptyRect(visibleRect)) return underlines;
    const measureSpan = this.#field.createMeasurer();
    const isSearched = spans.length > MAX_UNSEARCHED_ISSUE_COUNT;
    if (isSearched)
      this.#firstVisibleIndex = countSpansAbove(measureSpan, spans, visibleRect.top, this.#firstVisibleIndex);
    for (const span of spans.slice(isSearched ? this.#firstVisibleIndex : 0)) {
      const rects = measureSpan(span);
      if (isSearched && rects[0]?.top > visibleRect.bottom) break;
      for (const rect of rects) {
        if (!rectsOverlap(rect, visibleRect)) continue;
        const isDeferred = defersHitTests && this.#exposureCache.isRowExposed(getBaselineY(rect, visibleRect));
        if (isDeferred) this.#scheduleHitTests();
        if (isDeferred || this.#isExposed(rect, visibleRect)) underlines.push({ span, rect });
      }
    }
    return underlines;
  }

  /** Writes only what has changed, since a key moves few underlines. */
  draw(underlines: readonly UnderlineRect[], visibleRect: DOMRect, origin: DOMRect): void {
    const canvas = this.#canvas;
    const previous = this.#drawn;
    const hasSameBounds = rectsEqual(visibleRect, previous.visibleRect) && rectsEqual(origin, previous.origin);
    this.#drawn = { underlines, visibleRect, origin };
    if (!hasSameBounds) setBounds(canvas, visibleRect, origin);
    underlines.forEach((underline, index) => {
      if (hasSameBounds && underlinesEqual(underline, previous.underlines[index])) return;
      const path = canvas.children[index] ?? canvas.appendChild(createSvgElement('path'));
      const style = getUnderlineStyle(underline.span);
      path.setAttribute('d', formatPathData(underline, visibleRect));
      if (path.getAttribute('class') !== style) path.setAttribute('class', style);
    });
    for (let count = previous.underlines.length; count > underlines.length; count--) canvas.lastChild?.remove();
  }

  #scheduleHitTests(): void {
    if (this.#hitTestTimer.isPending) return;
    this.#hitTestTimer.start(HIT_TEST_DELAY_MS, () => {
      const { underlines, visibleRect } = this.#drawn;
      if (!underlines.every(({ rect }) => this.#isExposed(rect, visibleRect))) this.#requestRender();
    });
  }

  /** Tests both ends, since a menu may cover half of a word. */
  #isExposed(rect: DOMRect, visibleRect: DOMRect): boolean {
    const y = getBaselineY(rect, visibleRect);
    const ends = [Math.max(rect.left, visibleRect.left) + 2, Math.min(rect.right, visibleRect.right) - 2];
    return ends.every((x) => this.#exposureCache.isExposedAt(x, y));
  }
}
