import { addListener, getComposedAncestors, getRoot, onAbort } from '../dom.ts';
import { getViewport } from './geometry.ts';

const THRESHOLDS = Array.from({ length: 101 }, (_, step) => step / 100);

export interface LayoutListener {
  onMove(): void;
  /** Also called when the element is removed, which is a change of size. */
  onRestyle(): void;
}

/** No event reports that an element moved, but it then leaves an observer's root that is cropped to its own box. */
function observePosition(element: Element, signal: AbortSignal, onMove: () => void): () => void {
  let observer: IntersectionObserver | undefined;
  const restartObserver = (): void => {
    observer?.disconnect();
    if (signal.aborted) return;
    const box = element.getBoundingClientRect();
    const { width, height } = getViewport();
    const insets = [box.top, width - box.right, height - box.bottom, box.left];
    const rootMargin = insets.map((inset) => `${-Math.floor(inset)}px`).join(' ');
    observer = new IntersectionObserver(
      () => {
        const { x, y } = element.getBoundingClientRect();
        if (x === box.x && y === box.y) return;
        restartObserver();
        onMove();
      },
      { root: document, rootMargin, threshold: THRESHOLDS },
    );
    observer.observe(element);
  };
  onAbort(signal, () => observer?.disconnect());
  return restartObserver;
}

/** Reports, without polling, whatever may move the text of `element` on the screen. */
export function observeLayout(element: Element, signal: AbortSignal, { onMove, onRestyle }: LayoutListener): void {
  const ancestors = getComposedAncestors(element);
  const isRelevant = ({ target }: Event): boolean =>
    target === document || ancestors.includes(target as Element) || element.contains(target as Node);
  // These events do not leave a shadow root.
  for (const root of new Set(ancestors.map(getRoot))) {
    addListener(root, 'scroll', signal, (event) => isRelevant(event) && onMove());
    addListener(root, 'transitionend animationend load', signal, (event) => isRelevant(event) && onRestyle());
  }
  const restartPositionObserver = observePosition(element, signal, onMove);
  const onResize = (): void => {
    restartPositionObserver();
    onRestyle();
  };
  addListener(window, 'resize', signal, onResize);
  addListener(document.fonts, 'loadingdone', signal, onRestyle);
  const resizeObserver = new ResizeObserver(onResize);
  resizeObserver.observe(element);
  const attributeObserver = new MutationObserver(onRestyle);
  for (const ancestor of ancestors) attributeObserver.observe(ancestor, { attributes: true });
  onAbort(signal, () => {
    resizeObserver.disconnect();
    attributeObserver.disconnect();
  });
}
