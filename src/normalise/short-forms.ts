// Look-ups in the word lists of a language's descriptor.
import type { Descriptor, InformalKind } from '../languages/descriptor.ts';
import { foldWord } from '../text/fold.ts';
import { memoizeByObject } from '../text/memoize.ts';
import type { Token } from '../text/tokens.ts';
import { isCompoundPart } from './protected-spans.ts';

export interface ShortForm {
  expansions: string[];
  /** The cost of expanding the form; null if it is never standard. */
  cost: number | null;
  kind: InformalKind;
}

/** A listed form that covers the tokens from index `start` up to `end`. */
export interface ShortFormMatch extends ShortForm {
  start: number;
  end: number;
}

/** As in w/o. */
const MAX_FORM_TOKEN_COUNT = 3;

export const getShortForms: (descriptor: Descriptor) => Map<string, ShortForm> = memoizeByObject(
  ({ informalStyle }) => {
    const forms = new Map<string, ShortForm>();
    for (const [kind, list] of Object.entries(informalStyle?.lists ?? {})) {
      for (const entry of list.trim().split(/, |\n/)) {
        const [key, expansions] = entry.split('=');
        const [typed, cost] = key.split(':');
        forms.set(typed, {
          expansions: expansions.split('|'),
          cost: cost ? Number(cost) : null,
          kind: kind as InformalKind,
        });
      }
    }
    return forms;
  },
);

/** Returns the longest listed form that starts at `tokens[start]`. */
export function matchShortForm(
  text: string,
  tokens: readonly Token[],
  start: number,
  descriptor: Descriptor,
): ShortFormMatch | null {
  const forms = getShortForms(descriptor);
  for (let end = Math.min(start + MAX_FORM_TOKEN_COUNT, tokens.length); end > start; end--) {
    const span = { start: tokens[start].start, end: tokens[end - 1].end };
    const form = forms.get(foldWord(text.slice(span.start, span.end)));
    if (form && !isCompoundPart(text, span)) return { ...form, start, end };
  }
  return null;
}

const getDottedAbbreviations = memoizeByObject(
  ({ dottedAbbreviations }: Descriptor) => new Set(dottedAbbreviations?.split(/\s/)),
);

/** Returns whether a full stop after `word` need not end a sentence. */
export function isDottedAbbreviation(word: string, descriptor: Descriptor): boolean {
  return getDottedAbbreviations(descriptor).has(word);
}

const getInterjectionPattern = memoizeByObject(
  ({ informalStyle }: Descriptor) => new RegExp(`^(?:.|${informalStyle?.interjections ?? ''})$`),
);

/** Laughter, interjections and one repeated letter have no standard spelling. */
export function isInterjection(word: string, descriptor: Descriptor): boolean {
  return word.length > 2 && getInterjectionPattern(descriptor).test(word.replace(/(.)\1+/g, '$1'));
}
