// Builds a sentence's lattice from the candidates that remain plausible between the most probable neighbours.
import { extractCaseMask, WordFlag } from '../../model/word-flags.ts';
import { insertSorted } from '../../text/sorted-array.ts';
import type { Token } from '../../text/tokens.ts';
import { type Candidate, isKnownConfusion } from '../candidates/candidate.ts';
import { findPairCandidates } from '../candidates/joins.ts';
import { SENTENCE_START } from '../language-model/ngram-model.ts';
import type { Word } from '../language-model/vocabulary.ts';
import { isValidWord } from '../lexicon/lexicon.ts';
import { markAgreement } from './agreement.ts';
import type { DecoderContext } from './decoder-context.ts';
import type { Lattice, LatticePosition } from './lattice.ts';
import { createHypothesis, findCandidates, getCacheBonus, getChannelCost } from './position-candidates.ts';
import { createPosition } from './positions.ts';
import { ScoredSequence } from './scored-sequence.ts';

/** How much more a hypothesis may cost than the best one at its position. The ranker can recover this much. */
const MARGIN = { default: 5, confusion: 6.5, invalid: 7.5, compound: 8.5 };
const MAX_ALTERNATIVE_COUNT = 8;
/** Beside a corrected word the best candidates get a wider margin, because two errors can mask each other. */
const BESIDE_ERROR = { candidateCount: 3, extraMargin: 3.5 };
/** A valid word with enough context gain is compared only with its known confusions. A rarer word needs more. */
const SUPPORTED_GAIN = { max: 3, perCost: 0.5, maxFreeCost: 6 };
/** A candidate is scored in context only if a gain of this size would retain it. */
const MAX_EXPECTED_GAIN = 6;

interface RetainedCandidate {
  candidate: Candidate;
  /** Its cost in context, less its margin. */
  pruningCost: number;
}

function compareRetained(first: RetainedCandidate, second: RetainedCandidate): number {
  return first.pruningCost - second.pruningCost;
}

/** Returns the most probable single word at `position` with no context. */
function guessWord(position: LatticePosition, context: DecoderContext): Word {
  const { word, isCorrectable } = position;
  if (!isCorrectable) return word;
  const candidates = findCandidates(position, context, isValidWord(word));
  if (candidates.length === 0) return word;
  const best = candidates[0];
  return best.words.length === 1 && getChannelCost(best, position) + best.wordCost < word.cost ? best.words[0] : word;
}

function getMinSupportedGain({ word, token, original }: LatticePosition): number {
  const { max, perCost, maxFreeCost } = SUPPORTED_GAIN;
  if (word.flags & WordFlag.offensive) return max;
  // A capital inside a sentence marks a name, which is seldom a typo for another word.
  if (token.shape === 'title' && original.start > 0) return 0;
  return Math.min(max, perCost * Math.max(0, word.cost - maxFreeCost));
}

function addSingleHypotheses(
  positions: LatticePosition[],
  index: number,
  guess: ScoredSequence,
  context: DecoderContext,
): void {
  const position = positions[index];
  const { word, original, forcedErrorKind } = position;
  const isValid = isValidWord(word) && !forcedErrorKind;
  const gain = isValid ? guess.computeGain(word, index) : -Infinity;
  const candidates = findCandidates(position, context, gain >= getMinSupportedGain(position));
  if (candidates.length === 0) return;
  const isCorrected = (neighbour: number): boolean =>
    neighbour >= 0 && neighbour < positions.length && guess.words[neighbour] !== positions[neighbour].word;
  const isBesideError = isCorrected(index - 1) || isCorrected(index + 1);
  let bestCost = forcedErrorKind && forcedErrorKind !== 'homoglyphs' ? Infinity : Number.NaN;
  const retained: RetainedCandidate[] = [];
  for (let rank = 0; rank < candidates.length; rank++) {
    const candidate = candidates[rank];
    let margin = !isValid ? MARGIN.invalid : isKnownConfusion(candidate) ? MARGIN.confusion : MARGIN.default;
    if (isBesideError && rank < BESIDE_ERROR.candidateCount) margin += BESIDE_ERROR.extraMargin;
    const channelCost = getChannelCost(candidate, position) - getCacheBonus(candidate, position, context);
    if (channelCost + candidate.wordCost - MAX_EXPECTED_GAIN - margin > original.cost + word.cost - gain) continue;
    if (Number.isNaN(bestCost))
      bestCost = original.cost + guess.computeWindowCost(original.words, index, index + 1, Infinity);
    const cost =
      channelCost + guess.computeWindowCost(candidate.words, index, index + 1, bestCost + margin - channelCost);
    bestCost = Math.min(bestCost, cost);
    if (cost - margin <= bestCost) insertSorted(retained, { candidate, pruningCost: cost - margin }, compareRetained);
  }
  for (const { candidate, pruningCost } of retained) {
    if (pruningCost > bestCost || position.alternatives.length === MAX_ALTERNATIVE_COUNT) break;
    position.alternatives.push(createHypothesis(candidate, position, 1, context));
  }
}

function addPairHypotheses(
  first: LatticePosition,
  second: LatticePosition,
  guess: ScoredSequence,
  context: DecoderContext,
): void {
  const { resources, generator, isExcluded } = context;
  for (const candidate of findPairCandidates(resources, generator, first.word, second.word)) {
    const { flags } = candidate.words[0];
    // A capital starts a new word, unless the joined word has an inner capital.
    if (isExcluded?.(candidate.words[0]) || (second.token.shape === 'title' && extractCaseMask(flags) < 2)) continue;
    const hypothesis = createHypothesis(candidate, first, 2, context);
    // The n-grams know a rare compound's parts far better than the compound.
    const isCompound = flags & WordFlag.inDictionary && candidate.words.length === 1 && candidate.editCount === 1;
    const margin =
      isCompound && Math.min(first.word.text.length, second.word.text.length) > 2 ? MARGIN.compound : MARGIN.default;
    const { words, start, end, cost } = hypothesis;
    const maxCost = guess.computeWindowCost([first.word, second.word], start, end, Infinity) + margin - cost;
    if (guess.computeWindowCost(words, start, end, maxCost) > maxCost) continue;
    first.alternatives.push(hypothesis);
    second.alternatives.push(hypothesis);
  }
}

export function buildLattice(text: string, tokens: readonly Token[], context: DecoderContext): Lattice {
  const positions: LatticePosition[] = [];
  for (let index = 0; index < tokens.length; index++) positions.push(createPosition(text, tokens, index, context));
  markAgreement(positions, context);
  const startWord = tokens.length > 1 ? context.resources.vocabulary.getWord(SENTENCE_START) : undefined;
  const guessedWords: Word[] = [];
  for (const position of positions) guessedWords.push(guessWord(position, context));
  const guess = new ScoredSequence(context.resources.ngramModel, guessedWords, startWord);
  for (let index = 0; index < positions.length; index++) {
    if (positions[index].isCorrectable) addSingleHypotheses(positions, index, guess, context);
  }
  for (let index = 1; index < positions.length; index++) {
    const first = positions[index - 1];
    const second = positions[index];
    const isPair = first.isCorrectable && second.isCorrectable && second.token.start - first.token.end === 1;
    if (isPair && first.token.type === 'word' && second.token.type === 'word')
      addPairHypotheses(first, second, guess, context);
  }
  return { text, positions, guess };
}
