import type { KeyPosition } from '../../languages/keyboard.ts';
import { FIRST_CHARACTER } from '../../model/automaton-format.ts';
import type { Alphabet } from '../lexicon/alphabet.ts';

/** The standard deviation of a keystroke around the intended key, in key widths. */
const KEYSTROKE_DEVIATION = 0.62;

/** Returns P(typed key | a miss of the intended key), indexed [intended × labelCount + typed]. */
export function computeKeyAdjacency(
  { labelCount, characters }: Alphabet,
  keyPositions: Map<string, KeyPosition>,
  characterFrequencies: Float32Array,
): Float32Array {
  const positions = characters.map((character) => keyPositions.get(character));
  const probabilities = new Float32Array(labelCount ** 2);
  for (let intended = FIRST_CHARACTER; intended < labelCount; intended++) {
    const row = probabilities.subarray(intended * labelCount, (intended + 1) * labelCount);
    const source = positions[intended];
    // A character with no key is replaced according to the unigram distribution.
    if (!source) row.set(characterFrequencies);
    for (let typed = FIRST_CHARACTER; source && typed < labelCount; typed++) {
      const target = positions[typed];
      if (!target || typed === intended) continue;
      row[typed] = Math.exp(
        -((source.x - target.x) ** 2 + (source.y - target.y) ** 2) / (2 * KEYSTROKE_DEVIATION ** 2),
      );
    }
    const total = row.reduce((sum, probability) => sum + probability, 0) || 1;
    for (let typed = 0; typed < labelCount; typed++) row[typed] /= total;
  }
  return probabilities;
}
