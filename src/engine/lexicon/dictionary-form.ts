// Lemmatises a word by the rule of its longest stored suffix. A whole word is stored only where it is an exception.
import { findLowerBound } from '../../model/binary-search.ts';
import type { DictionaryForms } from '../../model/tables.ts';
import { mixHash } from '../../text/hash.ts';

/** Returns the hashes of the suffixes of `word`, from the empty one to the whole word with a start marker. */
export function hashSuffixes(word: string): number[] {
  const hashes = [1];
  for (let offset = word.length - 1; offset >= -1; offset--) {
    hashes.push(mixHash(hashes[hashes.length - 1], word.charCodeAt(offset) || 0));
  }
  return hashes;
}

/** Returns the dictionary form of a folded `word`, or null if it is ambiguous or `isWord` rejects it. */
export function findDictionaryForm(
  forms: DictionaryForms,
  word: string,
  isWord: (word: string) => boolean,
): string | null {
  const hash = hashSuffixes(word).findLast((suffix) => forms.endings[findLowerBound(forms.endings, suffix)] === suffix);
  const rule = hash === undefined ? 0 : forms.rules[findLowerBound(forms.endings, hash)];
  const lemma = word.slice(0, word.length - forms.cuts[rule]) + forms.additions[rule];
  return rule !== 0 && isWord(lemma) ? lemma : null;
}
