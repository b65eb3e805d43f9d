/** The largest real dictionaries have about a million stems in 40 MB. */
export const HUNSPELL_LIMITS = { fileMegabytes: 100, unpackedMegabytes: 64, stemCount: 1_500_000 } as const;

const MESSAGES = {
  fileSize: `the file is larger than ${HUNSPELL_LIMITS.fileMegabytes} MB`,
  unpackedSize: `the .dic and .aff files together are larger than ${HUNSPELL_LIMITS.unpackedMegabytes} MB`,
  tooComplex: 'the dictionary has more stems or affix combinations than a pack can hold',
  archive: 'the file is not a readable .oxt, .xpi or .zip archive',
  noDictionary: 'expected a Hunspell .dic file together with its .aff file',
  noWords: 'the .dic file has no entry count on its first line, or no words',
  encoding: 'the dictionary is not in a supported encoding that its SET directive declares: $1',
  directive: 'the .aff file uses $1, which Tuzet does not support',
  syntax: 'the .aff file is malformed at line $1',
  alphabet: 'the dictionary has $1 common letters, more than a pack can hold',
  language: 'the language of the dictionary is not known; give --code',
};

export type DictionaryErrorCode = keyof typeof MESSAGES;

/** A refusal of a Hunspell dictionary. `detail` is the directive, encoding, line or count that the message names. */
export class DictionaryError extends Error {
  readonly code: DictionaryErrorCode;
  readonly detail: string;

  constructor(code: DictionaryErrorCode, detail: string | number = '') {
    super(MESSAGES[code].replace('$1', () => String(detail)));
    this.name = 'DictionaryError';
    this.code = code;
    this.detail = String(detail);
  }
}
