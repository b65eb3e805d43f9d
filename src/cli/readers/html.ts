import { Parser } from 'htmlparser2';
import type { Span } from '../../text/span.ts';
import { type CommentCallback, ProseBlock } from './prose-block.ts';

/** Elements whose content is not prose. */
export const CODE_ELEMENTS: ReadonlySet<string> = new Set(
  'code kbd samp var tt pre script style textarea svg math'.split(' '),
);
/** Elements that mark a footnote, an ordinal or an index, and are omitted from the text. */
const OMITTED_ELEMENTS = new Set(['sup', 'sub', 'rt']);
/** Elements that do not end a paragraph. */
const INLINE_ELEMENTS = new Set(
  `a abbr b bdi bdo big br cite code data del dfn em font i img ins kbd mark math q rt ruby s samp small span strike strong
sub sup svg time tt u var wbr`.split(/\s/),
);

/** Returns the prose of the HTML in `range` of `source`. */
export function parseHtml(
  source: string,
  onComment?: CommentCallback,
  range: Span = { start: 0, end: source.length },
): ProseBlock[] {
  let block = new ProseBlock();
  const blocks = [block];
  /** The number of open elements from the outermost one whose content is skipped. */
  let skippedDepth = 0;
  const getEventSpan = (): Span => ({ start: range.start + parser.startIndex, end: range.start + parser.endIndex + 1 });
  const endBlock = (name: string): void => {
    if (INLINE_ELEMENTS.has(name) || block.text === '') return;
    block = new ProseBlock();
    blocks.push(block);
  };
  const parser: Parser = new Parser({
    onopentag(name, attributes): void {
      if (skippedDepth > 0) {
        skippedDepth++;
        return;
      }
      endBlock(name);
      const isCode = CODE_ELEMENTS.has(name) || attributes.translate === 'no' || attributes.spellcheck === 'false';
      if (name === 'br') block.appendText('\n', getEventSpan());
      else if (name === 'img' || (isCode && INLINE_ELEMENTS.has(name))) block.appendPlaceholder(getEventSpan());
      if ((isCode && name !== 'html' && name !== 'body') || OMITTED_ELEMENTS.has(name)) skippedDepth = 1;
    },
    onclosetag(name): void {
      if (skippedDepth > 0) skippedDepth--;
      if (skippedDepth === 0) endBlock(name);
    },
    oncomment(): void {
      onComment?.(getEventSpan());
    },
    ontext(text): void {
      if (skippedDepth > 0) return;
      const span = getEventSpan();
      // A character reference is reported on its own, decoded.
      if (text === source.slice(span.start, span.end)) block.appendSource(source, span, 'all');
      else block.appendText(text, span);
    },
  });
  parser.end(source.slice(range.start, range.end));
  return blocks;
}
