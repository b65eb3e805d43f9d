// Finds the point at which typing has ended a word.
import type { Span } from '../../text/span.ts';
import { expandToLines } from '../state/spans.ts';

/**
 * A full stop or colon may continue as an address (exmaple.org), so it ends a word only before a space or a pause.
 * Nothing ends a word that is cited alone in quotation marks, is clipped (goin') or is followed by code syntax (recv()).
 */
const WORD_END =
  /(?<=[\p{L}\p{M}\p{N}])(?!(?<=["“„«]\p{L}+)["”“»]|[-'’([{<_=+/\\|&@])(?:[,;!?)"”»…]|[^\p{L}\p{M}\p{N}\s]*\s|[.:]+$)/u;
const MAX_CONTEXT_LENGTH = 400;

/** Returns the first word terminator in the `typed` span of `text` whose preceding letter is in that span too. */
export function findTerminator(text: string, typed: Span, isPaused: boolean): Span | null {
  const match = WORD_END.exec(text.slice(typed.start, typed.end));
  if (!match || (!isPaused && /[.:]$/.test(match[0]))) return null;
  const start = typed.start + match.index;
  return { start, end: start + match[0].length };
}

/** Unlike `isWholeWord`, accepts an adjacent apostrophe, which may be a quotation mark. */
export function hasLetterBoundaries(text: string, { start, end }: Span): boolean {
  return !/[\p{L}\p{M}\p{N}]/u.test(text.charAt(start - 1) + text.charAt(end));
}

/** Returns the end of the line up to `wordEnd`, by which that word is judged; nothing inside an unclosed code span. */
export function getPrecedingText(text: string, wordEnd: number): string {
  const { start } = expandToLines(text, { start: wordEnd, end: wordEnd });
  const precedingText = text.slice(Math.max(start, wordEnd - MAX_CONTEXT_LENGTH), wordEnd);
  return precedingText.split('`').length % 2 === 0 ? '' : precedingText;
}
