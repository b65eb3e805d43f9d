import { getRoot, isTextControl } from '../dom.ts';

/** Longer text before a field is content, not a caption. */
const MAX_CAPTION_LENGTH = 40;

/** Splits identifiers such as `cardNumber` and `user_pass` into words. */
function normaliseLabels(labels: (string | null | undefined)[]): string[] {
  return labels.flatMap((label) => label?.replace(/(?<=[a-z])(?=[A-Z])|[\s_-]+/g, ' ').trim() || []);
}

/** Returns the short text that directly precedes `element` or one of its two closest wrappers. */
function findCaption(element: Element): string | undefined {
  let wrapper: Element | null = element;
  for (let depth = 0; wrapper && depth < 3; depth++, wrapper = wrapper.parentElement) {
    for (let node = wrapper.previousSibling; node; node = node.previousSibling) {
      const sibling = node.nodeType === Node.ELEMENT_NODE ? (node as Element) : null;
      const boundary = 'input, textarea, select, button, a, [contenteditable], script, style, head';
      if (sibling?.matches(boundary) || sibling?.querySelector(boundary)) return undefined;
      const text = node.nodeType === Node.COMMENT_NODE ? '' : node.textContent?.trim();
      if (text) return text.length <= MAX_CAPTION_LENGTH ? text : undefined;
    }
  }
}

/** Returns the text of `label` without the default value of a control inside it. */
function readLabelText(label: Element, element: Element): string {
  return label.contains(element) ? label.textContent.replace(element.textContent, '') : label.textContent;
}

/** Returns the names by which the page's code knows `element`. */
export function getIdentifiers(element: Element): string[] {
  return normaliseLabels(['name', 'id', 'autocomplete', 'data-testid'].map((name) => element.getAttribute(name)));
}

/** Returns the texts that tell a user what to enter into `element`. */
export function getLabels(element: Element): string[] {
  const ids = element.getAttribute('aria-labelledby')?.split(/\s+/) ?? [];
  const labelElements = [
    ...((isTextControl(element) && element.labels) || []),
    ...ids.flatMap((id) => getRoot(element).getElementById(id) ?? []),
  ];
  // A custom element often carries the label of the control in its shadow root.
  const shadowHost = (getRoot(element) as Partial<ShadowRoot>).host;
  return normaliseLabels([
    ...labelElements.map((label) => readLabelText(label, element)),
    ...['aria-label', 'placeholder', 'aria-placeholder', 'title'].map((name) => element.getAttribute(name)),
    shadowHost?.getAttribute('label'),
    labelElements.length > 0 ? null : findCaption(element),
  ]);
}
