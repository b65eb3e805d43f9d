// Finds dates, times, phone numbers, amounts of money and links, each with its canonical form.
import { compareSpans } from '../edits.ts';
import { SpanMask } from '../span-mask.ts';
import type { TypedValue } from '../types.ts';
import { createDateParsers } from './dates.ts';
import { createMoneyParsers } from './money.ts';
import { compileDelimited, type ValueParser } from './patterns.ts';
import { createTimeParsers } from './times.ts';

/** The number of characters on each side of a match that can change its meaning. */
const CONTEXT_RADIUS = 60;
const PATH = String.raw`[^\s<>"]{0,2000}[^\s<>".,;:!?)\]'’”»]`;
const HOST = String.raw`(?:[a-z\d-]{1,63}\.){1,6}`;

const LINK_PARSER: ValueParser = {
  type: 'link',
  pattern: new RegExp(
    String.raw`(?<![\w.@+-])(?<address>(?:https?://|www\.)${PATH}|[\w.+-]{1,64}@${HOST}[a-z]{2,12}\b|${HOST}(?:com|org|net|edu|gov|io|kz|ee|za|uk|ru)\b(?:/${PATH})?)`,
    'giu',
  ),
  canonicalise: ({ groups: { address = '' } }) => {
    const scheme = address.includes('://') ? '' : /^[^/]+@/.test(address) ? 'mailto:' : 'https://';
    return URL.canParse(scheme + address) ? new URL(scheme + address).href : null;
  },
};

const PHONE_PARSER: ValueParser = {
  type: 'phone',
  pattern: compileDelimited(
    String.raw`(?<number>\+\d(?:[ ()-]{0,2}\d){7,14}|[08](?:[ ()-]{0,2}\d){9,10}|\(?\d{3}\)?[ -]\d{3}-\d{4})`,
  ),
  canonicalise: ({ groups: { number = '' } }) => {
    const digits = number.replace(/[^+\d]/g, '');
    return /^(?:\+\d{8,15}|\d{10,11})$/.test(digits) ? digits : null;
  },
};

/** Compiled on first use. */
let numericParsers: ValueParser[] | undefined;

function getNumericParsers(): ValueParser[] {
  numericParsers ??= [...createDateParsers(), ...createTimeParsers(), ...createMoneyParsers(), PHONE_PARSER];
  return numericParsers;
}

/** `language` decides only whether 3/4/2025 is in March or in April. */
export function findValues(text: string, language: string = 'auto'): TypedValue[] {
  const spaced = text.replace(/[\u00a0\u2009\u202f]/g, ' ');
  const mask = new SpanMask(text.length);
  const values: TypedValue[] = [];
  for (const parser of [LINK_PARSER, ...(/\d/.test(text) ? getNumericParsers() : [])]) {
    for (const { 0: typed, index: start, groups = {} } of spaced.matchAll(parser.pattern)) {
      const end = start + typed.length;
      const before = spaced.slice(Math.max(0, start - CONTEXT_RADIUS), start).replace(/^.*[\n\r]/s, '');
      const after = spaced.slice(end, end + CONTEXT_RADIUS).replace(/[\n\r].*/s, '');
      const canonical = parser.canonicalise({ groups, before, after, language });
      if (canonical !== null) values.push({ start, end, type: parser.type, canonical });
    }
  }
  // Of two that overlap, the longer is kept.
  return values
    .sort((a, b) => b.end - b.start - (a.end - a.start))
    .filter((value) => mask.reserveSpan(value))
    .sort(compareSpans);
}
