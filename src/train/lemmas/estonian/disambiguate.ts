import { countItems } from '../lemma-lexicon.ts';

/** One analysis of a word, with its context-free cost. */
export interface Analysis {
  lemma: string;
  pos: string;
  /** The case and number, or the verb's form. */
  ending: string;
  cost: number;
}

const ITERATION_COUNT = 3;
/** The count of a state at which its own transitions outweigh the unigram distribution. */
const SMOOTHING = 20;

function getHmmState({ lemma, pos, ending }: Analysis): string {
  return pos === 'PUNCT' || lemma === 'ei' || lemma === 'olema' ? `${lemma} ${ending}` : `${pos} ${ending}`;
}

type TransitionCost = (from: string, to: string) => number;

/** Selects one analysis for each word with a hidden Markov model, trained by Viterbi EM. */
export function disambiguateSentences(sentences: Analysis[][][]): Analysis[][] {
  const states = new Map(sentences.flat(2).map((analysis) => [analysis, getHmmState(analysis)]));
  const getState = (analysis: Analysis | undefined): string => (analysis && states.get(analysis)) ?? '';
  let selected = sentences.map((sentence) => sentence.map(([best]) => best));
  for (let iteration = 0; iteration < ITERATION_COUNT; iteration++) {
    const getTransitionCost = estimateTransitionCosts(selected.map((sentence) => sentence.map(getState)));
    selected = sentences.map((sentence) =>
      runViterbi(sentence, (from, to) => getTransitionCost(getState(from), getState(to))),
    );
  }
  return selected;
}

/** The cost of a transition is the negative pointwise mutual information of its two states. */
function estimateTransitionCosts(sentences: string[][]): TransitionCost {
  const all = sentences.flatMap((states) => ['', ...states]);
  const unigramCounts = countItems(all);
  const bigramCounts = countItems(all.map((state, index) => `${state}\t${all[index + 1] ?? ''}`));
  return (from, to) => {
    const unigramProbability = (unigramCounts.get(to) ?? 1) / all.length;
    const conditionalProbability =
      ((bigramCounts.get(`${from}\t${to}`) ?? 0) + SMOOTHING * unigramProbability) /
      ((unigramCounts.get(from) ?? 0) + SMOOTHING);
    return Math.log(unigramProbability / conditionalProbability);
  };
}

interface Path {
  cost: number;
  analysis?: Analysis;
  previous?: Path;
}

function runViterbi(sentence: Analysis[][], getTransitionCost: (from?: Analysis, to?: Analysis) => number): Analysis[] {
  const extendPaths = (paths: Path[], analysis?: Analysis): Path =>
    paths
      .map((previous) => ({
        cost: previous.cost + getTransitionCost(previous.analysis, analysis) + (analysis?.cost ?? 0),
        analysis,
        previous,
      }))
      .reduce((best, path) => (path.cost < best.cost ? path : best));
  const finalPaths = sentence.reduce(
    (paths: Path[], analyses) => analyses.map((analysis) => extendPaths(paths, analysis)),
    [{ cost: 0 }],
  );
  const analyses: Analysis[] = [];
  for (let path = extendPaths(finalPaths).previous; path?.analysis; path = path.previous)
    analyses.unshift(path.analysis);
  return analyses;
}
