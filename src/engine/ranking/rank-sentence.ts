import { WordFlag } from '../../model/word-flags.ts';
import type { Token } from '../../text/tokens.ts';
import type { DecoderContext } from '../lattice/decoder-context.ts';
import { type Posteriors, runForwardBackward } from '../lattice/forward-backward.ts';
import type { LatticePosition } from '../lattice/lattice.ts';
import { buildLattice } from '../lattice/pruning.ts';
import { isValidWord } from '../lexicon/lexicon.ts';
import { createTokenInput } from './feature-inputs.ts';
import { type RankingResult, rankPosition } from './rank-position.ts';
import type { Ranking } from './ranking.ts';
import { runSecondPass } from './second-pass.ts';

/** The ranker does not overturn a valid word with a lower posterior cost: log-odds of about 6 in its favour. */
const MIN_RANKED_COST = 0.0025;

function needsRanking(
  { isCorrectable, alternatives, forcedErrorKind, word, original }: LatticePosition,
  posteriors: Posteriors,
): boolean {
  if (!isCorrectable) return false;
  if (forcedErrorKind || !isValidWord(word)) return true;
  return (
    alternatives.length > 0 &&
    (posteriors.getCost(original) >= MIN_RANKED_COST || (word.flags & WordFlag.offensive) !== 0)
  );
}

/** Returns, in order, a result for each position that has a plausible alternative or is not a valid word. */
export function rankSentence(
  text: string,
  tokens: readonly Token[],
  context: DecoderContext,
  ranking: Ranking,
): RankingResult[] {
  const { ngramModel, body } = context.resources;
  const lattice = buildLattice(text, tokens, context);
  const sentence = { context, lattice, posteriors: runForwardBackward(lattice, ngramModel) };
  const results: RankingResult[] = [];
  for (let index = 0; index < tokens.length; index++) {
    if (needsRanking(lattice.positions[index], sentence.posteriors)) {
      results.push(rankPosition(createTokenInput(sentence, index), ranking.firstPass));
    }
  }
  return ranking.secondPass && body.neuralModel
    ? runSecondPass(sentence, results, body.neuralModel, ranking.secondPass)
    : results;
}
