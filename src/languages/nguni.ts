import {
  CYRILLIC_HOMOGLYPHS,
  createDescriptor,
  type DayPeriod,
  type Descriptor,
  LATIN_CHARACTERS,
} from './descriptor.ts';
import { US_KEYBOARD } from './keyboard.ts';

function createNguniDescriptor(
  code: string,
  name: string,
  months: string,
  dayPeriods: Record<DayPeriod, string>,
): Descriptor {
  return createDescriptor({
    code,
    name,
    characters: LATIN_CHARACTERS,
    layout: 'us',
    keyboards: { us: US_KEYBOARD },
    homoglyphs: CYRILLIC_HOMOGLYPHS,
    agreement: 'prefix',
    hasClosedCompounds: false,
    mixesWith: ['en'],
    valueVocabulary: {
      months,
      dateFormats: ['{day}[ -]{month}(?:,? {year})?', '{month} {day}(?:,? {year})?'],
      dayPeriods,
      decimalSeparator: '.',
      currencies: {},
    },
  });
}

export const zulu: Descriptor = createNguniDescriptor(
  'zu',
  'isiZulu',
  'januwari februwari mashi ephreli meyi juni julayi agasti septhemba okthoba novemba disemba',
  { am: 'ekuseni', pm: 'ntambama|kusihlwa', night: 'ebusuku' },
);
export const xhosa: Descriptor = createNguniDescriptor(
  'xh',
  'isiXhosa',
  'janyuwari februwari matshi epreli meyi juni julayi agasti septemba okthobha novemba disemba',
  { am: 'kusasa', pm: 'emva kwemini|ngokuhlwa', night: 'ebusuku' },
);
