import type { Span } from '../../text/span.ts';
import { getComposedAncestors } from '../dom.ts';
import type { Field } from '../fields/field.ts';
import { getViewport } from './geometry.ts';
import { isExposedAt } from './visibility.ts';

function scrollAncestorTo(ancestor: Element, rect: DOMRect, isForced: boolean): void {
  const box = ancestor === document.scrollingElement ? getViewport() : ancestor.getBoundingClientRect();
  const isClippedX = rect.left < box.left || rect.right > box.right;
  const isClippedY = rect.top < box.top || rect.bottom > box.bottom;
  ancestor.scrollBy({
    left: isClippedX ? (rect.left + rect.right - box.left - box.right) / 2 : 0,
    top: isClippedY || isForced ? (rect.top + rect.bottom - box.top - box.bottom) / 2 : 0,
    behavior: 'instant',
  });
}

/** Centres `span` in each ancestor that clips it and then, while a sticky element covers it, in the others. */
export function scrollIntoView(field: Field, span: Span): void {
  const { element } = field;
  const isExposed = ({ x, width, top, bottom }: DOMRect): boolean =>
    [top + 2, bottom - 2].every((y) => isExposedAt(element, x + width / 2, y));
  for (const isForced of [false, true]) {
    for (const ancestor of getComposedAncestors(element)) {
      const [rect] = field.getRects(span);
      if (!rect || (isForced && isExposed(rect))) return;
      scrollAncestorTo(ancestor, rect, isForced);
    }
  }
}

/** Records the scroll positions of `element` and its ancestors, and returns a function that restores them. */
export function saveScrollPositions(element: Element): (signal?: AbortSignal) => Promise<void> {
  const positions = getComposedAncestors(element).map((ancestor) => {
    return { ancestor, top: ancestor.scrollTop, left: ancestor.scrollLeft };
  });
  return async (signal) => {
    // Firefox scrolls a new selection into view only as the next frame begins.
    await new Promise((resolve) => requestAnimationFrame(resolve));
    if (signal?.aborted) return;
    for (const { ancestor, top, left } of positions) ancestor.scrollTo({ top, left, behavior: 'instant' });
  };
}
