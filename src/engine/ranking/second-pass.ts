// Rescores the positions that the first pass left uncertain, with the neural model's features.
import type { NeuralTables } from '../../model/neural-tables.ts';
import { WordFlag } from '../../model/word-flags.ts';
import type { Shape } from '../../text/case.ts';
import type { TokenSequence } from '../language-model/neural/lstm.ts';
import type { NeuralModel } from '../language-model/neural/neural-model.ts';
import { runForwardBackward } from '../lattice/forward-backward.ts';
import type { Hypothesis, Lattice } from '../lattice/lattice.ts';
import { isValidWord } from '../lexicon/lexicon.ts';
import { createTokenInput, type DecodedSentence, type NeuralInput } from './feature-inputs.ts';
import { getNeuralModel, scoreWords } from './neural-scores.ts';
import { nominateHypotheses } from './nomination.ts';
import { findProbableCorrection, type RankingResult, rankPosition } from './rank-position.ts';
import type { Ranker } from './ranker.ts';

/** A position with a lower first-pass detection score is not rescored. */
const MIN_RESCORED_SCORE = { default: -3.2, capitalised: -2.2 };
/** Nor is a non-word whose best correction is more probable than this. */
const MAX_RESCORED_PROBABILITY = 0.9;

function needsRescoring({ position: { word, token, original }, detectionScore, ranked }: RankingResult): boolean {
  const isSuspect =
    detectionScore > MIN_RESCORED_SCORE[token.shape === 'lower' || original.start === 0 ? 'default' : 'capitalised'];
  if (isValidWord(word)) return isSuspect || (word.flags & WordFlag.offensive) !== 0;
  return (isSuspect || token.shape === 'lower') && !(ranked[0]?.probability > MAX_RESCORED_PROBABILITY);
}

/** Encodes the sentence with the first pass's probable corrections made, so that one typo does not distort the next. */
function encodeCorrectedSentence(
  model: NeuralModel,
  { positions }: Lattice,
  results: readonly RankingResult[],
): TokenSequence {
  const keys = positions.map(({ word }) => word.text);
  for (const result of results) {
    const correction = findProbableCorrection(result);
    if (correction) keys[correction.start] = correction.words[0].text;
  }
  const shapes = positions.map(({ token }) => token.shape);
  return { ids: keys.map((key, index) => model.getTokenId(key, shapes[index])), shapes };
}

function getCandidateShape({ words }: Hypothesis): Shape {
  return words[0].flags & WordFlag.name ? 'title' : 'lower';
}

/** Returns `results` with each uncertain position's result replaced. */
export function runSecondPass(
  sentence: DecodedSentence,
  results: RankingResult[],
  tables: NeuralTables,
  ranker: Ranker,
): RankingResult[] {
  const uncertain = results.filter(needsRescoring);
  if (uncertain.length === 0) return results;
  const { context } = sentence;
  const model = getNeuralModel(tables);
  const encoded = encodeCorrectedSentence(model, sentence.lattice, results);
  const queries = model.computeQueries(
    encoded,
    uncertain.map(({ position }) => position.original),
  );
  const positions = sentence.lattice.positions.slice();
  const nominated = new Set<Hypothesis>();
  for (const [rank, { position }] of uncertain.entries()) {
    const nominees = nominateHypotheses(position, context, model, queries[rank]);
    for (const nominee of nominees) nominated.add(nominee);
    if (nominees.length > 0)
      positions[position.original.start] = { ...position, alternatives: [...position.alternatives, ...nominees] };
  }
  const lattice = { ...sentence.lattice, positions };
  const posteriors =
    nominated.size > 0 ? runForwardBackward(lattice, context.resources.ngramModel) : sentence.posteriors;
  const pairQueries = new Map<number, Float32Array>();
  return results.map((result) => {
    const rank = uncertain.indexOf(result);
    if (rank < 0) return result;
    const index = result.position.original.start;
    const { token, word, alternatives } = positions[index];
    const original = scoreWords(model, queries[rank], [word], token.shape);
    const neural: NeuralInput = { original, alternatives: new Map(), nominated };
    for (const hypothesis of alternatives) {
      const { start, end, words } = hypothesis;
      const isPair = end - start === 2;
      const query = isPair ? (pairQueries.get(start) ?? model.computeQueries(encoded, [hypothesis])[0]) : queries[rank];
      if (isPair) pairQueries.set(start, query);
      const typed = isPair
        ? scoreWords(model, query, [positions[start].word, positions[start + 1].word], 'lower')
        : original;
      neural.alternatives.set(hypothesis, {
        candidate: scoreWords(model, query, words, getCandidateShape(hypothesis)),
        typed,
      });
    }
    return rankPosition(createTokenInput({ context, lattice, posteriors }, index, neural), ranker);
  });
}
