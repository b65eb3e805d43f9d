import { createDescriptor, type Descriptor, zipCharacters } from './descriptor.ts';

export const russian: Descriptor = createDescriptor({
  code: 'ru',
  name: 'Русский',
  characters: 'абвгдеёжзийклмнопрстуфхцчшщъыьэюя',
  layout: 'ru',
  keyboards: {
    ru: {
      rows: ['1234567890-=', 'йцукенгшщзхъ', 'фывапролджэ', 'ячсмитьбю.'],
      shiftedRows: ['!"№;%:?*()_+', 'ЙЦУКЕНГШЩЗХЪ', 'ФЫВАПРОЛДЖЭ', 'ЯЧСМИТЬБЮ,'],
    },
  },
  wrongLayout: 'us',
  homoglyphs: zipCharacters('aceopxykhmtbë', 'асеорхукнмтвё'),
  hyphenParticles: ['нибудь', 'либо', 'ка', 'таки'],
  conventions: { checksStrayCapitals: true },
  dottedAbbreviations: 'г гг ул пр т д п др руб коп тыс млн млрд стр см им рис мин сек проф',
  valueVocabulary: {
    months:
      'январ[ья] феврал[ья] марта? апрел[ья] ма[йя] июн[ья] июл[ья] августа? сентябр[ья] октябр[ья] ноябр[ья] декабр[ья]',
    dateFormats: ['{day} {month}(?:,? {year})?'],
    dayPeriods: { am: 'утра|утром', pm: 'вечера|вечером|днём', night: 'ночи|ночью' },
    timeLinkWords: 'в',
    decimalSeparator: ',',
    currencies: { RUB: 'руб(?:л[ья]|лей)?', KZT: 'тенге', USD: 'доллар(?:а|ов)', EUR: 'евро' },
    multipliers: { 3: 'тыс(?:яч[аи]?)?', 6: 'миллион(?:а|ов)', 9: 'миллиард(?:а|ов)' },
    minusWord: 'минус',
    fractionWords: 'коп(?:еек|ейк[аи])?',
    rangeWords: 'до|или',
  },
});
