// Reads plain text as a stream. Each line is a text of its own, unless it continues a wrapped line.
import { LIMITS } from '../../text/limits.ts';
import { findCodeSpans } from '../../text/prose.ts';
import { removeLineEnding } from '../input.ts';
import { type CommentCallback, ProseBlock } from './prose-block.ts';

/** The usual widths of wrapped text. */
const WRAP_WIDTH = { min: 60, max: 120 };
const CONTINUATION = /^(?:[ \t]*>)*[ \t]*(?=["“‘'(]?\p{Ll}(?![.)] ))/u;
/** Plain text has no comment syntax of its own, so the usual ones count where a directive follows. */
const DIRECTIVE_COMMENT = /(?<!\S)(?:<!--|\/[/*]|\.\.|[#%;]) ?tuzet-/;
const UNFINISHED_SENTENCE = /[\p{L}\p{N},;–—]["”’')]?$/u;
/** The number of earlier lines kept so that a code block or list that spans two sections is still recognised. */
const MAX_HISTORY_LINE_COUNT = 200;

/** Returns whether the line after `line` can continue it. A chat message has neither a capital nor a full width. */
function isWrapped(line: string, { text }: ProseBlock): boolean {
  if (line.length > WRAP_WIDTH.max || text.length > LIMITS.text / 2 || !UNFINISHED_SENTENCE.test(line.trimEnd()))
    return false;
  return (
    !/^\s*#|\t\S+\t|\|/.test(line) &&
    (line.length >= WRAP_WIDTH.min || /^\P{L}*\p{Lu}\P{Lu}\S* \S/u.test(text.slice(0, WRAP_WIDTH.max)))
  );
}

/** Returns the index of the last line that cannot continue the one before it, or 0. */
export function findSectionEnd(lines: readonly string[]): number {
  const isBoundary = (line: string, index: number): boolean =>
    index > 0 && !(CONTINUATION.test(line) && UNFINISHED_SENTENCE.test(lines[index - 1].trimEnd()));
  return Math.max(0, lines.findLastIndex(isBoundary));
}

/** Parses consecutive sections of one input. */
export class PlainTextParser {
  #history: string[] = [];
  readonly #codeIndent: RegExp;

  /** A line that matches `codeIndent` may be code. */
  constructor(codeIndent: RegExp = /^(?: {4}| *\t)/) {
    this.#codeIndent = codeIndent;
  }

  /** Returns the prose of `lines`, with offsets into their concatenation. */
  parseSection(lines: readonly string[], onComment?: CommentCallback): ProseBlock[] {
    const allLines = [...this.#history, ...lines];
    const codeSpans = findCodeSpans(allLines.join(''));
    const historyLength = this.#history.join('').length;
    const blocks: ProseBlock[] = [];
    let wrapped: ProseBlock | undefined;
    let [offset, spanIndex, historyStart] = [0, 0, 0];
    for (const [index, rawLine] of allLines.entries()) {
      const line = removeLineEnding(rawLine);
      while (codeSpans[spanIndex]?.end < offset) spanIndex++;
      const isCode = codeSpans[spanIndex]?.start <= offset;
      if (/^\S/.test(line) && (!isCode || codeSpans[spanIndex].start === offset)) historyStart = index;
      const start = offset - historyLength;
      offset += rawLine.length;
      if (start < 0 || isCode) {
        wrapped = undefined;
        continue;
      }
      const commentIndex = line.search(DIRECTIVE_COMMENT);
      if (commentIndex >= 0) onComment?.({ start: start + commentIndex, end: start + line.length });
      const prefix = wrapped && CONTINUATION.exec(line)?.[0];
      const block = wrapped && prefix !== undefined ? wrapped : new ProseBlock();
      if (block === wrapped) block.appendText(' ', { start, end: start });
      else blocks.push(block);
      // The engine would take an indented line, out of its context, for code. It is checked but not edited.
      const textStart = prefix?.length ?? line.length - line.trimStart().length;
      const isEditable = block === wrapped || !this.#codeIndent.test(line);
      block.appendText(
        line.slice(textStart),
        { start: start + textStart, end: start + line.length },
        isEditable ? 'all' : 'none',
      );
      wrapped = isWrapped(line, block) ? block : undefined;
    }
    this.#history = allLines.slice(historyStart);
    this.#history.splice(MAX_HISTORY_LINE_COUNT / 2, this.#history.length - MAX_HISTORY_LINE_COUNT);
    return blocks;
  }
}
