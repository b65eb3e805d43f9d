import { BACKGROUND_CHARACTER_COST, type TrainingWords } from './estimate.ts';
import type { MorphSpec } from './lexicon-builder.ts';

/** A stem that would give a word an analysis, with the cost of the word's affixes. */
export interface StemProposal {
  lexicon: string;
  morph: MorphSpec;
  affixCost: number;
}

export interface InducedStem extends Pick<StemProposal, 'lexicon' | 'morph'> {
  forms: string[];
}

/** The approximate cost of a rare stem. */
const STEM_COST = 11;
/** The description length of a new stem, per character. */
const STEM_CHARACTER_COST = 1.5;
/** A single form supports a stem only if it is frequent, or is in a word list as well as the corpus. */
const MIN_SINGLE_FORM_WEIGHT = 1.35;

/**
 * Finds the stems that the word lists lack. A stem is kept if the weights of its forms sum to `minWeight`. Each
 * form supports only the stem with the highest gain.
 */
export function induceStems(
  unparsedWords: string[],
  words: TrainingWords,
  proposeStems: (word: string) => Iterable<StemProposal>,
  minWeight: number,
): InducedStem[] {
  const candidates = new Map<string, InducedStem & { gain: number }>();
  for (const word of unparsedWords) {
    for (const { lexicon, morph, affixCost } of proposeStems(word)) {
      const gain = BACKGROUND_CHARACTER_COST * (word.length + 1) - STEM_COST - affixCost;
      if (gain <= 0) continue;
      const key = `${lexicon} ${morph.text} ${morph.next}`;
      const candidate = candidates.get(key) ?? {
        lexicon,
        morph,
        forms: [],
        gain: -STEM_CHARACTER_COST * morph.text.length,
      };
      candidate.forms.push(word);
      candidate.gain += gain;
      candidates.set(key, candidate);
    }
  }
  const assignedForms = new Set<string>();
  const stems: InducedStem[] = [];
  const sumWeights = (forms: string[]): number => forms.reduce((total, form) => total + (words.get(form) ?? 0), 0);
  const isSupported = (forms: string[]): boolean =>
    sumWeights(forms) >= (forms.length > 1 ? minWeight : MIN_SINGLE_FORM_WEIGHT);
  const supportedCandidates = [...candidates.values()].filter(({ forms }) => isSupported(forms));
  for (const { lexicon, morph, forms } of supportedCandidates.sort((a, b) => b.gain - a.gain)) {
    const unassigned = forms.filter((form) => !assignedForms.has(form));
    if (!isSupported(unassigned)) continue;
    for (const form of unassigned) assignedForms.add(form);
    stems.push({ lexicon, morph, forms: unassigned });
  }
  return stems;
}
