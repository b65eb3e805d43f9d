import {
  compileDelimited,
  matchesWhole,
  padTwoDigits,
  type ValueMatch,
  type ValueParser,
  VOCABULARIES,
} from './patterns.ts';

/** As in POSIX, a two-digit year from this one on is in the 20th century. */
const CENTURY_PIVOT = 69;
const LEAP_YEAR = 2000;

/** Returns `YYYY-MM-DD`, or `--MM-DD` with no `year`; null if the date does not exist. */
function formatDate(year: string | undefined, month: number, day: number): string | null {
  const fullYear = year?.length === 2 ? `${Number(year) < CENTURY_PIVOT ? 20 : 19}${year}` : year;
  const date = new Date(Date.UTC(Number(fullYear ?? LEAP_YEAR), month - 1, day));
  if (date.getUTCMonth() !== month - 1 || date.getUTCDate() !== day) return null;
  return `${fullYear ?? '-'}-${padTwoDigits(month)}-${padTwoDigits(day)}`;
}

function canonicaliseNumericDate({ groups: { first, separator, second, year }, language }: ValueMatch): string | null {
  const dayFirst = formatDate(year, Number(second), Number(first));
  const monthFirst = formatDate(year, Number(first), Number(second));
  if (separator === '.') return dayFirst;
  const isMonthFirst = VOCABULARIES.some(({ monthFirstVariety }) => monthFirstVariety === language);
  return isMonthFirst ? (monthFirst ?? dayFirst) : (dayFirst ?? monthFirst);
}

export function createDateParsers(): ValueParser[] {
  const namedMonthParsers = VOCABULARIES.flatMap(({ months, monthSuffix = '', dateFormats }) =>
    dateFormats.map((format): ValueParser => {
      const source = format
        .replace('{day}', String.raw`(?<day>\d\d?)`)
        .replace('{month}', String.raw`(?<month>\p{L}{3,14})`)
        .replace('{year}', String.raw`(?<year>[12]\d{3})`);
      const patterns = months.split(' ').map((name) => `(?:${name})(?:${monthSuffix})?`);
      return {
        type: 'date',
        pattern: compileDelimited(source, 'gu'),
        canonicalise: ({ groups: { year, month = '', day } }) =>
          formatDate(year, patterns.findIndex((pattern) => matchesWhole(pattern, month)) + 1, Number(day)),
      };
    }),
  );
  return [
    {
      type: 'date',
      pattern: compileDelimited(String.raw`(?<year>\d{4})-(?<month>\d\d)-(?<day>\d\d)`),
      canonicalise: ({ groups: { year, month, day } }) => formatDate(year, Number(month), Number(day)),
    },
    {
      type: 'date',
      pattern: compileDelimited(
        String.raw`(?<first>\d\d?)(?<separator>[./-])(?<second>\d\d?)\k<separator>(?<year>\d{4}|\d\d)`,
      ),
      canonicalise: canonicaliseNumericDate,
    },
    ...namedMonthParsers,
  ];
}
