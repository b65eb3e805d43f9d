import { computeEdit, findPartitionPoint, getLengthDelta } from '../../text/edits.ts';
import { onAbort, type TextControl } from '../dom.ts';
import { expandToLines } from '../state/spans.ts';
import { createElement } from '../ui/elements.ts';
import type { MeasureSpan } from './field.ts';

const COPIED_STYLES = (
  'font-family font-size font-style font-weight font-stretch font-variant font-kerning font-size-adjust ' +
  'font-feature-settings font-variation-settings font-optical-sizing line-height letter-spacing word-spacing ' +
  'text-align text-indent text-transform text-rendering tab-size direction unicode-bidi white-space word-break ' +
  'overflow-wrap hyphens padding-top padding-right padding-bottom padding-left'
).split(' ');

/** Lines are nested in groups of about this size, since the layout of a changed block visits all of its siblings. */
const GROUP_LINE_COUNT = 12;

interface Line {
  start: number;
  node: Text;
}

function removeLine({ parentElement: block }: Text): void {
  const group = block?.parentElement;
  (group?.childElementCount === 1 ? group : block)?.remove();
}

/**
 * A hidden copy of an input or textarea, whose own text cannot be measured. Each line is a block of its own, so a
 * keystroke lays out one paragraph and not the whole draft.
 */
export class Mirror {
  readonly #control: TextControl;
  readonly #content = createElement('div', { class: 'mirror' });
  readonly #range = new Range();
  #lines: Line[] = [];
  #text: string | null = null;
  #isStyled = false;
  /** From the control's left edge to its padding. */
  #leftInset = 0;

  constructor(control: TextControl, parent: Element, signal: AbortSignal) {
    this.#control = control;
    // Inline, so that the user's text is not repeated on the page if the style sheet is blocked.
    this.#content.style.visibility = 'hidden';
    parent.append(createElement('div', { class: 'offscreen', 'aria-hidden': 'true' }, this.#content));
    // No other measure leaves out the scroll bar and keeps the fraction of a pixel that can decide where a line wraps.
    const observer = new ResizeObserver(([{ contentRect }]) => {
      // Firefox 140 multiplies this width, but not `clientWidth`, by the zoom.
      const { paddingLeft, paddingRight } = getComputedStyle(control);
      const estimate = control.clientWidth - Number.parseFloat(paddingLeft) - Number.parseFloat(paddingRight);
      const [width] = [contentRect.width, contentRect.width / control.currentCSSZoom].sort(
        (a, b) => Math.abs(a - estimate) - Math.abs(b - estimate),
      );
      this.#content.style.width = `${width}px`;
    });
    observer.observe(control);
    onAbort(signal, () => observer.disconnect());
  }

  invalidateStyles(): void {
    this.#isStyled = false;
  }

  createMeasurer(text: string): MeasureSpan {
    const control = this.#control;
    if (!this.#isStyled) this.#copyStyles();
    if (text !== this.#text) this.#updateText(text);
    const box = control.getBoundingClientRect();
    const origin = this.#content.getBoundingClientRect();
    const zoom = control.currentCSSZoom;
    const scaleX = box.width / control.offsetWidth / zoom;
    const scaleY = box.height / control.offsetHeight / zoom;
    const left = (this.#leftInset - control.scrollLeft) * zoom - origin.x;
    const top = (control.clientTop - control.scrollTop) * zoom - origin.y;
    return ({ start, end }) => {
      const line = this.#lines[this.#countLinesUpTo(start) - 1];
      this.#range.setStart(line.node, start - line.start);
      this.#range.setEnd(line.node, Math.min(end - line.start, line.node.length));
      return Array.from(
        this.#range.getClientRects(),
        ({ x, y, width, height }) =>
          new DOMRect(box.x + (x + left) * scaleX, box.y + (y + top) * scaleY, width * scaleX, height * scaleY),
      );
    };
  }

  #countLinesUpTo(offset: number): number {
    return findPartitionPoint(this.#lines.length, (index) => this.#lines[index].start <= offset);
  }

  #copyStyles(): void {
    const control = this.#control;
    const source = getComputedStyle(control);
    const { style } = this.#content;
    for (const name of COPIED_STYLES) style.setProperty(name, source.getPropertyValue(name));
    // Chromium rounds a line height given as a number differently from its length in pixels, and the error adds up.
    if ('computedStyleMap' in control) style.lineHeight = String(control.computedStyleMap().get('line-height'));
    style.zoom = String(control.currentCSSZoom);
    this.#leftInset = control.clientLeft;
    if (control.localName === 'input') {
      const padding = `${source.paddingTop} - ${source.paddingBottom}`;
      const height = `calc(${control.clientHeight}px - ${padding})`;
      Object.assign(style, { whiteSpace: 'pre', height, alignContent: 'unsafe center' });
      // Firefox counts an input's padding into `clientLeft`.
      this.#leftInset = Number.parseFloat(source.borderLeftWidth);
    }
    this.#isStyled = true;
  }

  /** Returns the block of the new line, which follows `previousBlock`. Only the first line has none before it. */
  #insertLine(node: Text, previousBlock: Element | null): Element {
    const block = createElement('div', previousBlock ? { class: 'unindented' } : {}, node);
    const group = previousBlock?.parentElement;
    if (!group) this.#content.append(createElement('div', {}, block));
    else if (previousBlock.nextSibling || group.childElementCount < GROUP_LINE_COUNT) previousBlock.after(block);
    else group.after(createElement('div', {}, block));
    return block;
  }

  #updateText(text: string): void {
    const before = this.#text ?? '';
    const edit = computeEdit(before, text);
    const shift = getLengthDelta(edit);
    const span = expandToLines(before, edit);
    const first = Math.max(0, this.#countLinesUpTo(span.start) - 1);
    const stale = this.#lines.slice(first, this.#countLinesUpTo(span.end));
    const following = this.#lines.slice(first + stale.length);
    let previousBlock: Element | null = null;
    let start = span.start;
    const updated = text
      .slice(span.start, span.end + shift)
      .split('\n')
      .map((content, index): Line => {
        const node = stale[index]?.node ?? new Text();
        previousBlock = node.parentElement ?? this.#insertLine(node, previousBlock);
        // The line break gives an empty line its height.
        const change = computeEdit(node.data, `${content}\n`);
        node.replaceData(change.start, change.end - change.start, change.replacement);
        start += node.length;
        return { start: start - node.length, node };
      });
    for (const { node } of stale.slice(updated.length)) removeLine(node);
    for (const line of following) line.start += shift;
    this.#lines = this.#lines.slice(0, first).concat(updated, following);
    this.#text = text;
  }
}
