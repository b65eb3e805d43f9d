import { ERROR_COST } from '../error-model/error-model.ts';
import type { Word } from '../language-model/vocabulary.ts';
import { addCosts } from '../lexicon/costs.ts';

/** How a typed word differs from a candidate. */
export interface Difference {
  /** The intended text, folded. It may contain a space or a hyphen. */
  text: string;
  editCost: number;
  editCount: number;
  /** The number of fallback characters that were restored. */
  restoredCount: number;
  /** The cost of this whole-word error if it is a known one, else Infinity. */
  confusionCost: number;
  /** From 0 to 1. */
  phoneticSimilarity: number;
  /** Whether the typed word is this form built with the wrong stem variant or suffix. */
  isParadigmForm: boolean;
}

export interface Candidate extends Difference {
  words: Word[];
  /** -ln P(typed | candidate), given that the user types fallback characters. */
  cost: number;
  /** -ln P(words) with no context. */
  wordCost: number;
}

/** Phonetic spelling makes correlated edits, so the cost above `threshold` is reduced by `fraction`. */
const PHONETIC_DISCOUNT = { threshold: 7, fraction: 0.5 };

/** The cost of one wrong choice of stem or suffix, however many characters it changes. */
const MAX_PARADIGM_ERROR_COST = 4.5;

export function createDifference(text: string, editCost: number, editCount: number, restoredCount = 0): Difference {
  return {
    text,
    editCost,
    editCount,
    restoredCount,
    confusionCost: Infinity,
    phoneticSimilarity: 0,
    isParadigmForm: false,
  };
}

export function createCandidate(words: Word[], difference: Difference): Candidate {
  const { text, editCost, editCount, restoredCount, confusionCost, phoneticSimilarity, isParadigmForm } = difference;
  const discount =
    phoneticSimilarity * PHONETIC_DISCOUNT.fraction * Math.max(0, editCost - PHONETIC_DISCOUNT.threshold);
  const errorCost = isParadigmForm ? Math.min(editCost, MAX_PARADIGM_ERROR_COST) : editCost - discount;
  const channelCost = errorCost + (editCount > 0 ? ERROR_COST : 0);
  const cost = confusionCost < Infinity ? addCosts(channelCost, confusionCost) : channelCost;
  let wordCost = 0;
  for (const word of words) wordCost += word.cost;
  return {
    text,
    words,
    editCost,
    editCount,
    restoredCount,
    confusionCost,
    phoneticSimilarity,
    isParadigmForm,
    cost,
    wordCost,
  };
}

export function isKnownConfusion({ confusionCost }: Candidate): boolean {
  return confusionCost < Infinity;
}

/** Returns the candidate's cost with no context. */
export function getPriorCost({ cost, wordCost }: Candidate): number {
  return cost + wordCost;
}
