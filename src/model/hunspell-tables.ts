// A Hunspell dictionary in a form that needs no parsing on load. A flag is one UTF-16 unit; a set of flags is a string.

/** The directives that name one flag. */
export const FLAG_DIRECTIVES = [
  'CIRCUMFIX',
  'COMPOUNDBEGIN',
  'COMPOUNDEND',
  'COMPOUNDFLAG',
  'COMPOUNDFORBIDFLAG',
  'COMPOUNDMIDDLE',
  'COMPOUNDPERMITFLAG',
  'COMPOUNDROOT',
  'FORBIDDENWORD',
  'FORCEUCASE',
  'KEEPCASE',
  'NEEDAFFIX',
  'NOSUGGEST',
  'ONLYINCOMPOUND',
  'WARN',
] as const;

/** The directives that are either present or absent. */
export const SWITCH_DIRECTIVES = [
  'CHECKCOMPOUNDCASE',
  'CHECKCOMPOUNDDUP',
  'CHECKCOMPOUNDREP',
  'CHECKCOMPOUNDTRIPLE',
  'CHECKSHARPS',
  'COMPOUNDMORESUFFIXES',
  'FORBIDWARN',
  'FULLSTRIP',
  'SIMPLIFIEDTRIPLE',
  'SYLLABLENUM',
] as const;

/** Marks the title-case copy of a mixed-case stem, which matches only a word in upper case. */
export const UPPER_CASE_ONLY_FLAG: string = String.fromCharCode(65511);

/** `condition` is the source of an anchored regular expression for the stem. */
export type AffixRow = [
  flag: string,
  strip: string,
  append: string,
  continuation: string,
  condition: string,
  isCrossProduct: boolean,
];

export interface AffixTables {
  flags: Partial<Record<(typeof FLAG_DIRECTIVES)[number], string>>;
  switches: Partial<Record<(typeof SWITCH_DIRECTIVES)[number], boolean>>;
  /** The primary subtag of `LANG`, or ''. */
  language: string;
  prefixes: AffixRow[];
  suffixes: AffixRow[];
  ignoredCharacters: string;
  inputConversions: [from: string, to: string][];
  replacements: [from: string, to: string][];
  breakPatterns: string[];
  minCompoundPartLength: number;
  maxCompoundPartCount?: number;
  compoundSyllables?: { maxCount: number; vowels: string };
  /** `quantifier` is '', '?' or '*'. */
  compoundRules: [flag: string, quantifier: string][][];
  forbiddenBoundaries: [end: string, endFlag: string, start: string, startFlag: string][];
}

export interface StemTables {
  /** Ascending hashes of the stems. Homonyms keep the dictionary's order. */
  hashes: Int32Array;
  /** Record `i` is `records[offsets[i]]` up to `records[offsets[i + 1]]`: the stem's length, the stem, its flags. */
  offsets: Uint32Array;
  records: Uint16Array;
}

export interface HunspellTables {
  affixes: AffixTables;
  stems: StemTables;
  /** Whether common nouns have a capital, so that a capital does not mark a name. */
  capitalisesNouns: boolean;
}

export function hasFlag(flags: string | undefined, flag: string | undefined): boolean {
  return !!flag && !!flags && flags.includes(flag);
}
