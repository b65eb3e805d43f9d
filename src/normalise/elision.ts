// The full stop or apostrophe that marks omitted letters is removed when the word is expanded.
import type { LanguageResources } from '../engine/resources.ts';
import type { Descriptor } from '../languages/descriptor.ts';
import { WordFlag } from '../model/word-flags.ts';
import { foldWord } from '../text/fold.ts';
import { getShortForms, isDottedAbbreviation } from './short-forms.ts';
import type { WordChange } from './types.ts';

/** The number of characters searched for the other end of a quotation. */
const SEARCH_RADIUS = 400;
/** A single quotation mark outside a word; an opening one with the word that follows. */
const QUOTE = /(?<![\p{L}\d])['‘’]\p{L}*|['‘’](?!\p{L})/gu;

/** Returns the matches of `QUOTE`, except listed forms such as 'em. */
function findQuotes(text: string, descriptor: Descriptor): string[] {
  return (text.match(QUOTE) ?? []).filter((quote) => !getShortForms(descriptor).has(foldWord(quote)));
}

function isOpeningQuote(quote: string): boolean {
  return quote.length > 1;
}

function includeApostrophes(text: string, change: WordChange, descriptor: Descriptor): WordChange {
  const { start, end, suggestions } = change;
  const hasLeading = /['‘’]/.test(text[start - 1] ?? '');
  const hasTrailing = /^['’](?!\p{L})/u.test(text.slice(end, end + 2));
  if (!hasLeading && !hasTrailing) return change;
  const [typed, intended] = [foldWord(text.slice(start, end)), foldWord(suggestions[0])];
  const isQuoteOpen = isOpeningQuote(
    findQuotes(text.slice(Math.max(0, start - SEARCH_RADIUS), start), descriptor).at(-1) ?? '',
  );
  const [nextQuote] = findQuotes(text.slice(end, end + SEARCH_RADIUS).replace(/^['’]?/, 'x'), descriptor);
  const isClosedLater = nextQuote !== undefined && !isOpeningQuote(nextQuote);
  return {
    ...change,
    start: hasLeading && typed[0] !== intended[0] && !isClosedLater ? start - 1 : start,
    end: hasTrailing && typed.at(-1) !== intended.at(-1) && (!isQuoteOpen || isClosedLater) ? end + 1 : end,
  };
}

/** Returns null if the full stop may also end a sentence. */
function includeFullStop(
  text: string,
  change: WordChange,
  { descriptor, vocabulary }: LanguageResources,
): WordChange | null {
  const { start, end } = change;
  const next = /^\.(?!\.)[^\S\n\r]*(\p{L}+|\S)/u.exec(text.slice(end, end + SEARCH_RADIUS))?.[1];
  if (!next || !isDottedAbbreviation(foldWord(text.slice(start, end)), descriptor)) return change;
  if (/^\p{Lu}/u.test(next))
    return next.length > 1 && vocabulary.getWord(foldWord(next)).flags & WordFlag.name ? null : change;
  if (/^[,;:!?]/.test(next)) return { ...change, end: end + 1 };
  if (!/^[\p{L}\p{N}\p{Sc}(]/u.test(next)) return change;
  // A unit often ends a sentence: "back in 5 min. see you".
  return /\d\s?$/.test(text.slice(Math.max(0, start - 2), start)) ? null : { ...change, end: end + 1 };
}

/** Extends `change` over the marks of its short form. Returns null if they are ambiguous. */
export function includeElisionMarks(text: string, change: WordChange, resources: LanguageResources): WordChange | null {
  const extended = includeFullStop(text, change, resources);
  return extended && includeApostrophes(text, extended, resources.descriptor);
}
