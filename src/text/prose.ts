// Separates code from prose in plain or Markdown-like text. It follows CommonMark, but is lenient where people are.
import type { Span } from './span.ts';

const CODE_INDENT = 4;
const MAY_CONTAIN_CODE = /```|~~~|\t| {4}/;
const LINE = /([^\r\n]*)(?:\r\n?|\n|$)/g;
const QUOTE_PREFIX = /^(?: {0,3}> ?)*/;
const LIST_MARKER = /^(?:[-+*•]|\d{1,9}[.)])[ \t]{1,4}/;
const OPENING_FENCE = /^(?:(`{3,})([^`]*)|(~{3,})([^~]*))$/;
/** Chat applications accept an opening fence after prose, and a closing fence after code. */
const TRAILING_FENCE = /^[^`]+(`{3,})([\w+#-]*)$/;
const CODE_SYNTAX = /[{}=<>\\|]|\w\((?!s\))|\w_\w|(?:^|\s)(?:--?[a-z]|[$#] |\/\/|\.{0,2}\/\w)|;$/;
const STATEMENT_END = /(?:[{}]|\);)$/;

interface Line extends Span {
  quoteDepth: number;
  /** Columns of white space after the quote markers. */
  indent: number;
  /** The trimmed text after the quote markers; empty for a blank line. */
  content: string;
}

interface Fence {
  marker: string;
  info: string;
}

function splitLines(text: string): Line[] {
  return Array.from(text.matchAll(LINE), ({ 1: line, index }): Line => {
    const prefix = QUOTE_PREFIX.exec(line)?.[0] ?? '';
    let indent = 0;
    for (let offset = prefix.length; line[offset] === ' ' || line[offset] === '\t'; offset++) {
      indent += line[offset] === ' ' ? 1 : CODE_INDENT - (indent % CODE_INDENT);
    }
    const quoteDepth = prefix.split('>').length - 1;
    const content = line.slice(prefix.length).trim();
    return { start: index, end: index + line.length, quoteDepth, indent, content };
  });
}

function parseOpeningFence(content: string): Fence | null {
  const match = OPENING_FENCE.exec(content);
  return match && { marker: match[1] ?? match[3], info: (match[2] ?? match[4]).trim() };
}

/** Returns the run of fence characters with which `content` could close a fence, or ''. */
function parseClosingMarker(content: string): string {
  if (/^(?:`{3,}|~{3,})$/.test(content)) return content;
  const match = TRAILING_FENCE.exec(content);
  return match && !match[2] ? match[1] : '';
}

/** Whether `content` reads as natural language. Decides indented lines, which Markdown always takes for code. */
function isSentenceLike(content: string): boolean {
  if (CODE_SYNTAX.test(content.replace(/`[^`]*`|https?:\S+/g, 'x'))) return false;
  const wordCount = content.split(/\s+/, 10).length;
  const isPunctuated = /[\p{L}\p{N})][.!?…]{1,3}["'”’»)]?$/u.test(content);
  const isCapitalised = /^["'“„«(]?\p{Lu}(?:[\p{Ll}'’]| \p{Ll})/u.test(content);
  return wordCount >= (isPunctuated ? 2 : isCapitalised ? 4 : 10);
}

/** Reads `lines` once, in order, and collects the code blocks. */
class BlockScanner {
  readonly spans: Span[] = [];
  readonly #lines: Line[];
  /** For each fence character and line index, the length of the longest closing marker from that line on. */
  readonly #maxClosingLengths: Record<string, Uint32Array>;
  /** The content column of each open list item, outermost first. */
  readonly #listIndents: number[] = [];
  /** The indent of the open indented code block, if any. */
  #codeIndent: number | null = null;

  constructor(lines: Line[]) {
    this.#lines = lines;
    const lengths = { '`': new Uint32Array(lines.length + 1), '~': new Uint32Array(lines.length + 1) };
    for (let index = lines.length - 1; index >= 0; index--) {
      const marker = parseClosingMarker(lines[index].content);
      for (const [character, maxima] of Object.entries(lengths)) {
        maxima[index] = Math.max(maxima[index + 1], marker[0] === character ? marker.length : 0);
      }
    }
    this.#maxClosingLengths = lengths;
    for (let index = 0; index < lines.length; index++) if (lines[index].content) index = this.#scanBlock(index);
  }

  /** Returns the index of the last line that was consumed. */
  #scanBlock(index: number): number {
    const line = this.#lines[index];
    const listIndents = this.#listIndents;
    while (line.indent < (listIndents.at(-1) ?? 0)) listIndents.pop();
    if (this.#continuesIndentedCode(index)) {
      this.spans[this.spans.length - 1].end = line.end;
      return index;
    }
    this.#codeIndent = null;
    const listMarker = LIST_MARKER.exec(line.content)?.[0] ?? '';
    if (listMarker) listIndents.push(line.indent + listMarker.length);
    const fence = parseOpeningFence(line.content.slice(listMarker.length).replace(QUOTE_PREFIX, ''));
    if (fence) return this.#isDecoration(index, fence) ? index : this.#scanFence(index, fence.marker, line.start);
    const trailing = TRAILING_FENCE.exec(line.content);
    if (trailing && this.#isClosedAfter(index, trailing[1])) {
      return this.#scanFence(index, trailing[1], this.#lines[index + 1].start);
    }
    if (!listMarker && this.#startsIndentedCode(index)) {
      this.#codeIndent = line.indent;
      this.spans.push({ start: line.start, end: line.end });
    }
    return index;
  }

  #isClosedAfter(index: number, marker: string): boolean {
    return this.#maxClosingLengths[marker[0]][index + 1] >= marker.length;
  }

  /** Whether a line of tildes underlines a heading or separates paragraphs. */
  #isDecoration(index: number, { marker, info }: Fence): boolean {
    if (marker[0] !== '~') return false;
    const isClosed = this.#isClosedAfter(index, marker);
    if (info) return !isClosed && /\s/.test(info);
    const previous = this.#lines[index - 1];
    const title = previous && previous.end !== this.spans.at(-1)?.end ? previous.content : '';
    if (title && !title.endsWith(':') && marker.length >= title.length) return true;
    return !this.#lines[index + 1]?.content || (!isClosed && marker.length > 4);
  }

  #scanFence(openingIndex: number, marker: string, start: number): number {
    const lines = this.#lines;
    const { quoteDepth, indent } = lines[openingIndex];
    const listIndent = this.#listIndents.at(-1) ?? 0;
    // People often do not indent the code under a list item, so only an unclosed fence ends with its item.
    const minIndent = this.#isClosedAfter(openingIndex, marker) ? 0 : listIndent;
    let index = openingIndex;
    while (index + 1 < lines.length) {
      const next = lines[index + 1];
      if (next.quoteDepth < quoteDepth || (next.content && next.indent < minIndent)) break;
      index++;
      const canClose = next.indent < Math.max(indent, listIndent) + CODE_INDENT;
      if (canClose && parseClosingMarker(next.content).startsWith(marker)) break;
    }
    if (start <= lines[index].end) this.spans.push({ start, end: lines[index].end });
    return index;
  }

  #startsIndentedCode(index: number): boolean {
    const { indent, content } = this.#lines[index];
    if (indent < CODE_INDENT) return false;
    if (indent < (this.#listIndents.at(-1) ?? 0) + CODE_INDENT) return STATEMENT_END.test(content);
    if (isSentenceLike(content)) return false;
    const previous = this.#lines[index - 1];
    const continuesParagraph = previous?.content && previous.end !== this.spans.at(-1)?.end;
    return !continuesParagraph || /^#|:$/.test(previous.content) || CODE_SYNTAX.test(content);
  }

  #continuesIndentedCode(index: number): boolean {
    const { indent, content } = this.#lines[index];
    if (this.#codeIndent === null || indent < CODE_INDENT) return false;
    const startsParagraph = !this.#lines[index - 1].content && indent <= this.#codeIndent;
    return !(startsParagraph && (isSentenceLike(content) || LIST_MARKER.test(content)));
  }
}

/**
 * Returns the fenced and indented code blocks of `text`, in order and not overlapping, in linear time. Each span covers
 * whole lines, fence lines included, without the last line break. An unclosed fence runs to the end of its container.
 */
export function findCodeSpans(text: string): Span[] {
  return MAY_CONTAIN_CODE.test(text) ? new BlockScanner(splitLines(text)).spans : [];
}
