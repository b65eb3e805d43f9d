import {
  compileDelimited,
  joinAlternatives,
  matchesWhole,
  RANGE_SEPARATOR,
  type ValueMatch,
  type ValueParser,
  VOCABULARIES,
} from './patterns.ts';

/** Symbols and ISO 4217 codes, which belong to no language. */
const SYMBOLS: Record<string, string> = { $: 'USD', '€': 'EUR', '£': 'GBP', '₸': 'KZT', '₽': 'RUB', R: 'ZAR' };
const ISO_CODES = Object.values(SYMBOLS);
const NUMBER = String.raw`(?<number>\d{1,3}(?:[ ,.]\d{3}){1,4}(?:[.,]\d{1,8})?|\d{1,15}(?:[.,]\d{1,8})?)`;
/** A minus sign, unless it joins the amount to what precedes it. */
const SIGN = String.raw`(?<=^|[\s(=:])(?<!\d )[-−–]`;

/** Splits `number` at its decimal separator. Returns null if a separator may be either that or a group separator. */
function splitNumber(number: string, usesDecimalPoint: boolean): [integer: string, fraction: string] | null {
  const parts = number.split(/([ ,.])/);
  const [separator, last] = parts.slice(-2);
  const removeSeparators = (text: string): string => text.replace(/\D/g, '');
  if (parts.length === 1 || separator === ' ') return [removeSeparators(number), ''];
  const isRepeated = parts.indexOf(separator) < parts.length - 2;
  if (isRepeated) return last.length === 3 ? [removeSeparators(number), ''] : null;
  const mayBeGroup = parts.length === 3 && last.length === 3 && /^[1-9]\d{0,2}$/.test(parts[0]);
  if (!mayBeGroup) return [removeSeparators(parts.slice(0, -2).join('')), last];
  return last === '000' || (separator === ',' && usesDecimalPoint) ? [removeSeparators(number), ''] : null;
}

/** Multiplies by 10 to the power of `exponent` in decimal digits, which is exact. */
function formatAmount([integer, fraction]: [string, string], exponent: number): string {
  const remainder = fraction.slice(exponent);
  return (
    BigInt(integer + fraction.slice(0, exponent).padEnd(exponent, '0')) + (remainder && `.${remainder.padEnd(2, '0')}`)
  );
}

function findCurrency(unit: string): { code: string; usesDecimalPoint: boolean } {
  for (const { currencies, decimalSeparator } of VOCABULARIES) {
    const [code] = Object.entries(currencies).find(([, pattern]) => matchesWhole(pattern, unit)) ?? [];
    if (code) return { code, usesDecimalPoint: decimalSeparator === '.' };
  }
  return { code: SYMBOLS[unit] ?? unit.toUpperCase(), usesDecimalPoint: false };
}

function findExponent(multiplier: string): number {
  const entries = VOCABULARIES.flatMap(({ multipliers }) => Object.entries(multipliers ?? {}));
  return Number(entries.find(([, pattern]) => matchesWhole(pattern, multiplier))?.[0] ?? 0);
}

export function createMoneyParsers(): ValueParser[] {
  const multiplier = String.raw`${joinAlternatives(({ multipliers }) => Object.values(multipliers ?? {}))}(?![\p{L}\d])`;
  const amount = `${NUMBER}(?:(?<gap>[ -])?(?<multiplier>${multiplier}))?`;
  const units = `[$€£₸₽]|${ISO_CODES.join('|')}|${joinAlternatives(({ currencies }) => Object.values(currencies))}`;
  const sign = `(?<sign>${SIGN}|${joinAlternatives(({ minusWord }) => minusWord)} )?`;
  const fractionWords = joinAlternatives(({ fractionWords }) => fractionWords);
  // The match is only a part of the amount: "2 million 500 thousand euros", "$5 to $10 million", "5 dollars 50 cents".
  const precedingPart = new RegExp(String.raw`\d ?${multiplier}(?: \p{L}{1,4})? $`, 'iu');
  const followingPart = new RegExp(
    String.raw`^(?: ${multiplier}|(?: \p{L}{1,4}){0,2}(?: \d+)? ${fractionWords}(?!\p{L})| \d+ ${multiplier})`,
    'iu',
  );
  const scaledRangeEnd = new RegExp(String.raw`^${RANGE_SEPARATOR}\p{Sc}?[\d.,]+ ?${multiplier}`, 'iu');

  const canonicalise = ({ groups, before, after }: ValueMatch, isPrefixed: boolean): string | null => {
    const { code, usesDecimalPoint } = findCurrency(groups.unit ?? '');
    const digits = splitNumber(groups.number ?? '', isPrefixed || usesDecimalPoint);
    const isPartial =
      (!isPrefixed && precedingPart.test(before)) ||
      followingPart.test(after) ||
      (!groups.multiplier && scaledRangeEnd.test(after));
    const followingCode = /^ ?\(?([A-Z]{3})\b/.exec(after)?.[1] ?? code;
    const isOtherCurrency = followingCode !== code && Intl.supportedValuesOf('currency').includes(followingCode);
    if (!digits || isPartial || isOtherCurrency || groups.unit === 'r') return null;
    const exponent = groups.multiplier ? findExponent(groups.multiplier) : 0;
    // A separate single letter may be a word: "$5 b/c".
    if (groups.gap && exponent > 3 && groups.multiplier?.length === 1) return null;
    return `${groups.sign || groups.innerSign ? '-' : ''}${formatAmount(digits, exponent)} ${code}`;
  };
  return [
    {
      type: 'money',
      pattern: compileDelimited(String.raw`${sign}(?<unit>[$€£₸₽]|R(?=\d[.,]?\d)) ?(?<innerSign>[-−])?${amount}`),
      canonicalise: (match) => canonicalise(match, true),
    },
    {
      type: 'money',
      pattern: compileDelimited(String.raw`${sign}(?<![.,])${amount}\.?? ?(?<unit>${units})`),
      canonicalise: (match) => canonicalise(match, false),
    },
  ];
}
