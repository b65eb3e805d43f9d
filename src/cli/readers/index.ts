// Splits an input into blocks of prose, by the format that its extension names.
import { extname } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { LIMITS } from '../../text/limits.ts';
import type { Span } from '../../text/span.ts';
import { getSourceName, type LineBatch, readLineBatches, readText } from '../input.ts';
import { findSectionEnd, PlainTextParser } from './plain-text.ts';
import type { CommentCallback, ProseBlock } from './prose-block.ts';

/** Consecutive whole lines of one input. */
export interface Section {
  sourceName: string;
  /** Counted from 1. */
  firstLineNumber: number;
  source: string;
  /** In source order, with offsets into `source`. */
  blocks: ProseBlock[];
  /** With offsets into `source`. */
  comments: Span[];
}

type MarkupParser = (source: string, onComment: CommentCallback) => ProseBlock[];

const MAX_MARKUP_LENGTH = 20_000_000;
/** Plain text is buffered up to this length, or until the input pauses, so that later lines can close a fence or continue a line. */
const SECTION_LENGTH = 250_000;
const IDLE_TIMEOUT_MS = 200;

async function loadMarkupParser(path: string): Promise<MarkupParser | undefined> {
  const extension = extname(path).toLowerCase();
  if (/^\.(?:mdx?|markdown)$/.test(extension)) return (await import('./markdown.ts')).parseMarkdown;
  if (/^\.(?:html?|xhtml)$/.test(extension)) return (await import('./html.ts')).parseHtml;
  return undefined;
}

/** Regroups `batches` into sections of about `SECTION_LENGTH`. A pause in the input also ends a section. */
async function* bufferLines(batches: AsyncGenerator<LineBatch>): AsyncGenerator<LineBatch> {
  let lines: string[] = [];
  let length = 0;
  for (;;) {
    const next = batches.next();
    const isIdle = lines.length > 0 && !(await Promise.race([next, setTimeout(IDLE_TIMEOUT_MS, null, { ref: false })]));
    // A read error while the consumer holds the section is thrown by the `await` below.
    next.catch(() => undefined);
    if (isIdle) yield { lineFeed: '', lines: lines.splice(0) };
    const { done, value } = await next;
    if (done) break;
    if (lines.length > 0) lines[lines.length - 1] += value.lineFeed;
    else if (value.lineFeed) yield { lineFeed: value.lineFeed, lines: [] };
    lines = lines.concat(value.lines);
    length += value.lines.reduce((sum, line) => sum + line.length, 0);
    if (length < SECTION_LENGTH) continue;
    yield { lineFeed: '', lines: lines.splice(0, findSectionEnd(lines) || lines.length) };
    length = 0;
  }
  yield { lineFeed: '', lines };
}

export async function* readSections(path: string): AsyncGenerator<Section> {
  const sourceName = getSourceName(path);
  const parseMarkup = await loadMarkupParser(path);
  if (parseMarkup) {
    const source = await readText(path, MAX_MARKUP_LENGTH);
    const comments: Span[] = [];
    const blocks = parseMarkup(source, (span) => comments.push(span));
    const overlong = blocks.find(({ text }) => text.length > LIMITS.text);
    if (overlong) {
      const lineNumber = source.slice(0, overlong.getSourceOffset(0)).split(/\r\n?|\n/).length;
      throw new RangeError(`the paragraph at line ${lineNumber} has more than ${LIMITS.text} characters`);
    }
    yield { sourceName, firstLineNumber: 1, source, blocks, comments };
    return;
  }
  // In reStructuredText, any indented line may be the content of a code directive.
  const parser = new PlainTextParser(/\.rst$/i.test(path) ? /^\s|^\.\. / : undefined);
  let firstLineNumber = 1;
  for await (const { lineFeed, lines } of bufferLines(readLineBatches(path))) {
    const comments: Span[] = [];
    const blocks = parser.parseSection(lines, (span) => comments.push(span));
    // A batch with a `lineFeed` has no lines.
    yield { sourceName, firstLineNumber, source: lineFeed + lines.join(''), blocks, comments };
    firstLineNumber += lines.length;
  }
}
