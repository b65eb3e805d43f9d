/** `inner` has lower-case letters and a capital after the first letter: iPhone, eGoli. */
export type Shape = 'lower' | 'title' | 'upper' | 'inner';

export const CASE_MASK_BITS = 11;

export function getShape(word: string): Shape {
  if (word === word.toLowerCase()) return 'lower';
  const rest = word.slice(1);
  if (rest === rest.toLowerCase()) return 'title';
  return word === word.toUpperCase() ? 'upper' : 'inner';
}

/** Returns a mask in which bit `i` is set if character `i` of `word` is a capital. */
export function getCaseMask(word: string): number {
  let mask = 0;
  for (let index = 0; index < Math.min(word.length, CASE_MASK_BITS); index++) {
    if (word[index] !== word[index].toLowerCase()) mask |= 1 << index;
  }
  return mask;
}

export function applyCaseMask(word: string, mask: number): string {
  if (mask === 0) return word;
  if (mask === 2 ** CASE_MASK_BITS - 1) return word.toUpperCase();
  return word.replace(/./g, (character: string, index: number): string =>
    index < CASE_MASK_BITS && mask & (1 << index) ? character.toUpperCase() : character,
  );
}

export function getCommonPrefixLength(first: string, second: string): number {
  let length = 0;
  while (length < first.length && first[length] === second[length]) length++;
  return length;
}

/** Adds the capitals of `typed` to `suggestion`, which already has its lexical capitals. */
export function matchCase(typed: string, suggestion: string): string {
  const shape = getShape(typed);
  if (shape === 'lower') return suggestion;
  if (shape === 'upper') return suggestion.toUpperCase();
  if (shape === 'title') return applyCaseMask(suggestion, 1);
  // The common prefix and suffix keep their typed case; the changed part takes the case of what it replaces.
  const [source, target] = [typed.toLowerCase(), suggestion.toLowerCase()];
  const prefixLength = getCommonPrefixLength(target, source);
  const maxSuffixLength = Math.min(source.length, target.length) - prefixLength;
  let suffixLength = 0;
  while (suffixLength < maxSuffixLength && source.at(-1 - suffixLength) === target.at(-1 - suffixLength))
    suffixLength++;
  const replaced = typed.slice(prefixLength, typed.length - suffixLength);
  const replacement = suggestion.slice(prefixLength, suggestion.length - suffixLength);
  const mask = replaced.includes(' ') ? 0 : getCaseMask(replaced);
  return typed.slice(0, prefixLength) + applyCaseMask(replacement, mask) + typed.slice(typed.length - suffixLength);
}
