const NEEDS_NORMALISATION = /[^a-z'а-џґ-ӿà-ž]/;
const INVISIBLE_CHARACTERS = /[\u00ad\u200b-\u200d\u2060\ufeff]/g;
const APOSTROPHES = /[’‘ʼ´`]/g;
const LIGATURES = /[\ufb00-\ufb06]/g;

/** Returns the look-up key of `word`: lower case, NFC, an ASCII apostrophe, no ligatures or invisible characters. */
export function foldWord(word: string): string {
  const lowerCase = word.toLowerCase();
  if (!NEEDS_NORMALISATION.test(lowerCase)) return lowerCase;
  return lowerCase
    .replace(INVISIBLE_CHARACTERS, '')
    .replace(APOSTROPHES, "'")
    .replace(LIGATURES, (ligature) => ligature.normalize('NFKC'))
    .normalize('NFC');
}

export function dismissalKey(typed: string, suggestion: string): string {
  return `${foldWord(typed)}\t${foldWord(suggestion)}`;
}
