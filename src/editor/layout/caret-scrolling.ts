import { getComposedAncestors, isTextControl } from '../dom.ts';
import type { Field } from '../fields/field.ts';
import { getViewport, getVisibleRect } from './geometry.ts';

/** In caret heights. Firefox scrolls to the caret only in the frame after a key, so a new line may still be hidden. */
const MAX_HIDDEN_DISTANCE = 3;

function getCaretRect(field: Field): DOMRect | undefined {
  const selection = field.getSelection();
  if (!selection) return undefined;
  const { end } = selection;
  if (isTextControl(field.element)) return field.getRects({ start: end, end: end + 1 })[0];
  const [{ endContainer, endOffset }] = field.getTargetRanges({ start: end, end });
  const range = new Range();
  range.setStart(endContainer, endOffset);
  // A collapsed range has no rectangle in an empty line.
  if (range.getClientRects().length === 0) range.selectNode(endContainer.childNodes[endOffset] ?? endContainer);
  return range.getClientRects()[0];
}

/** Returns the shortest scroll distances that bring `rect` into the visible part of `ancestor`. */
function getScrollDistances(ancestor: Element, rect: DOMRect): { left: number; top: number } {
  const box = ancestor === document.scrollingElement ? getViewport() : getVisibleRect(ancestor as HTMLElement);
  return {
    left: Math.max(0, Math.ceil(rect.right - box.right)) + Math.min(0, Math.floor(rect.left - box.left)),
    top: Math.max(0, Math.ceil(rect.bottom - box.bottom)) + Math.min(0, Math.floor(rect.top - box.top)),
  };
}

/** Runs `edit`, and then scrolls the caret back into each ancestor that showed it before. */
export async function keepCaretVisible(field: Field, edit: () => Promise<void>): Promise<void> {
  const rectBefore = getCaretRect(field);
  const ancestors = getComposedAncestors(field.element).filter((ancestor) => {
    if (!rectBefore) return false;
    const { left, top } = getScrollDistances(ancestor, rectBefore);
    return Math.max(Math.abs(left), Math.abs(top)) < MAX_HIDDEN_DISTANCE * rectBefore.height;
  });
  await edit();
  for (const ancestor of ancestors) {
    const rect = getCaretRect(field);
    const distances = rect && getScrollDistances(ancestor, rect);
    // Even a scroll by zero would stop a smooth scroll that is in progress.
    if (distances?.left || distances?.top) ancestor.scrollBy({ ...distances, behavior: 'instant' });
  }
}
