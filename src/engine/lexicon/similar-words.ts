const MIN_WORD_LENGTH = 4;
const MAX_LENGTH_DIFFERENCE = 2;
const MAX_CHARACTER_SET_DIFFERENCE = 3;
const MAX_RESULT_COUNT = 12;

function computeCharacterMask(word: string): number {
  let mask = 0;
  for (let offset = 0; offset < word.length; offset++) mask |= 1 << (word.charCodeAt(offset) % 30);
  return mask;
}

function countBits(mask: number): number {
  let count = 0;
  for (let rest = mask; rest !== 0; rest &= rest - 1) count++;
  return count;
}

/** A coarse similarity index over words that have no automaton: the personal dictionary and the nearby text. */
export class SimilarWordIndex {
  /** Keyed by first character and length. */
  private readonly groups: Map<string, { word: string; mask: number }[]>;

  constructor(words: Iterable<string>) {
    const entries = [...words]
      .filter(({ length }) => length >= MIN_WORD_LENGTH)
      .map((word) => ({ word, mask: computeCharacterMask(word) }));
    this.groups = Map.groupBy(entries, ({ word }) => word[0] + word.length);
  }

  /** Returns words with the first character of `typed`, and nearly its length and set of characters. */
  findSimilarWords(typed: string): string[] {
    const typedMask = computeCharacterMask(typed);
    const similar: { word: string; difference: number }[] = [];
    for (let delta = -MAX_LENGTH_DIFFERENCE; delta <= MAX_LENGTH_DIFFERENCE; delta++) {
      for (const { word, mask } of this.groups.get(typed[0] + (typed.length + delta)) ?? []) {
        const difference = countBits(mask ^ typedMask);
        if (difference > MAX_CHARACTER_SET_DIFFERENCE || word === typed) continue;
        similar.push({ word, difference: difference + Math.abs(delta) });
      }
    }
    return similar
      .sort((a, b) => a.difference - b.difference)
      .slice(0, MAX_RESULT_COUNT)
      .map(({ word }) => word);
  }
}
