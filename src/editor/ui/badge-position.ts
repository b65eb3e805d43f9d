// Finds a position for the badge at which it covers no text and nothing that can be clicked.
import { getComposedAncestors } from '../dom.ts';
import type { Field } from '../fields/field.ts';
import { getViewport, intersectRects, isEmptyRect, rectsOverlap } from '../layout/geometry.ts';
import { findPageElementAt, isExposedAt } from '../layout/visibility.ts';

const SIZE = 24;
const GAP = 4;
const RESIZER_SIZE = 14;
const SAMPLE_OFFSETS = [1, 8, 16, 23];
const INSIDE_CANDIDATE_COUNT = 4;
const CLICKABLE =
  'a[href], button, label, summary, img, [onclick], [contenteditable=false], [role=button], [role=link], [role=option]';

function isClickable(element: Element): boolean {
  return element.matches(CLICKABLE) || getComputedStyle(element).cursor === 'pointer';
}

function hasTextIn(element: Element, rect: DOMRect): boolean {
  const range = new Range();
  return Array.from(element.childNodes).some((node) => {
    if (node.nodeType !== Node.TEXT_NODE || !node.nodeValue?.trim()) return false;
    range.selectNode(node);
    return Array.from(range.getClientRects()).some((textRect) => rectsOverlap(textRect, rect));
  });
}

/** Whether `rect` is in the viewport, and `isBackground` holds for everything that the page shows in it. */
function isVacant(element: Element, rect: DOMRect, isBackground: (hit: Element) => boolean): boolean {
  const { width, height } = intersectRects(rect, getViewport());
  if (Math.min(width, height) < SIZE - 1) return false;
  const accepted = new Set<Element>();
  return SAMPLE_OFFSETS.every((down) =>
    SAMPLE_OFFSETS.every((across) => {
      const hit = findPageElementAt(element, rect.x + across, rect.y + down);
      return hit && (accepted.has(hit) || (isBackground(hit) && accepted.add(hit)));
    }),
  );
}

const createSquare = (x: number, y: number): DOMRect => new DOMRect(x, y, SIZE, SIZE);

/** Listeners cannot be seen, so any element may be clickable: only the background of the field's ancestors is used. */
export function findOutsideRect({ element }: Field): DOMRect | undefined {
  const box = intersectRects(element.getBoundingClientRect(), getViewport());
  if (isEmptyRect(box) || element === document.body) return undefined;
  const isRtl = element.matches(':dir(rtl)');
  const middleY = box.bottom - (box.height < 2 * SIZE ? (box.height + SIZE) / 2 : SIZE);
  // A field that is covered, or clipped by a scrolling ancestor, must not leave its badge floating.
  if (!isExposedAt(element, box.x + box.width / 2, middleY + SIZE / 2)) return undefined;
  const [right, left] = [box.right + GAP, box.left - GAP - SIZE];
  const cornerX = isRtl ? box.left : box.right - SIZE;
  const ancestors = getComposedAncestors(element).slice(1);
  return [
    createSquare(isRtl ? left : right, middleY),
    createSquare(cornerX, box.bottom + GAP),
    createSquare(cornerX, box.top - GAP - SIZE),
    createSquare(isRtl ? right : left, middleY),
  ].find((rect) =>
    isVacant(element, rect, (hit) => ancestors.includes(hit) && !isClickable(hit) && !hasTextIn(hit, rect)),
  );
}

/** Tries positions along the lower edge of `visibleRect`, from the trailing corner inward. */
export function findInsideRect({ element }: Field, visibleRect: DOMRect): DOMRect | undefined {
  const isRtl = element.matches(':dir(rtl)');
  const inset = GAP + (getComputedStyle(element).resize === 'none' ? 0 : RESIZER_SIZE);
  // Below the text of an editable body is the root element.
  const root = element === document.body ? document.documentElement : element;
  const isBackground = (hit: Element): boolean => hit === element || (root.contains(hit) && !isClickable(hit));
  const y = visibleRect.bottom - SIZE - Math.min(GAP, (visibleRect.height - SIZE) / 2);
  return Array.from({ length: INSIDE_CANDIDATE_COUNT }, (_, index) => {
    const distance = inset + index * (SIZE + GAP);
    return createSquare(isRtl ? visibleRect.left + distance : visibleRect.right - distance - SIZE, y);
  }).find((rect) => isVacant(element, rect, isBackground));
}

/** Whether the field's text, which is `text`, ends above `rect` or before it on the same line. */
export function isClearOfText(field: Field, text: string, rect: DOMRect): boolean {
  const { length } = text.trimEnd();
  const last = length > 0 ? field.getRects({ start: length - 1, end: length })[0] : undefined;
  if (!last || last.bottom < rect.top) return true;
  const endsBefore = field.element.matches(':dir(rtl)') ? last.left > rect.right : last.right < rect.left;
  return last.top <= rect.top + GAP && endsBefore;
}
