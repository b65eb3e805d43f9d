// Shifts the detection score for the words that the ranker's training data has too few examples of.
import { WordFlag } from '../../model/word-flags.ts';
import { NON_LEXICAL_KEY, type Token } from '../../text/tokens.ts';
import { isKnownConfusion } from '../candidates/candidate.ts';
import type { Word } from '../language-model/vocabulary.ts';
import type { Hypothesis, LatticePosition } from '../lattice/lattice.ts';
import { isValidWord, MAX_ATTESTED_WORD_COST } from '../lexicon/lexicon.ts';
import type { LanguageResources } from '../resources.ts';

const MAX_RARE_WORD_PENALTY = 1.5;
/** For a technical term in a sentence that has another, even if it is a common typo elsewhere. */
const TECHNICAL_SENTENCE_PENALTY = 2;
const DELIBERATE_WORD_PENALTY = 1.5;
/** A mention or a link stands for any phrase, so it is weak evidence against the valid word beside it. */
const PLACEHOLDER_PENALTY = 0.7;
const MAX_NATIVE_FALLBACK_RATE = 0.05;
/** An offensive word that was typed by accident costs the user more than any other miss. */
const OFFENSIVE_WORD_BONUS = 3;

function isOffensive({ flags }: Word): boolean {
  return (flags & WordFlag.offensive) !== 0;
}

/** A capitalised word is more probably a name. */
export function removesOffensiveWord({ word, token }: LatticePosition, { words, candidate }: Hypothesis): boolean {
  if (token.shape === 'title') return false;
  return isOffensive(word) && words.length === 1 && candidate?.editCount !== 0 && !isOffensive(words[0]);
}

/** The corpus is weak evidence for a rare dictionary word. */
function computeRareWordPenalty({ word }: LatticePosition, { candidate, start, end }: Hypothesis): number {
  const isEdit = candidate && candidate.editCount > 0 && !isKnownConfusion(candidate) && end - start === 1;
  if (!isEdit || (word.flags & (WordFlag.inDictionary | WordFlag.name)) !== WordFlag.inDictionary) return 0;
  if (word.flags & WordFlag.jargon) return MAX_RARE_WORD_PENALTY;
  return Math.min(MAX_RARE_WORD_PENALTY, Math.max(0, word.cost - MAX_ATTESTED_WORD_COST + 0.5));
}

/** Returns whether the word is an inflected name, or a dictionary word by a user who types the letters it could lack. */
function isProbablyDeliberate(
  { token, word, original, fallbackRate }: LatticePosition,
  { candidate }: Hypothesis,
): boolean {
  if (candidate && isKnownConfusion(candidate)) return false;
  if (candidate?.editCount === 0)
    return (word.flags & WordFlag.inDictionary) !== 0 && fallbackRate < MAX_NATIVE_FALLBACK_RATE;
  return (
    token.shape === 'title' && original.start > 0 && word.source === 'morphology' && (word.flags & WordFlag.name) !== 0
  );
}

function computePlaceholderPenalty({ word, original }: LatticePosition, tokens: readonly Token[]): number {
  const neighbours = tokens.slice(Math.max(0, original.start - 1), original.end + 1);
  return isValidWord(word) && neighbours.some(({ key }) => key === NON_LEXICAL_KEY) ? PLACEHOLDER_PENALTY : 0;
}

export function computeScoreAdjustment(
  position: LatticePosition,
  hypothesis: Hypothesis,
  tokens: readonly Token[],
  { vocabulary }: LanguageResources,
): number {
  if (removesOffensiveWord(position, hypothesis)) return OFFENSIVE_WORD_BONUS;
  if (isProbablyDeliberate(position, hypothesis)) return -DELIBERATE_WORD_PENALTY;
  const { token, word } = position;
  const isInTechnicalSentence =
    word.flags & WordFlag.jargon &&
    tokens.some(({ key }) => key !== token.key && vocabulary.getWord(key).flags & WordFlag.jargon);
  return (
    -computeRareWordPenalty(position, hypothesis) -
    computePlaceholderPenalty(position, tokens) -
    (isInTechnicalSentence ? TECHNICAL_SENTENCE_PENALTY : 0)
  );
}
