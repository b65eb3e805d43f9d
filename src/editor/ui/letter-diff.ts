// Marks the letters in which a word and its suggestion differ.
import { type Child, createElement } from './elements.ts';

/** Returns, for each letter of `letters`, whether it is outside a longest common subsequence with `others`. */
function findUnmatchedLetters(letters: string[], others: string[]): boolean[] {
  const lengths = Array.from({ length: letters.length + 1 }, () => new Uint16Array(others.length + 1));
  letters.forEach((letter, row) => {
    others.forEach((other, column) => {
      const skipped = Math.max(lengths[row][column + 1], lengths[row + 1][column]);
      lengths[row + 1][column + 1] = letter === other ? lengths[row][column] + 1 : skipped;
    });
  });
  const isUnmatched = letters.map(() => true);
  for (let row = letters.length, column = others.length; row > 0 && column > 0;) {
    if (lengths[row][column] === lengths[row - 1][column]) row--;
    else if (lengths[row][column] === lengths[row][column - 1]) column--;
    else {
      isUnmatched[--row] = false;
      column--;
    }
  }
  return isUnmatched;
}

/** Splits `word` into runs that are alternately kept and changed, starting with a kept one, which may be empty. */
export function splitChangedRuns(word: string, otherWord: string): string[] {
  const [letters, others] = [[...word.normalize()], [...otherWord.normalize()]];
  const unmatched = findUnmatchedLetters(letters, others);
  // With no letter in common, as between two scripts, marks would say nothing.
  if (unmatched.every(Boolean)) return [letters.join('')];
  const substituted = letters.map((letter, index) => letter !== others[index]);
  const countChanges = (changes: boolean[]): number => changes.filter(Boolean).length;
  // A subsequence keeps one letter of a transposed pair.
  const isPositional = letters.length === others.length && countChanges(substituted) <= 2 * countChanges(unmatched);
  const runs = [''];
  for (const [index, isChanged] of (isPositional ? substituted : unmatched).entries()) {
    if (isChanged === (runs.length % 2 === 1)) runs.push('');
    runs[runs.length - 1] += letters[index];
  }
  return runs;
}

export function createMarkedWord(word: string, otherWord: string): Child[] {
  return splitChangedRuns(word, otherWord).map((run, index) => (index % 2 ? createElement('mark', {}, run) : run));
}
