export type Child = Node | string | false | null | undefined;

/**
 * The style sheet renders `data-text` as generated content. A text node would be found by the page's `window.find`,
 * even in a closed shadow root, and would reveal suggestions and thereby the personal dictionary.
 */
export function createText(text: string): HTMLElement {
  const element = document.createElement('span');
  element.dataset.text = text;
  return element;
}

/** String children become text, never markup. */
export function createElement<K extends keyof HTMLElementTagNameMap>(
  tag: K,
  attributes: Record<string, string> = {},
  ...children: Child[]
): HTMLElementTagNameMap[K] {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  for (const child of children) if (child) element.append(typeof child === 'string' ? createText(child) : child);
  return element;
}

/** Positions a child of an overlay's container at viewport coordinates; `origin` is the container's own rectangle. */
export function setPosition({ style }: ElementCSSInlineStyle, x: number, y: number, origin: DOMRect): void {
  style.left = `${x - origin.x}px`;
  style.top = `${y - origin.y}px`;
}

export function setBounds(element: ElementCSSInlineStyle, { x, y, width, height }: DOMRect, origin: DOMRect): void {
  setPosition(element, x, y, origin);
  element.style.width = `${width}px`;
  element.style.height = `${height}px`;
}

export function createSvgElement(tag: string, attributes: Record<string, string | number> = {}): SVGElement {
  const element = document.createElementNS('http://www.w3.org/2000/svg', tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  return element;
}
