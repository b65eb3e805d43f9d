import { CYRILLIC_HOMOGLYPHS, createDescriptor, type Descriptor, LATIN_CHARACTERS } from './descriptor.ts';
import { englishInformalStyle } from './english-informal.ts';
import { US_KEYBOARD } from './keyboard.ts';

export const english: Descriptor = createDescriptor({
  code: 'en',
  name: 'English',
  varieties: [
    { code: 'en-US', name: 'English (US)' },
    { code: 'en-GB', name: 'English (UK)' },
    { code: 'en-AU', name: 'English (Australia)' },
    { code: 'en-CA', name: 'English (Canada)' },
    { code: 'en-IN', name: 'English (India)' },
    { code: 'en-ZA', name: 'English (South Africa)' },
  ],
  characters: `${LATIN_CHARACTERS}'`,
  layout: 'us',
  keyboards: { us: US_KEYBOARD, gb: { rows: ['1234567890-=', 'qwertyuiop[]', "asdfghjkl;'#", 'zxcvbnm,./'] } },
  wrongLayout: 'kz',
  fallbackCharacters: { "'": [''] },
  fallbackPrior: 0.08,
  homoglyphs: CYRILLIC_HOMOGLYPHS,
  clitics: ["'s"],
  inflections: [
    ['(?<![sxz]|[cs]h|[^aeiou]y)$', 's'],
    ['(?<=[sxzo]|[cs]h)$', 'es'],
    ['(?<=[^aeiou])y$', 'ies'],
    ['(?<=[^aeiou])y$', 'ied'],
    ['(?<!e|[^aeiou]y)$|e$', 'ed'],
    ['(?<=[^e]|[eoy]e)$|(?<![eoy])e$', 'ing'],
    ['(?<=[^aeiou][aeiou])([bdgklmnprtvz])$', '$1$1ed'],
    ['(?<=[^aeiou][aeiou])([bdgklmnprtvz])$', '$1$1ing'],
  ],
  phoneticRules: [
    ["'", ''],
    ['^(?:kn|gn|pn|mn)', 'n'],
    ['^wr', 'r'],
    ['^ps', 's'],
    ['^(?:eu|ew|u(?=[^aeiou][aeiou]))', 'yu'],
    ['m[bn]$', 'm'],
    ['gn(?=s?$|e[dr])', 'n'],
    ['ph|(?<=[ao]u)gh$', 'f'],
    ['(?<=[aeiou])gh', ''],
    ['(?<=s)ch|ch(?=[rln])', 'k'],
    ['t?ch|sh|(?:ss|[cst])i(?=[aou]|en)|t(?=ur[ae]|ua)|s(?=ur[ae]|ua)', 'S'],
    ['x', 'ks'],
    ['c(?=[eiy])|z', 's'],
    ['[cq]', 'k'],
    ['d?g(?=[eiy])|j', 'g'],
    ['th', 'T'],
    ['v', 'f'],
    ['d', 't'],
    ['^[aeiou]', 'A'],
    ['(?<=.)[aeiouyhw]', ''],
    ['(.)\\1+', '$1'],
  ],
  marksUnknownWords: true,
  dottedAbbreviations: `mr mrs ms dr prof st vs etc approx no inc ltd co jr sr cf ca fig vol ft oz lb lbs min max dept govt esp appt
acct fwd yr yrs hr hrs mins sec secs wk wks mth mths al ed eds pp ch eq viz incl excl est misc ref resp pt sq`,
  conventions: {
    checksCapitals: true,
    checksStrayCapitals: true,
    repeatableWords: `that had do her it you in on can will very really so no not too much many more far long big way well oh
yes yeah ok okay hey hi bye now there please go blah boo tut chop knock hush night bang choo nom pew yum ever never real`,
    articles: {
      beforeConsonant: 'a',
      beforeVowel: 'an',
      vowelOnset:
        '^(?!e[uw]|on[ce]e?\\b|ouija|u(?:[bfklrstv][aeiou]|kr|n(?:ani|i(?![dmn])|id[i]|imo)))[aeiou]|^h(?:our|onest|onou?r|eir)',
      // Words after the letter or label "a", and words whose onset depends on the accent.
      undecided:
        '^(?:.|..|and|are|also|either|into|onto|over|under|until|unless|after|above|equals?|each|even|only|h[ei][rs][bt].*|homage|hotel|habitual|uh+|um+|erm)$',
    },
    ordinalSuffixes: { one: 'st', two: 'nd', few: 'rd', other: 'th' },
    closedPrefixes: 'un dis mis',
  },
  informalStyle: englishInformalStyle,
  valueVocabulary: {
    months:
      'jan(?:uary)? feb(?:ruary)? mar(?:ch)? apr(?:il)? may june? july? aug(?:ust)? sept?|september oct(?:ober)? nov(?:ember)? dec(?:ember)?',
    dateFormats: [
      '{day}(?:st|nd|rd|th|\\.)?(?: of | |-){month}(?:,? {year})?',
      '(?!may ){month} {day}(?:st|nd|rd|th)?(?:,? {year})?',
    ],
    monthFirstVariety: 'en-US',
    dayPeriods: { am: 'morning', pm: 'afternoon|evening', night: 'night|tonight|tonite|2nite' },
    timeLinkWords: 'at|in|the|this|last|tomorrow|yesterday|around',
    decimalSeparator: '.',
    currencies: { USD: 'dollars?|bucks', EUR: 'euros?', GBP: 'quid', KZT: 'tenge', ZAR: 'rand' },
    multipliers: {
      2: 'hundred',
      3: 'thousand|grand|k',
      5: 'lakhs?',
      6: 'millions?|mill?|mln|m[mn]?',
      7: 'crores?',
      9: 'billions?|bil|bln|bn?',
      12: 'trillions?|tri?n|tn',
    },
    minusWord: 'minus|negative',
    fractionWords: 'cents?|pence|half|quarter',
    rangeWords: 'to|or|and',
  },
});
