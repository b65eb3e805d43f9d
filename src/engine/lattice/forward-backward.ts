// The forward-backward algorithm over a lattice. A state is the last two words, which is a trigram's whole context.
import type { NgramModel } from '../language-model/ngram-model.ts';
import type { Word } from '../language-model/vocabulary.ts';
import { addCosts } from '../lexicon/costs.ts';
import { type Hypothesis, isSingleWord, type Lattice } from './lattice.ts';
import type { ScoredSequence } from './scored-sequence.ts';

export interface Posteriors {
  /** Returns -ln P(hypothesis | sentence). */
  getCost: (hypothesis: Hypothesis) => number;
  /** The most probable word at each position, or the typed word where a split or a join is more probable. */
  bestWords: ScoredSequence;
}

interface State {
  first: Word | undefined;
  second: Word | undefined;
  forwardCost: number;
  backwardCost: number;
}

interface Transition {
  source: State;
  target: State;
  hypothesis: Hypothesis;
  cost: number;
}

const MAX_STATE_COUNT = 16;
/** The posterior cost of a hypothesis that the beam removed. */
const PRUNED_COST = 60;

function getOrCreateState(states: State[], first: Word | undefined, second: Word | undefined): State {
  for (const state of states) if (state.first === first && state.second === second) return state;
  const state = { first, second, forwardCost: Infinity, backwardCost: Infinity };
  states.push(state);
  return state;
}

function extendState(ngramModel: NgramModel, source: State, hypothesis: Hypothesis, targets: State[]): Transition {
  let { first, second } = source;
  let probability = 1;
  for (const word of hypothesis.words) {
    probability *= ngramModel.getProbability(first, second, word);
    first = second;
    second = word;
  }
  const cost = hypothesis.cost - Math.log(probability);
  const target = getOrCreateState(targets, first, second);
  target.forwardCost = addCosts(target.forwardCost, source.forwardCost + cost);
  return { source, target, hypothesis, cost };
}

/** Adds to `costs` the posteriors of the positions from `start` to `end`, which are independent of all others. */
function decodeSegment(
  ngramModel: NgramModel,
  lattice: Lattice,
  start: number,
  end: number,
  costs: Map<Hypothesis, number>,
): void {
  const { positions, guess } = lattice;
  const getTypedWord = (index: number): Word | undefined => (index >= 0 ? positions[index].word : guess.getWord(index));
  const states: State[][] = [];
  for (let index = start; index <= end; index++) states.push([]);
  getOrCreateState(states[0], getTypedWord(start - 2), getTypedWord(start - 1)).forwardCost = 0;
  const transitions: Transition[] = [];
  for (let index = start; index < end; index++) {
    const sources = states[index - start];
    if (sources.length > MAX_STATE_COUNT)
      sources.sort((a, b) => a.forwardCost - b.forwardCost).length = MAX_STATE_COUNT;
    const { original, alternatives } = positions[index];
    for (const source of sources) {
      transitions.push(extendState(ngramModel, source, original, states[index + 1 - start]));
      for (const hypothesis of alternatives) {
        if (hypothesis.start === index)
          transitions.push(extendState(ngramModel, source, hypothesis, states[hypothesis.end - start]));
      }
    }
  }
  let totalCost = Infinity;
  for (const state of states[end - start]) {
    state.backwardCost = 0;
    totalCost = addCosts(totalCost, state.forwardCost);
  }
  for (let index = transitions.length - 1; index >= 0; index--) {
    const { source, target, hypothesis, cost } = transitions[index];
    source.backwardCost = addCosts(source.backwardCost, cost + target.backwardCost);
    const pathCost = source.forwardCost + cost + target.backwardCost - totalCost;
    costs.set(hypothesis, addCosts(costs.get(hypothesis) ?? PRUNED_COST, pathCost));
  }
}

export function runForwardBackward(lattice: Lattice, ngramModel: NgramModel): Posteriors {
  const { positions, guess } = lattice;
  const costs = new Map<Hypothesis, number>();
  for (let start = 0; start < positions.length; start++) {
    if (positions[start].alternatives.length === 0) continue;
    let end = start + 1;
    for (let unambiguousCount = 0; end < positions.length && unambiguousCount < 2; end++) {
      unambiguousCount = positions[end].alternatives.length > 0 ? 0 : unambiguousCount + 1;
    }
    decodeSegment(ngramModel, lattice, start, end, costs);
    start = end - 1;
  }
  const getCost = (hypothesis: Hypothesis): number =>
    costs.get(hypothesis) ?? (hypothesis === positions[hypothesis.start].original ? 0 : PRUNED_COST);
  const words: Word[] = [];
  for (const { original, alternatives, word } of positions) {
    let best = original;
    for (const hypothesis of alternatives) if (getCost(hypothesis) < getCost(best)) best = hypothesis;
    words.push(isSingleWord(best) ? best.words[0] : word);
  }
  return { getCost, bestWords: guess.replaceWords(words) };
}
