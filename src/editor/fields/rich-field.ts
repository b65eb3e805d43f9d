import type { Edit } from '../../text/edits.ts';
import type { Span } from '../../text/span.ts';
import { getRoot, onAbort } from '../dom.ts';
import type { Field, MeasureSpan, Step } from './field.ts';
import { planRichSteps } from './rich-steps.ts';
import { TextTree } from './text-tree.ts';

/** A link that does not take in what is typed at its edges. */
const CLOSED_LINK = '[data-lexical-editor] a, .ProseMirror a';

/** Editable content: bare, under an editor such as Lexical, or rendered from an `EditContext`. */
export class RichField implements Field {
  readonly element: HTMLElement;
  readonly #tree: TextTree;
  readonly #observer: MutationObserver;
  readonly #onChange: () => void;
  // One for all uses: the browser updates every live range on each change until it is collected.
  readonly #range = new Range();

  constructor(element: HTMLElement, signal: AbortSignal, onChange: () => void) {
    this.element = element;
    this.#onChange = onChange;
    this.#tree = new TextTree(element);
    this.#observer = new MutationObserver((records) => {
      for (const record of records) this.#tree.invalidate(record);
      onChange();
    });
    this.#observer.observe(element, { subtree: true, childList: true, characterData: true, attributes: true });
    onAbort(signal, () => this.#observer.disconnect());
  }

  readText(): string {
    const records = this.#observer.takeRecords();
    for (const record of records) this.#tree.invalidate(record);
    // The observer does not report the records that were taken from it.
    if (records.length > 0) queueMicrotask(this.#onChange);
    return this.#tree.text;
  }

  getRects(span: Span): DOMRect[] {
    return Array.from(this.#getRange(span).getClientRects()).filter((rect) => rect.width > 0);
  }

  createMeasurer(): MeasureSpan {
    return (span) => this.getRects(span);
  }

  getElementAt(offset: number): Element {
    const { node } = this.#tree.getPoint(offset, 'after');
    return node === this.element ? this.element : (node.parentElement ?? this.element);
  }

  invalidateStyles(): void {}

  getSelection(): Span | null {
    const selection = this.#getDomSelection();
    if (!selection?.rangeCount) return null;
    const { startContainer, startOffset, endContainer, endOffset, commonAncestorContainer } = selection.getRangeAt(0);
    if (!this.element.contains(commonAncestorContainer)) return null;
    return {
      start: this.#tree.getOffset({ node: startContainer, offset: startOffset }),
      end: this.#tree.getOffset({ node: endContainer, offset: endOffset }),
    };
  }

  setSelection(span: Span): void {
    const { startContainer, startOffset, endContainer, endOffset } = this.#getRange(span);
    this.#getDomSelection()?.setBaseAndExtent(startContainer, startOffset, endContainer, endOffset);
  }

  getTargetRanges(span: Span): StaticRange[] {
    const { startContainer, startOffset, endContainer, endOffset } = this.#getRange(span);
    return [new StaticRange({ startContainer, startOffset, endContainer, endOffset })];
  }

  /** `TextTree` already hides mentions. */
  findMentionSpans(): Span[] {
    return [];
  }

  planSteps(edits: readonly Edit[]): Step[] | null {
    const getSoleNode = (span: Span): Node | null => {
      const { startContainer, endContainer } = this.#getRange(span);
      return startContainer === endContainer ? startContainer : null;
    };
    return planRichSteps(this.#tree.text, edits, {
      isInOneNode: (span) => getSoleNode(span) !== null,
      isInClosedLink: (span) => Boolean(getSoleNode(span)?.parentElement?.closest(CLOSED_LINK)),
      isNodeBoundary: (offset) =>
        this.#tree.getPoint(offset, 'before').node !== this.#tree.getPoint(offset, 'after').node,
    });
  }

  #getDomSelection(): Selection | null {
    // Chromium hides a selection inside a shadow root from the document; Firefox has only the document's.
    const root = getRoot(this.element) as Partial<Document>;
    return root.getSelection?.() ?? getSelection();
  }

  #getRange({ start, end }: Span): Range {
    const to = this.#tree.getPoint(end, 'before');
    const from = start === end ? to : this.#tree.getPoint(start, 'after');
    this.#range.setStart(from.node, from.offset);
    this.#range.setEnd(to.node, to.offset);
    return this.#range;
  }
}
