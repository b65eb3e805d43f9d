export function rectsEqual(a: DOMRect, b: DOMRect): boolean {
  return a.x === b.x && a.y === b.y && a.width === b.width && a.height === b.height;
}

export function rectsOverlap(a: DOMRect, b: DOMRect): boolean {
  return a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
}

export function intersectRects(a: DOMRect, b: DOMRect): DOMRect {
  const left = Math.max(a.left, b.left);
  const top = Math.max(a.top, b.top);
  const width = Math.min(a.right, b.right) - left;
  return new DOMRect(left, top, Math.max(0, width), Math.max(0, Math.min(a.bottom, b.bottom) - top));
}

export function uniteRects(a: DOMRect, b: DOMRect): DOMRect {
  const [left, top] = [Math.min(a.left, b.left), Math.min(a.top, b.top)];
  return new DOMRect(left, top, Math.max(a.right, b.right) - left, Math.max(a.bottom, b.bottom) - top);
}

export function isEmptyRect({ width, height }: DOMRect): boolean {
  return !width || !height;
}

/** Returns the window's visible area, less its scroll bars. */
export function getViewport(view: Window = window): DOMRect {
  const { clientWidth, clientHeight } = view.document.scrollingElement ?? view.document.documentElement;
  return new DOMRect(0, 0, clientWidth, clientHeight);
}

/** Returns the part of the client area of `element` that lies in the viewport. */
export function getVisibleRect(element: HTMLElement): DOMRect {
  // An editable body's text overflows its box, over the whole frame.
  if (element === document.body) return getViewport();
  const box = element.getBoundingClientRect();
  const { offsetWidth, offsetHeight, clientLeft, clientTop, clientWidth, clientHeight } = element;
  // An inline element has no client area.
  if (!clientWidth) return intersectRects(box, getViewport());
  const scaleX = box.width / offsetWidth;
  const scaleY = box.height / offsetHeight;
  const [x, y] = [box.x + clientLeft * scaleX, box.y + clientTop * scaleY];
  return intersectRects(new DOMRect(x, y, clientWidth * scaleX, clientHeight * scaleY), getViewport());
}
