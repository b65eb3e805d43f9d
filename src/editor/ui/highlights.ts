import type { Span } from '../../text/span.ts';
import { createSvgElement, setBounds } from './elements.ts';

export interface Highlight extends Span {
  /** The class that gives the colour: an underline style, or `changed`. */
  style: string;
}

/** Translucent boxes over words. They are in the overlay, since a page can read `CSS.highlights`. */
export class Highlights {
  readonly #canvas = createSvgElement('svg', { class: 'canvas', 'aria-hidden': 'true' });

  constructor(parent: Element) {
    parent.append(this.#canvas);
  }

  draw(highlights: readonly { style: string; rect: DOMRect }[], visibleRect: DOMRect, origin: DOMRect): void {
    if (highlights.length === 0 && !this.#canvas.firstChild) return;
    setBounds(this.#canvas, visibleRect, origin);
    const boxes = highlights.map(({ style, rect: { x, y, width, height } }) =>
      createSvgElement('rect', {
        class: style,
        x: x - visibleRect.x - 1,
        y: y - visibleRect.y,
        width: width + 2,
        height,
        rx: 3,
      }),
    );
    this.#canvas.replaceChildren(...boxes);
  }
}
