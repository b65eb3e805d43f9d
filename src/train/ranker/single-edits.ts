import { IMPOSSIBLE } from '../../engine/error-model/edit-costs.ts';
import type { LanguageResources } from '../../engine/resources.ts';
import { COST_STEP, END, FIRST_CHARACTER } from '../../model/automaton-format.ts';

/** In nats. Both overlap with other edits, which would otherwise be counted twice. */
const OVERLAP_PENALTY = { insertionBefore: 0.7, rule: 1 };

/** Returns every string one edit from `word`, with its probability under the error model. */
export function listSingleEdits(word: string, { errorModel, descriptor, body }: LanguageResources): [string, number][] {
  const { labelCount, characters } = errorModel.alphabet;
  const { substitution, deletion, transposition, insertionAfter, insertionBefore } = errorModel.costs;
  const { labels, positionCosts } = errorModel.prepareWord(word);
  const edits: [string, number][] = [];
  for (let offset = 0; offset < word.length; offset++) {
    const label = labels[offset];
    const addEdit = (typed: string, replacedLength: number, quantisedCost: number, extraCost = 0): void => {
      const cost = (quantisedCost + positionCosts[offset]) * COST_STEP + extraCost;
      edits.push([word.slice(0, offset) + typed + word.slice(offset + replacedLength), Math.exp(-cost)]);
    };
    addEdit('', 1, deletion[(labels[offset - 1] ?? END) * labelCount + label]);
    if (offset + 1 < word.length)
      addEdit(word[offset + 1] + word[offset], 2, transposition[label * labelCount + labels[offset + 1]]);
    for (let other = FIRST_CHARACTER; other < labelCount; other++) {
      const character = characters[other];
      if (!descriptor.characters.includes(character)) continue;
      const isFallback = errorModel.restorationCosts[other * labelCount + label] !== IMPOSSIBLE;
      if (other !== label && !isFallback) addEdit(character, 1, substitution[other * labelCount + label]);
      addEdit(word[offset] + character, 1, insertionAfter[label * labelCount + other]);
      addEdit(
        character + word[offset],
        1,
        insertionBefore[label * labelCount + other],
        OVERLAP_PENALTY.insertionBefore,
      );
    }
    for (const [typed, intended, cost] of body.errorModel.rules) {
      if (word.startsWith(intended, offset)) addEdit(typed, intended.length, 0, cost + OVERLAP_PENALTY.rule);
    }
  }
  return edits;
}
