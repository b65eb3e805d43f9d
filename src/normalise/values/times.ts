import type { DayPeriod } from '../../languages/descriptor.ts';
import { compileDelimited, joinAlternatives, padTwoDigits, type ValueMatch, type ValueParser } from './patterns.ts';

const DAY_PERIODS: DayPeriod[] = ['am', 'pm', 'night'];
/** At night, an hour from this one up to 11 is before midnight. */
const FIRST_NIGHT_HOUR = 6;
/** A full stop that is not that of "p.m.", or another sentence-final mark, before a space. */
const SENTENCE_END = /(?<!\.\p{L})[.!?]\s/u;

function formatTime(
  { hour, minute = '00', second }: ValueMatch['groups'],
  period: DayPeriod | undefined,
): string | null {
  let hours = Number(hour);
  if (hours > 23 || (period === 'am' && hours > 12)) return null;
  if (period && hours >= 1 && hours <= 12) {
    const isAfterNoon = period === 'pm' || (period === 'night' && hours % 12 >= FIRST_NIGHT_HOUR);
    hours = (hours % 12) + (isAfterNoon ? 12 : 0);
  }
  return `${padTwoDigits(hours)}:${minute}${second ? `:${second}` : ''}`;
}

export function createTimeParsers(): ValueParser[] {
  const linkWords = joinAlternatives(({ timeLinkWords }) => timeLinkWords);
  const periods = DAY_PERIODS.map((period) => {
    const words = joinAlternatives(({ dayPeriods }) => dayPeriods?.[period]);
    const suffix = period === 'night' ? '' : String.raw`|(?<=\d ?)${period[0]}\.?m`;
    return {
      period,
      preceding: new RegExp(String.raw`(?<!\p{L})${words}(?: ${linkWords})* $`, 'iu'),
      following: new RegExp(String.raw`^(?:-\p{L}+)?(?: ${linkWords})* ${words}(?!\p{L})`, 'iu'),
      anywhere: new RegExp(String.raw`(?:(?<!\p{L})${words}${suffix})(?!\p{L})`, 'iu'),
    };
  });

  /** A period beside the time applies to it. A later period elsewhere in the sentence makes a 12-hour time ambiguous. */
  const canonicaliseClockTime = ({ groups, before, after }: ValueMatch): string | null => {
    const adjacent = periods.filter(({ preceding, following }) => preceding.test(before) || following.test(after));
    if (adjacent.length === 1) return formatTime(groups, adjacent[0].period);
    const sentence = `${before.split(SENTENCE_END).at(-1)} ${after.split(SENTENCE_END)[0]}`;
    const isAmbiguous = periods.some(
      ({ period, anywhere }) => (period !== 'am' || groups.hour === '12') && anywhere.test(sentence),
    );
    return isAmbiguous && /^(?:[1-9]|1[0-2])$/.test(groups.hour ?? '') ? null : formatTime(groups, undefined);
  };

  const minuteAndSecond = String.raw`(?<minute>[0-5]\d)(?::(?<second>[0-5]\d))?`;
  return [
    {
      type: 'time',
      pattern: compileDelimited(
        String.raw`(?<hour>0?[1-9]|1[0-2])(?:[:.]${minuteAndSecond})? ?(?<half>[ap])(?:m|\.m\.?)`,
      ),
      canonicalise: ({ groups }) => formatTime(groups, groups.half?.toLowerCase() === 'p' ? 'pm' : 'am'),
    },
    {
      type: 'time',
      pattern: compileDelimited(String.raw`(?<hour>\d\d?):${minuteAndSecond}`),
      canonicalise: canonicaliseClockTime,
    },
  ];
}
