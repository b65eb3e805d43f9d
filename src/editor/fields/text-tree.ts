import { findPartitionPoint } from '../../text/edits.ts';

/** Stands for an image, a mention or inline code. */
const OBJECT_CHARACTER = '\ufffc';
/** Editors add and remove this as a position for the caret, as TinyMCE does at the edges of a link. */
const CARET_PLACEHOLDER = '\ufeff';
/** Stands for a line break before an indent in HTML source: it is white space, but starts no indented code block. */
const SOURCE_BREAK = '\u2002';
/** Not the user's prose. */
const OPAQUE_ELEMENTS =
  'blockquote, .gmail_quote, .yahoo_quoted, pre:not(.CodeMirror-line), code, kbd, .ql-code-block, .cm-editor, ' +
  'img, svg, video, iframe, input, textarea, select, [contenteditable=false], [spellcheck=false], [data-mention], ' +
  '.mention';

/** A DOM node with its text. The text of a block ends with a line break. */
interface Branch {
  node: Node;
  text: string;
  /** Whether the node is a block or begins with one. */
  startsLine: boolean;
  /** Null for a text node or an opaque element. */
  children: Branch[] | null;
  /** Where each child begins in `text`. */
  childOffsets: number[];
  /** The last offset that is inside the node; -1 if none is. */
  maxOffset: number;
}

export interface Point {
  node: Node;
  offset: number;
}

/** Where two nodes meet, chooses the one before or after the offset. */
type Side = 'before' | 'after';

interface Layout {
  /** The text that stands for an element whose content is not read. */
  substitute: string | null;
  isBlock: boolean;
  preservesBreaks: boolean;
}

function readLayout(element: Element, isRoot: boolean): Layout {
  const { display, whiteSpace } = getComputedStyle(element);
  const isBlock = !isRoot && !/^(inline|contents|ruby|none)/.test(display);
  let substitute: string | null = null;
  if (isRoot) substitute = null;
  else if (display === 'none') substitute = '';
  else if (element.localName === 'br') substitute = '\n';
  else if (element.matches(OPAQUE_ELEMENTS)) substitute = isBlock ? '\n' : OBJECT_CHARACTER;
  return { substitute, isBlock, preservesBreaks: /^(pre|break-spaces)/.test(whiteSpace) };
}

function isText(node: Node): node is Text {
  return node.nodeType === Node.TEXT_NODE;
}

/** Converts an offset into a node's text, which lacks the caret placeholders, to an offset into its `data`. */
function toDataOffset(data: string, offset: number, side: Side): number {
  let dataOffset = offset;
  let index = data.indexOf(CARET_PLACEHOLDER);
  while (index >= 0 && (index < dataOffset || (index === dataOffset && side === 'after'))) {
    dataOffset++;
    index = data.indexOf(CARET_PLACEHOLDER, index + 1);
  }
  return dataOffset;
}

/** The text of editable content and its map to the DOM. After a mutation, only the changed nodes are read again. */
export class TextTree {
  readonly #root: Element;
  readonly #branches = new WeakMap<Node, Branch>();
  readonly #layouts = new WeakMap<Node, Layout>();

  constructor(root: Element) {
    this.#root = root;
  }

  get text(): string {
    return this.#getBranch(this.#root).text;
  }

  invalidate({ target, type, addedNodes }: MutationRecord): void {
    if (type === 'attributes') this.#layouts.delete(target);
    // A node may have been changed while it was outside the field.
    for (const addedNode of addedNodes) {
      const walker = document.createTreeWalker(addedNode);
      do this.#branches.delete(walker.currentNode);
      while (walker.nextNode());
    }
    for (let node: Node | null = target; node; node = node.parentNode) this.#branches.delete(node);
  }

  getPoint(offset: number, side: Side, branch: Branch = this.#getBranch(this.#root)): Point {
    const { node, children, childOffsets } = branch;
    if (!children) return { node, offset: toDataOffset(node.nodeValue ?? '', offset, side) };
    const { length } = children;
    const after = findPartitionPoint(length, (index) => childOffsets[index] + children[index].text.length <= offset);
    const before = findPartitionPoint(length, (index) => childOffsets[index] < offset) - 1;
    for (const index of side === 'after' ? [after, before] : [before, after]) {
      const childOffset = offset - childOffsets[index];
      if (childOffset >= 0 && childOffset <= children[index].maxOffset) {
        return this.getPoint(childOffset, side, children[index]);
      }
    }
    return { node, offset: before + 1 };
  }

  getOffset({ node, offset }: Point): number {
    const { childOffsets, maxOffset } = this.#getBranch(node);
    let total = isText(node)
      ? node.data.slice(0, offset).replaceAll(CARET_PLACEHOLDER, '').length
      : (childOffsets[offset] ?? Math.max(0, maxOffset));
    for (let current = node; current !== this.#root && current.parentNode; current = current.parentNode) {
      const { children, childOffsets } = this.#getBranch(current.parentNode);
      total = children ? total + childOffsets[children.findIndex((child) => child.node === current)] : 0;
    }
    return total;
  }

  #getLayout(element: Element): Layout {
    const layout = this.#layouts.get(element) ?? readLayout(element, element === this.#root);
    this.#layouts.set(element, layout);
    return layout;
  }

  #getBranch(node: Node): Branch {
    let branch = this.#branches.get(node);
    if (!branch) {
      branch = isText(node) ? this.#readTextNode(node) : this.#readElement(node);
      this.#branches.set(node, branch);
    }
    return branch;
  }

  #readTextNode(node: Text): Branch {
    let text = node.data.replaceAll(CARET_PLACEHOLDER, '');
    if (!this.#getLayout(node.parentElement ?? this.#root).preservesBreaks) {
      text = text.replace(/\n(?=[ \t])/g, SOURCE_BREAK).replace(/[\n\t]/g, ' ');
    }
    text = text.replaceAll('\u00a0', ' ');
    return { node, text, startsLine: false, children: null, childOffsets: [], maxOffset: text.length };
  }

  #readElement(node: Node): Branch {
    const layout = node.nodeType === Node.ELEMENT_NODE ? this.#getLayout(node as Element) : null;
    const isBlock = layout?.isBlock ?? false;
    if (layout?.substitute !== null) {
      const text = layout?.substitute ?? '';
      return { node, text, startsLine: isBlock, children: null, childOffsets: [], maxOffset: -1 };
    }
    const children: Branch[] = [];
    const childOffsets: number[] = [];
    let text = '';
    let isLineOpen = false;
    for (let childNode = node.firstChild; childNode; childNode = childNode.nextSibling) {
      const child = this.#getBranch(childNode);
      if (child.startsLine && isLineOpen) text += '\n';
      children.push(child);
      childOffsets.push(text.length);
      text += child.text;
      if (child.text) isLineOpen = !child.text.endsWith('\n');
    }
    if (isBlock && (isLineOpen || !text)) text += '\n';
    const startsLine = isBlock || (children.find((child) => child.text)?.startsLine ?? false);
    return { node, text, startsLine, children, childOffsets, maxOffset: text.length - Number(isBlock) };
  }
}
