import { createDescriptor, type Descriptor, zipCharacters } from './descriptor.ts';
import { kazakhInformalStyle } from './kazakh-informal.ts';
import { kazakhRomanisations } from './kazakh-romanisations.ts';

/** The last vowel that shows the harmony. The letters и and у occur with both. */
const BACK = '^[^әөүіе]*[аоұы][^әөүіе]*';
const FRONT = '[әөүіе][^аоұыяю]*';
const VOICELESS = '(?<=[бвгдкқпстфхцчшщ])$';
const NASAL_OR_SIBILANT = '(?<=[мнңжз])$';

export const kazakh: Descriptor = createDescriptor({
  code: 'kk',
  name: 'Қазақша',
  characters: 'аәбвгғдеёжзийкқлмнңоөпрстуұүфхһцчшщъыіьэюя',
  layout: 'kz',
  keyboards: {
    kz: {
      rows: ['"әіңғ,.үұқөһ', 'йцукенгшщзхъ', 'фывапролджэ', 'ячсмитьбю№'],
      shiftedRows: ['!ӘІҢҒ;:ҮҰҚӨҺ', 'ЙЦУКЕНГШЩЗХЪ', 'ФЫВАПРОЛДЖЭ', 'ЯЧСМИТЬБЮ?'],
    },
  },
  wrongLayout: 'us',
  fallbackCharacters: {
    ә: ['а', 'э'],
    ғ: ['г'],
    қ: ['к'],
    ң: ['н'],
    ө: ['о'],
    ұ: ['у'],
    ү: ['у'],
    һ: ['х'],
    і: ['и', 'ы'],
  },
  fallbackPrior: 0.1,
  hasClosedCompounds: false,
  homoglyphs: zipCharacters('aceopxyikhmtbəɵëƏ', 'асеорхуікнмтвәөёә'),
  hyphenParticles: ['ау', 'ай', 'ақ'],
  // The second person, whose endings in ң are those of the third person or the genitive once ң is typed as н.
  agreementRules: [{ controller: '^(?:сен|сен[іи][ңн]|[өо]з[іи][ңн]|са[ғг]ан)$', target: '[ыі]ң$' }],
  conventions: {
    // Reduplication, the reflexive and reciprocal pronouns, an intensive prefix (жап-жақсы), and two particles.
    hyphenatedPairs: '^(\\S{3,}) \\1$|^(өз|бір) \\2і[мңнл]|^(?!көп|деп|боп|кеп|жеп)(.?[аәеоөұүыі])п \\3| (?:ау|әй)$',
    particleForms: [
      {
        typed: 'ма ме ба бе па пе',
        forms: [
          [BACK + VOICELESS, 'па'],
          [BACK + NASAL_OR_SIBILANT, 'ба'],
          [`${BACK}$`, 'ма'],
          [FRONT + VOICELESS, 'пе'],
          [FRONT + NASAL_OR_SIBILANT, 'бе'],
          [`${FRONT}$`, 'ме'],
        ],
      },
      { typed: 'ғой', forms: [[VOICELESS, 'қой']] },
    ],
  },
  mixesWith: ['ru'],
  dottedAbbreviations: 'ж жж ғ ғғ б т тг мыс обл көш қ мин сағ млн млрд трлн проф',
  romanisations: kazakhRomanisations,
  informalStyle: kazakhInformalStyle,
  valueVocabulary: {
    months: 'қаңтар ақпан наурыз сәуір мамыр маусым шілде тамыз қыркүйек қазан қараша желтоқсан',
    monthSuffix: '[дт][ае]н?|[ғгқк][ае]|[дтн][ыі]ң|[ыі]нд[ае]',
    dateFormats: ['{year} (?:жылғы|жылдың|жылы|ж\\.) {day}[ -]{month}', '{day}[ -]{month}(?:,? {year})?'],
    dayPeriods: { am: 'таңғы|таңертең', pm: 'кешкі|кешке|түстен кейін', night: 'түнгі|түнде' },
    timeLinkWords: 'сағат',
    decimalSeparator: ',',
    currencies: { KZT: 'теңге|тг', USD: 'доллар', EUR: 'еуро' },
    multipliers: { 3: 'мың', 6: 'миллион|млн', 9: 'миллиард|млрд', 12: 'триллион|трлн' },
    fractionWords: 'тиын|жарым',
  },
});
