import type { Keyboard } from './keyboard.ts';

export interface LanguageInfo {
  code: string;
  /** The language's name for itself. */
  name: string;
  /** Spelling standards that can be chosen instead of the code, such as `en-GB`. */
  varieties: { code: string; name: string }[];
  /** The name of the default keyboard layout. */
  layout: string;
}

/** A regular expression and its replacement string. */
export type Substitution = [pattern: string, replacement: string];

/** A regular expression for typed text; its expansions, separated by `|`, with `&` for the match; the cost in nats. */
export type RewriteRow = [typed: string, intended: string, cost: number];

export interface Romanisation {
  /** A regular expression for spellings that only this orthography has. */
  marker: string;
  rules: RewriteRow[];
}

/** The normaliser's sources of standard forms, beside the spelling checker. */
export type InformalKind =
  'slang' | 'abbreviation' | 'stretched' | 'logogram' | 'vowels' | 'clipped' | 'sound' | 'joined';

export interface InformalStyle {
  /**
   * Entries such as `ur=your|you're`, separated by commas or line breaks. A number after the typed form, as in
   * `ill:3=i'll`, marks a form that is also standard, and is the cost in nats of expanding it.
   */
  lists: Partial<Record<InformalKind, string>>;
  rules: Partial<Record<InformalKind, RewriteRow[]>>;
  /** Maps an expanded form to another inflection, whose frequency shows that the stem has the right part of speech. */
  paradigmChecks: Substitution[];
  /** A regular expression for laughter and interjections with repeated letters collapsed. They stay as typed. */
  interjections: string;
  /** Frequent given names in lower case. Their contexts tell a name (Ty is here) from a short form (Ty for that). */
  sampleNames?: string[];
  /** Nouns after which a letter with digits is a label and not a logogram: gate b4. */
  labelNouns?: string[];
}

export type DayPeriod = 'am' | 'pm' | 'night';

/** The words of dates, times and amounts of money, as regular expressions. */
export interface ValueVocabulary {
  /** Twelve space-separated patterns, and the case endings that may follow each. */
  months: string;
  monthSuffix?: string;
  /** Case-sensitive patterns with the placeholders `{day}`, `{month}` and `{year}`. */
  dateFormats: string[];
  /** The variety in which 3/4/2025 is in March. */
  monthFirstVariety?: string;
  dayPeriods?: Record<DayPeriod, string>;
  /** Words that may stand between a time and its day period. */
  timeLinkWords?: string;
  decimalSeparator: '.' | ',';
  /** By ISO 4217 code. */
  currencies: Record<string, string>;
  /** By power of ten. */
  multipliers?: Record<number, string>;
  minusWord?: string;
  /** Words that add a fraction to the amount before them. */
  fractionWords?: string;
  /** Words that join the two ends of a range. */
  rangeWords?: string;
}

/** Orthographic conventions that are checked by rule. An absent field disables its rule. */
export interface Conventions {
  /** Whether proper names and sentences must start with a capital, for a user who types capitals. */
  checksCapitals?: boolean;
  /** Whether a capital inside an ordinary word (THanks) is an error. */
  checksStrayCapitals?: boolean;
  /** Space-separated words that are correct when doubled. */
  repeatableWords?: string;
  /** The two forms of the indefinite article, with regular expressions for the following word. */
  articles?: { beforeConsonant: string; beforeVowel: string; vowelOnset: string; undecided: string };
  /** The ordinal suffix for each `Intl.PluralRules` category. */
  ordinalSuffixes?: Record<string, string>;
  /** Space-separated prefixes that take no hyphen in a dictionary word. */
  closedPrefixes?: string;
  /** What joins a case ending to an abbreviation in capitals, where an apostrophe is wrong. */
  abbreviationSeparator?: string;
  /** A regular expression for two words, with a space between, that must be joined by a hyphen. */
  hyphenatedPairs?: string;
  /** Space-separated `typed` forms of a particle. The first pattern that the word before it matches gives its form. */
  particleForms?: { typed: string; forms: Substitution[] }[];
}

/** All non-statistical knowledge of a language. It is plain data, and is stored in the model. */
export interface Descriptor extends LanguageInfo {
  /** Lower case, with the apostrophe where words contain one. A word with any other character is not checked. */
  characters: string;
  /** The language's own layouts by name, `layout` among them. */
  keyboards: Record<string, Keyboard>;
  /** The layout of another script that users leave on by mistake. */
  wrongLayout?: string;
  /** For a character that keyboards often lack, what is typed instead, most frequent first; '' if it is omitted. */
  fallbackCharacters: Record<string, string[]>;
  /** The fraction of users who type `fallbackCharacters`. */
  fallbackPrior: number;
  /** Maps characters of other scripts to the visually identical characters of this language. */
  homoglyphs: Record<string, string>;
  /** Suffixes that any word may take. */
  clitics: string[];
  /** The regular inflections of a word, for a language with no morphological automaton. */
  inflections: Substitution[];
  /** Particles that follow any word with a hyphen. Null where a missing hyphen is a matter of style. */
  hyphenParticles: string[] | null;
  /** Whether two long words may be written as one. */
  hasClosedCompounds: boolean;
  /** Applied in order, these reduce a word to its phonetic key. */
  phoneticRules: Substitution[];
  /** The end of a word that marks agreement with its neighbours. */
  agreement: 'prefix' | 'suffix';
  /** A word that matches `controller` makes the restorations that match `target` more probable in the rest of its sentence. */
  agreementRules: { controller: string; target: string }[];
  /** Codes of the languages that users mix into a sentence of this one. */
  mixesWith: string[];
  /** Whether the lexicon is complete enough to report an out-of-vocabulary word as `unknown`. */
  marksUnknownWords: boolean;
  /** Space-separated abbreviations whose full stop need not end a sentence. */
  dottedAbbreviations?: string;
  conventions: Conventions;
  /** For a non-Latin script, the Latin orthographies in use. The last is the fallback. */
  romanisations: Romanisation[];
  informalStyle?: InformalStyle;
  valueVocabulary?: ValueVocabulary;
}

const NO_CONVENTIONS: Record<keyof Conventions, undefined> = {
  checksCapitals: undefined,
  checksStrayCapitals: undefined,
  repeatableWords: undefined,
  articles: undefined,
  ordinalSuffixes: undefined,
  closedPrefixes: undefined,
  abbreviationSeparator: undefined,
  hyphenatedPairs: undefined,
  particleForms: undefined,
};

type RequiredFields = 'code' | 'name' | 'layout' | 'characters' | 'keyboards';

/** Fills in the defaults for every optional feature. All results have the same keys in one order, which V8 reads faster. */
export function createDescriptor({
  code,
  name,
  layout,
  characters,
  keyboards,
  ...fields
}: Pick<Descriptor, RequiredFields> & Partial<Descriptor>): Descriptor {
  return {
    code,
    name,
    layout,
    characters,
    keyboards,
    wrongLayout: undefined,
    dottedAbbreviations: undefined,
    informalStyle: undefined,
    valueVocabulary: undefined,
    varieties: [],
    fallbackCharacters: {},
    fallbackPrior: 0,
    homoglyphs: {},
    clitics: [],
    inflections: [],
    hyphenParticles: null,
    hasClosedCompounds: true,
    phoneticRules: [],
    agreement: 'suffix',
    agreementRules: [],
    mixesWith: [],
    marksUnknownWords: false,
    romanisations: [],
    ...fields,
    conventions: { ...NO_CONVENTIONS, ...fields.conventions },
  };
}

export const LATIN_CHARACTERS = 'abcdefghijklmnopqrstuvwxyz';

/** Maps each character of `keys` to the character at the same index in `values`. */
export function zipCharacters(keys: string, values: string): Record<string, string> {
  return Object.fromEntries([...keys].map((character, index) => [character, values[index]]));
}

export const CYRILLIC_HOMOGLYPHS: Record<string, string> = zipCharacters('асеорхуі', 'aceopxyi');
