import type { SyntaxNode } from '@lezer/common';
import { GFM, parser } from '@lezer/markdown';
import { decodeHTML } from 'entities/decode';
import type { Span } from '../../text/span.ts';
import { CODE_ELEMENTS, parseHtml } from './html.ts';
import { type CommentCallback, type EditScope, ProseBlock } from './prose-block.ts';

const markdownParser = parser.configure(GFM);
/** YAML or TOML front matter. */
const FRONT_MATTER = /^(---|\+\+\+)\r?\n[\w-]+ ?[:=].*?\n\1(?=\r?\n|$)/s;
const PROSE_BLOCK = /^(?:Paragraph|Task|TableCell|(?:ATX|Setext)Heading\d)$/;
const MDX_COMMENT = /^\{\/\*.*\*\/\}/gm;
const CONTAINER = /^(?:Emphasis|StrongEmphasis|Strikethrough|Link|Image)$/;

function getSpan({ from, to }: SyntaxNode): Span {
  return { start: from, end: to };
}

/** Collects the prose of one leaf block. */
class InlineReader {
  readonly block = new ProseBlock();
  readonly #source: string;
  readonly #onComment: CommentCallback | undefined;
  /** The name of the open inline HTML element whose content is code. */
  #codeElement: string | undefined;

  constructor(source: string, onComment?: CommentCallback) {
    this.#source = source;
    this.#onComment = onComment;
  }

  /** The text of a node is the gaps between its children. */
  readChildren(parent: SyntaxNode, scope: EditScope): void {
    let start = parent.from;
    for (let node = parent.firstChild; ; node = node.nextSibling) {
      if (!this.#codeElement) this.block.appendSource(this.#source, { start, end: node?.from ?? parent.to }, scope);
      // The destination, title or label of a link follows its closing bracket.
      if (!node || (node.name === 'LinkMark' && this.#source[node.from] === ']')) return;
      this.#readNode(node, scope);
      start = node.to;
    }
  }

  #readNode(node: SyntaxNode, scope: EditScope): void {
    const { block } = this;
    const span = getSpan(node);
    const markup = this.#source.slice(node.from, node.to);
    if (node.name === 'HTMLTag') this.#readTag(markup, span);
    else if (node.name === 'Comment') this.#onComment?.(span);
    else if (this.#codeElement || (node.name === 'Link' && /^\[(?:\^\S+|[\d,– -]+|![A-Z]+)\]$/.test(markup))) return;
    else if (CONTAINER.test(node.name)) {
      // The text of a shortcut or collapsed reference is also its label.
      const isLabel =
        /^(?:Link|Image)$/.test(node.name) &&
        markup.endsWith(']') &&
        (!node.getChild('LinkLabel') || markup.endsWith('[]'));
      this.readChildren(node, isLabel ? 'none' : node.name === 'Image' && scope === 'all' ? 'spelling' : scope);
    } else if (node.name === 'Entity') block.appendText(decodeHTML(markup), span);
    else if (node.name === 'Escape') block.appendText(markup[1], span);
    else if (node.name === 'HardBreak') block.appendText('\n', span);
    else if (/^(?:InlineCode|URL|Autolink)$/.test(node.name)) block.appendPlaceholder(span);
  }

  #readTag(tag: string, span: Span): void {
    const [, slash, name = ''] = /^<(\/?)(\w+)/.exec(tag.toLowerCase()) ?? [];
    if (this.#codeElement) {
      if (slash && name === this.#codeElement) this.#codeElement = undefined;
    } else if (name === 'br') this.block.appendText('\n', span);
    else if (!slash && CODE_ELEMENTS.has(name)) {
      this.#codeElement = name;
      this.block.appendPlaceholder(span);
    }
  }
}

/** Returns the prose of a CommonMark document with GitHub's extensions. */
export function parseMarkdown(source: string, onComment?: CommentCallback): ProseBlock[] {
  const blocks: ProseBlock[] = [];
  // The parser knows only LF. These replacements keep every offset.
  const normalised = source
    .replace(FRONT_MATTER, (text) => '\n'.repeat(text.length))
    .replace(/\r\n/g, ' \n')
    .replaceAll('\r', '\n');
  markdownParser.parse(normalised).iterate({
    enter({ name, node }): boolean {
      if (name === 'HTMLBlock' || name === 'CommentBlock') {
        for (const block of parseHtml(source, onComment, getSpan(node))) blocks.push(block);
        return false;
      }
      if (!PROSE_BLOCK.test(name)) return true;
      for (const { 0: comment, index } of source.slice(node.from, node.to).matchAll(MDX_COMMENT))
        onComment?.({ start: node.from + index, end: node.from + index + comment.length });
      const reader = new InlineReader(source, onComment);
      reader.readChildren(node, name === 'TableCell' ? 'spelling' : 'all');
      blocks.push(reader.block);
      return false;
    },
  });
  return blocks;
}
