import { findLowerBound } from '../../model/binary-search.ts';
import type { Span } from '../../text/span.ts';

/** Stands for code, a URL or other content that is not prose. The tokeniser reads it as one non-lexical token. */
const PLACEHOLDER = '@';

/** The edits that a segment allows: none, spelling corrections only, or also those of `normalise`. */
export type EditScope = 'none' | 'spelling' | 'all';

/** Receives the span of each comment in the source. */
export type CommentCallback = (span: Span) => void;

/** One paragraph, heading or table cell without its markup, with the offset in the source of each character. */
export class ProseBlock {
  text = '';
  /** The length of `text` after the last collapsed space. White space at that offset is omitted. */
  #collapsedLength = 0;
  /** For each segment, its start in `text`. */
  readonly #textStarts: number[] = [];
  readonly #segments: (Span & { scope: EditScope })[] = [];

  /** Appends `text`, which stands for `span` of the source. An editable segment is an exact copy of its span. */
  appendText(text: string, { start, end }: Span, scope: EditScope = 'none'): void {
    if (text === '') return;
    const last = this.#segments.at(-1);
    if (scope !== 'none' && last?.scope === scope && last.end === start) last.end = end;
    else {
      this.#textStarts.push(this.text.length);
      this.#segments.push({ start, end, scope });
    }
    this.text += text;
  }

  /** Appends `span` of `source`. A line break and the white space around it become one space. */
  appendSource(source: string, span: Span, scope: EditScope): void {
    for (const { 0: text, index } of source.slice(span.start, span.end).matchAll(/[ \t\r\n]+|[^ \t\r\n]+/g)) {
      const part = { start: span.start + index, end: span.start + index + text.length };
      if (/[\r\n]/.test(text)) this.appendSpace(part);
      else if (text.trim() || this.text.length > this.#collapsedLength) this.appendText(text, part, scope);
    }
  }

  appendSpace(span: Span): void {
    if (this.text.length > this.#collapsedLength) this.appendText(' ', span);
    this.#collapsedLength = this.text.length;
  }

  appendPlaceholder(span: Span): void {
    this.appendText(PLACEHOLDER, span);
  }

  getSourceOffset(offset: number): number {
    const index = this.#findSegment(offset);
    return this.#segments[index].start + offset - this.#textStarts[index];
  }

  /** Returns the span of the source that `span` stands for, with any markup inside it. */
  getSourceSpan({ start, end }: Span): Span {
    const index = this.#findSegment(end - 1);
    const isSegmentEnd = end === (this.#textStarts[index + 1] ?? this.text.length);
    return {
      start: this.getSourceOffset(start),
      end: isSegmentEnd ? this.#segments[index].end : this.getSourceOffset(end),
    };
  }

  /** Returns the span of the source that an edit of `span` replaces, or null if that would change or cross markup. */
  getEditableSpan({ start, end }: Span, requiredScope: Exclude<EditScope, 'none'> = 'all'): Span | null {
    const segment = this.#segments[this.#findSegment(start)];
    const sourceStart = this.getSourceOffset(start);
    const sourceEnd = sourceStart + end - start;
    return (segment.scope === 'all' || segment.scope === requiredScope) && sourceEnd <= segment.end
      ? { start: sourceStart, end: sourceEnd }
      : null;
  }

  #findSegment(offset: number): number {
    return findLowerBound(this.#textStarts, offset + 1) - 1;
  }
}
