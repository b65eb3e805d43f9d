// Candidates outside the lexicon and the morphology: one edit that makes the character model much more probable.
import { COST_STEP, FIRST_CHARACTER } from '../../model/automaton-format.ts';
import type { ErrorModel } from '../error-model/error-model.ts';
import type { Lexicon } from '../lexicon/lexicon.ts';
import type { LanguageResources } from '../resources.ts';

const MIN_SUSPECT_CHARACTER_COST = 5.5;
const MIN_WORD_LENGTH = 6;
const CHARACTERS_PER_EDIT = 5;
/** In nats. */
const MIN_GAIN = 5;
const MAX_REPAIR_COUNT = 3;

export class CharacterRepairs {
  private readonly lexicon: Lexicon;
  private readonly frequentCharacters: string[];
  /** For each typed label, the characters most probably intended. */
  private readonly substitutes: string[][];

  constructor({ lexicon, body }: LanguageResources, { costs }: ErrorModel) {
    const { characterFrequencies } = body.errorModel;
    const { labelCount, characters } = lexicon.alphabet;
    const labels = Array.from({ length: labelCount - FIRST_CHARACTER }, (_, index) => FIRST_CHARACTER + index);
    const selectBest = (getProbability: (label: number) => number): string[] =>
      labels
        .toSorted((a, b) => getProbability(b) - getProbability(a))
        .slice(0, CHARACTERS_PER_EDIT)
        .map((label) => characters[label]);
    this.lexicon = lexicon;
    this.frequentCharacters = selectBest((label) => characterFrequencies[label]);
    this.substitutes = characters.map((_, typed) =>
      selectBest((label) => {
        const cost = costs.substitution[typed * labelCount + label] * COST_STEP;
        return label === typed ? 0 : characterFrequencies[label] * Math.exp(-cost);
      }),
    );
  }

  findRepairs(text: string): string[] {
    const { lexicon } = this;
    const { cost, maxCharacterCost, maxCostOffset } = lexicon.scoreCharacters(text);
    if (text.length < MIN_WORD_LENGTH || maxCharacterCost < MIN_SUSPECT_CHARACTER_COST) return [];
    // An inserted character can become improbable only some characters later, so every deletion is tried.
    const repairs = new Set(Array.from(text, (_, offset) => text.slice(0, offset) + text.slice(offset + 1)));
    for (let offset = Math.max(0, maxCostOffset - 1); offset <= maxCostOffset; offset++) {
      const addRepair = (inserted: string, deletedCount: number): unknown =>
        repairs.add(text.slice(0, offset) + inserted + text.slice(offset + deletedCount));
      for (const character of this.frequentCharacters) addRepair(character, 0);
      if (offset === text.length) continue;
      if (offset + 1 < text.length) addRepair(text[offset + 1] + text[offset], 2);
      for (const character of this.substitutes[lexicon.alphabet.getLabel(text, offset)]) addRepair(character, 1);
    }
    return [...repairs]
      .map((repair) => ({ repair, gain: cost - lexicon.characterModel.scoreWord(repair).cost }))
      .filter(({ gain }) => gain > MIN_GAIN)
      .sort((a, b) => b.gain - a.gain)
      .slice(0, MAX_REPAIR_COUNT)
      .map(({ repair }) => repair);
  }
}
