// Selects the candidates that suit one lattice position.
import { ANY_VARIETY_FLAGS, extractCaseMask, WordFlag } from '../../model/word-flags.ts';
import { type Candidate, isKnownConfusion } from '../candidates/candidate.ts';
import { findDigitTypoCandidates } from '../candidates/digit-typos.ts';
import { addLocalCandidates } from '../candidates/local-words.ts';
import type { VarietyTest } from '../lexicon/varieties.ts';
import type { DecoderContext } from './decoder-context.ts';
import type { Hypothesis, LatticePosition } from './lattice.ts';

/** Like a cache bonus, it stands for evidence from outside the trigram window. */
const AGREEMENT_BONUS = 3;

function suitsInnerCapitals(candidate: Candidate): boolean {
  const { editCount, words, text } = candidate;
  // An identifier in camel case (afterAll), and the plural of an abbreviation (PNGs).
  if (words.length > 1 || text.endsWith("'s")) return false;
  if (editCount === 0 || isKnownConfusion(candidate)) return true;
  return editCount === 1 && extractCaseMask(words[0].flags) > 1;
}

/** Returns whether the candidate is one word that only some varieties have. */
export function isVarietyForm({ words }: Candidate): boolean {
  return words.length === 1 && (words[0].flags & ANY_VARIETY_FLAGS) !== 0;
}

export function filterCandidates(
  { word, token }: LatticePosition,
  candidates: readonly Candidate[],
  context: DecoderContext,
): readonly Candidate[] {
  let suitable = candidates;
  // A single letter is an initial, a label or shorthand; inner capitals mark a name or an identifier.
  if (word.text.length === 1) suitable = suitable.filter(({ editCount }) => editCount === 0);
  else if (token.shape === 'inner') suitable = suitable.filter(suitsInnerCapitals);
  // With no variety chosen, one variety's spelling is never corrected to another's.
  const varietyFlags = word.flags & ANY_VARIETY_FLAGS;
  const isUnsuitable: VarietyTest | undefined =
    varietyFlags && !context.isExcluded
      ? ({ flags }) => (flags & ANY_VARIETY_FLAGS & ~varietyFlags) !== 0
      : context.isUnsuggested;
  return isUnsuitable ? suitable.filter(({ words }) => !words.some(isUnsuitable)) : suitable;
}

/** With `isSupported`, the context supports the typed word so well that no edit search is run. */
export function findCandidates(
  position: LatticePosition,
  context: DecoderContext,
  isSupported: boolean,
): readonly Candidate[] {
  const { resources, generator } = context;
  const { token, word, forcedErrorKind } = position;
  if (forcedErrorKind === 'digit') return findDigitTypoCandidates(resources, word.text);
  if (token.type === 'alphanumeric') return generator.getRestorations(word);
  if (forcedErrorKind === 'variety') {
    const replacements = filterCandidates(position, generator.findReplacements(word), context);
    const variants = replacements.filter(isVarietyForm);
    return variants.length > 0 ? variants : replacements.filter(({ words }) => words.length === 1);
  }
  // A pack from a Hunspell dictionary has too little evidence to challenge a valid word.
  const lacksCapital = token.shape === 'lower' && word.flags & WordFlag.requiresCapital;
  if (resources.lexicon.speller && word.flags & WordFlag.inDictionary && !lacksCapital) return [];
  const isListedName = word.flags & WordFlag.name && word.source === 'lexicon' && token.shape !== 'lower';
  const candidates = isSupported
    ? generator.getKnownCandidates(word)
    : addLocalCandidates(
        context,
        word,
        isListedName ? generator.getNearCandidates(word) : generator.getCandidates(word),
      );
  return candidates.length === 0 ? candidates : filterCandidates(position, candidates, context);
}

/** Returns -ln P(typed | candidate) for this user and position, without the cache bonus. */
export function getChannelCost(
  { cost, words, restoredCount }: Candidate,
  { nameCost, fallbackRate }: LatticePosition,
): number {
  return cost + (words[0].flags & WordFlag.name ? nameCost : 0) - (restoredCount > 0 ? Math.log(fallbackRate) : 0);
}

export function getCacheBonus(candidate: Candidate, position: LatticePosition, context: DecoderContext): number {
  const { words } = candidate;
  const agrees =
    candidate.editCount === 0 &&
    position.agreeingForm?.test(candidate.text) &&
    !position.agreeingForm.test(position.word.text);
  return (words.length === 1 ? context.cacheModel.getCandidateBonus(words[0]) : 0) + (agrees ? AGREEMENT_BONUS : 0);
}

export function createHypothesis(
  candidate: Candidate,
  position: LatticePosition,
  tokenCount: number,
  context: DecoderContext,
): Hypothesis {
  const { words } = candidate;
  const { start } = position.original;
  const cacheBonus = getCacheBonus(candidate, position, context);
  return {
    candidate,
    words,
    start,
    end: start + tokenCount,
    cost: getChannelCost(candidate, position) - cacheBonus,
    cacheBonus,
  };
}
