import { CYRILLIC_HOMOGLYPHS, createDescriptor, type Descriptor, LATIN_CHARACTERS } from './descriptor.ts';

export const estonian: Descriptor = createDescriptor({
  code: 'et',
  name: 'Eesti',
  characters: `${LATIN_CHARACTERS}õäöüšž`,
  layout: 'ee',
  keyboards: {
    ee: {
      rows: ['1234567890+´', 'qwertyuiopüõ', "asdfghjklöä'", 'zxcvbnm,.-'],
      shiftedRows: ['!"#¤%&/()=?`', 'QWERTYUIOPÜÕ', 'ASDFGHJKLÖÄ*', 'ZXCVBNM;:_'],
    },
  },
  wrongLayout: 'ru',
  fallbackCharacters: {
    õ: ['o', '6', 'ö', 'ô', 'ó', 'ò', 'ő'],
    ä: ['a', '2'],
    ö: ['o', '8'],
    ü: ['u', 'y'],
    š: ['s', 'sh'],
    ž: ['z', 'zh'],
  },
  fallbackPrior: 0.02,
  hyphenParticles: [],
  conventions: { checksStrayCapitals: true, abbreviationSeparator: '-' },
  homoglyphs: CYRILLIC_HOMOGLYPHS,
  valueVocabulary: {
    months: 'jaanuar veebruar märts aprill mai juuni juuli august septembe?r oktoobe?r novembe?r detsembe?r',
    monthSuffix: 'i?(?:l|s|st|ni|ks)',
    dateFormats: ['{day}\\.? ?{month}(?:,? {year})?'],
    dayPeriods: { am: 'hommikul', pm: 'õhtul|pärastlõunal', night: 'öösel' },
    timeLinkWords: 'kell|kl',
    decimalSeparator: ',',
    currencies: { EUR: 'eurot', USD: 'dollarit' },
    multipliers: { 3: 'tuhat', 6: 'miljon(?:it?)?', 9: 'miljard(?:it?)?|mld' },
    minusWord: 'miinus',
    fractionWords: 'senti?',
    rangeWords: 'kuni|või',
  },
});
