// Word predicates and spelling variations that all detectors share.
import type { DecoderContext } from '../engine/lattice/decoder-context.ts';
import { isValidWord } from '../engine/lexicon/lexicon.ts';
import type { LanguageResources } from '../engine/resources.ts';
import { WordFlag } from '../model/word-flags.ts';
import type { Token } from '../text/tokens.ts';

/** Excludes names, initials, words outside the alphabet and entries of the personal dictionary. */
export function isCheckable(
  { type, key, shape }: Token,
  index: number,
  { resources, dictionary }: DecoderContext,
): boolean {
  const hasOrdinaryCase = shape === 'lower' || (shape === 'title' && index === 0);
  if (type !== 'word' || !hasOrdinaryCase || key.length < 2) return false;
  return resources.lexicon.alphabet.coversText(key) && !dictionary?.has(key);
}

/** Returns every string that is one insertion, deletion, substitution or transposition from `word`. */
export function listSingleEdits(word: string, characters: string): string[] {
  const edits = new Set<string>();
  for (let offset = 0; offset <= word.length; offset++) {
    const [prefix, suffix] = [word.slice(0, offset), word.slice(offset)];
    edits.add(prefix + suffix.slice(1));
    if (suffix.length > 1) edits.add(prefix + suffix[1] + suffix[0] + suffix.slice(2));
    for (const character of characters)
      edits.add(prefix + character + suffix).add(prefix + character + suffix.slice(1));
  }
  return [...edits].filter((edit) => edit !== word && edit !== '');
}

export function isOffensive(word: string, { vocabulary }: LanguageResources): boolean {
  return (vocabulary.getWord(word).flags & WordFlag.offensive) !== 0;
}

/** Returns the spelling variations of `word`: the valid lexicon words one edit from it. */
export function findVariations(word: string, resources: LanguageResources): string[] {
  const { descriptor, lexicon, vocabulary } = resources;
  return listSingleEdits(word, descriptor.characters).filter(
    (edit) => lexicon.containsWord(edit) && isValidWord(vocabulary.getWord(edit)) && !isOffensive(edit, resources),
  );
}
