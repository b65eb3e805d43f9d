import { getRoot } from '../dom.ts';

const MAX_LENGTH_BEFORE = 6000;
const MAX_LENGTH_AFTER = 2000;
/** Bounds the walk on pages with much markup and little text. */
const MAX_NODE_COUNT = 1500;
const EXCLUDED_ELEMENTS = 'textarea, select, pre, code, nav, [contenteditable]:not([contenteditable=false])';
const INLINE_ELEMENTS = 'a, b, i, u, em, strong, mark';

function isReadable(element: Element | null): element is Element {
  return Boolean(element?.checkVisibility({ visibilityProperty: true }) && !element.closest(EXCLUDED_ELEMENTS));
}

/** Returns the owner of the tree of `node`: a shadow host, or a frame of the same origin. */
function getTreeOwner(node: Node): Element | null {
  const root = getRoot(node);
  return 'defaultView' in root ? (root.defaultView?.frameElement ?? null) : (root.host ?? null);
}

/** Returns visible text outward from the field, nearest first. */
function collectText(field: Element, step: 'previousNode' | 'nextNode', maxLength: number): string[] {
  const parts: string[] = [];
  let remainingLength = maxLength;
  let remainingNodeCount = MAX_NODE_COUNT;
  for (let from: Element | null = field; from; from = getTreeOwner(from)) {
    const walker = document.createTreeWalker(getRoot(from), NodeFilter.SHOW_TEXT);
    walker.currentNode = from;
    while (remainingLength > 0 && remainingNodeCount-- > 0 && walker[step]()) {
      const { data, parentElement, nextSibling } = walker.currentNode as Text;
      if (!data.trim() || !isReadable(parentElement)) continue;
      const text = (step === 'nextNode' ? data.slice(0, remainingLength) : data.slice(-remainingLength)).replace(
        /\s+/g,
        ' ',
      );
      parts.push(nextSibling || parentElement.matches(INLINE_ELEMENTS) ? `${text} ` : `${text}\n`);
      remainingLength -= text.length + 1;
    }
  }
  return parts;
}

/** Returns the text around a field, such as the thread being answered. Other fields are never part of it. */
export function readNearbyText(field: Element): string {
  const before = collectText(field, 'previousNode', MAX_LENGTH_BEFORE).reverse();
  return [...before, ...collectText(field, 'nextNode', MAX_LENGTH_AFTER)].join('');
}
