import type { Edit } from '../../text/edits.ts';
import type { Span } from '../../text/span.ts';
import { addListener, type TextControl } from '../dom.ts';
import type { Field, MeasureSpan, Step } from './field.ts';
import { Mirror } from './mirror.ts';

/** An input or a textarea. */
export class ControlField implements Field {
  readonly element: TextControl;
  readonly #mirror: Mirror;
  #text = '';

  constructor(element: TextControl, mirrorParent: Element, signal: AbortSignal, onChange: () => void) {
    this.element = element;
    this.#mirror = new Mirror(element, mirrorParent, signal);
    // `selectionchange` is the only event that assigning `value` may cause.
    addListener(element, 'input change selectionchange', signal, onChange);
  }

  readText(): string {
    // A page may make the input a password at any time, and observers are notified only later.
    const text = this.element.type === 'password' ? '' : this.element.value;
    // Keeping the equal string makes later comparisons a matter of identity.
    if (text !== this.#text) this.#text = text;
    return this.#text;
  }

  getRects(span: Span): DOMRect[] {
    return this.createMeasurer()(span);
  }

  createMeasurer(): MeasureSpan {
    return this.#mirror.createMeasurer(this.#text);
  }

  getElementAt(): Element {
    return this.element;
  }

  invalidateStyles(): void {
    this.#mirror.invalidateStyles();
  }

  getSelection(): Span {
    return { start: this.element.selectionStart ?? 0, end: this.element.selectionEnd ?? 0 };
  }

  setSelection({ start, end }: Span): void {
    this.element.setSelectionRange(start, end);
  }

  getTargetRanges(): StaticRange[] {
    return [];
  }

  /** A mention plug-in such as react-mentions repeats the text in the preceding element, with each mention in bold. */
  findMentionSpans(): Span[] {
    const highlighter = this.element.previousElementSibling;
    const mentions = highlighter?.querySelectorAll('strong, b, mark') ?? [];
    if (!highlighter || mentions.length === 0 || highlighter.textContent.trimEnd() !== this.#text.trimEnd()) return [];
    const range = new Range();
    range.setStart(highlighter, 0);
    return Array.from(mentions, (mention) => {
      range.setEndBefore(mention);
      const start = range.toString().length;
      return { start, end: start + mention.textContent.length };
    });
  }

  /** Edits are never merged: retyping the text between two is slow, and drops the mentions in it. */
  planSteps(edits: readonly Edit[]): Step[] {
    return edits.map((edit) => ({ ...edit, editCount: 1 })).reverse();
  }
}
