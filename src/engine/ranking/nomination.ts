// Lets the neural model add candidates that the search or the trigram pruning missed.
import { WordFlag } from '../../model/word-flags.ts';
import { type Candidate, createCandidate } from '../candidates/candidate.ts';
import { countEdits } from '../error-model/edit-distance.ts';
import type { NeuralModel } from '../language-model/neural/neural-model.ts';
import type { DecoderContext } from '../lattice/decoder-context.ts';
import type { Hypothesis, LatticePosition } from '../lattice/lattice.ts';
import { createHypothesis, filterCandidates, findCandidates } from '../lattice/position-candidates.ts';
import { isValidWord } from '../lexicon/lexicon.ts';
import { scoreWords } from './neural-scores.ts';

const TOP_WORD_COUNT = 32;
/** An approximate cost, for choosing the predictions whose exact distance is worth computing. */
const PREDICTION = { editCost: 3, maxCount: 4 };
/** The model's own predictions are searched only if no hypothesis has at least this gain. */
const MIN_FITTING_GAIN = { valid: -1, invalid: 4 };
/** How much more a nominee may cost, under the neural model and the error model, than the best hypothesis. */
const NOMINATION_MARGIN = 6;
const MAX_NOMINEE_COUNT = 3;
const MIN_WORD_LENGTH = 3;
/** A more frequent word is seldom typed for one that is too distant for the first pass. */
const MIN_WORD_COST = 12;

/** Returns the words with the initial of `typed` that are best by their score in context and their edit distance. */
function predictSimilarWords(typed: string, model: NeuralModel, query: Float32Array): string[] {
  const maxEditCount = Math.max(2, Math.ceil(typed.length / 2));
  const predictions: { text: string; cost: number }[] = [];
  for (const { id, score } of model.findTopWords(query, typed[0], TOP_WORD_COUNT)) {
    const text = model.getWord(id);
    if (text === typed || Math.abs(text.length - typed.length) > maxEditCount) continue;
    const editCount = countEdits(typed, text);
    if (editCount <= maxEditCount) predictions.push({ text, cost: PREDICTION.editCost * editCount - score });
  }
  return predictions
    .sort((a, b) => a.cost - b.cost)
    .slice(0, PREDICTION.maxCount)
    .map(({ text }) => text);
}

function findPredictedCandidates(
  position: LatticePosition,
  context: DecoderContext,
  model: NeuralModel,
  query: Float32Array,
): Candidate[] {
  const { resources, generator } = context;
  const { text } = position.word;
  const candidates: Candidate[] = [];
  let phoneticKey: string | undefined;
  for (const predicted of predictSimilarWords(text, model, query)) {
    const words = resources.vocabulary.getWords(predicted);
    if (!words.every((word) => isValidWord(word) && !(word.flags & WordFlag.offensive))) continue;
    phoneticKey ??= resources.phoneticIndex.encodeWord(text);
    const phoneticSimilarity = +(resources.phoneticIndex.encodeWord(predicted) === phoneticKey);
    const difference = generator.measureDifference(text, predicted);
    difference.phoneticSimilarity = phoneticSimilarity;
    candidates.push(createCandidate(words, difference));
  }
  return candidates;
}

/** Returns new hypotheses for `position`, given the `query` that predicts its word. */
export function nominateHypotheses(
  position: LatticePosition,
  context: DecoderContext,
  model: NeuralModel,
  query: Float32Array,
): Hypothesis[] {
  const { original, alternatives, token, word, forcedErrorKind } = position;
  if (forcedErrorKind || token.type !== 'word' || word.text.length < MIN_WORD_LENGTH) return [];
  if (word.cost < MIN_WORD_COST) return [];
  const scoreHypothesis = (hypothesis: Hypothesis): { hypothesis: Hypothesis; cost: number; gain: number } => {
    const score =
      hypothesis.end - hypothesis.start === 1 ? scoreWords(model, query, hypothesis.words, token.shape) : undefined;
    return { hypothesis, cost: hypothesis.cost - (score?.logProbability ?? -Infinity), gain: score?.gain ?? 0 };
  };
  const best = [original, ...alternatives].map(scoreHypothesis).reduce((a, b) => (b.cost < a.cost ? b : a));
  const fitsPoorly =
    best.gain < MIN_FITTING_GAIN[isValidWord(word) ? 'valid' : 'invalid'] &&
    (token.shape === 'lower' || original.start === 0);
  const predicted = fitsPoorly
    ? filterCandidates(position, findPredictedCandidates(position, context, model, query), context)
    : [];
  const seen = new Set(alternatives.map(({ candidate }) => candidate?.text));
  return [...findCandidates(position, context, false), ...predicted]
    .filter(({ text }) => !seen.has(text) && seen.add(text))
    .map((candidate) => scoreHypothesis(createHypothesis(candidate, position, 1, context)))
    .filter(({ cost }) => cost < best.cost + NOMINATION_MARGIN)
    .sort((a, b) => a.cost - b.cost)
    .slice(0, MAX_NOMINEE_COUNT)
    .map(({ hypothesis }) => hypothesis);
}
