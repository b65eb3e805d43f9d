// The overlay is above the whole page, so it must itself leave out what the page covers, fades or rotates.
import { getComposedAncestors, getRoot } from '../dom.ts';

export interface Appearance {
  /** The product of the opacities of the element and its ancestors. */
  opacity: number;
  /** False for vertical, rotated, skewed or mirrored text, under which no underline can be positioned. */
  isUpright: boolean;
}

/** Returns the page's topmost element at a point, ignoring overlays, retargeted to the tree of `element`. */
export function findPageElementAt(element: Element, x: number, y: number): Element | null {
  const root = getRoot(element);
  const isOfPage = (hit: Element | null): boolean => !hit?.hasAttribute('data-tuzet');
  // `elementsFromPoint` is slower: it does not stop at the first hit.
  const topmost = root.elementFromPoint(x, y);
  return isOfPage(topmost) ? topmost : (root.elementsFromPoint(x, y).find(isOfPage) ?? null);
}

export function isExposedAt(element: Element, x: number, y: number): boolean {
  return element.contains(findPageElementAt(element, x, y));
}

export function hasVerticalText(element: Element): boolean {
  return /vertical|sideways/.test(getComputedStyle(element).writingMode);
}

function isRotated({ transform, rotate }: CSSStyleDeclaration): boolean {
  if (!/^(none|0deg|)$/.test(rotate)) return true;
  if (!transform.startsWith('matrix')) return false;
  const { a, b, c, d } = new DOMMatrix(transform);
  return Math.abs(b) + Math.abs(c) > 0.01 || a < 0 || d < 0;
}

export function measureAppearance(element: Element): Appearance {
  const styles = getComposedAncestors(element).map((ancestor) => getComputedStyle(ancestor));
  return {
    opacity: styles.reduce((product, { opacity }) => product * Number(opacity), 1),
    isUpright: !hasVerticalText(element) && !styles.some(isRotated),
  };
}
