import { MorphParser, type ParseNode } from '../../text/morph-parser.ts';
import type { AnnotatedMorph, LexiconBuilder } from './lexicon-builder.ts';

/** Word types with their training weights: about 1 for a word of an edited corpus. */
export type TrainingWords = ReadonlyMap<string, number>;

/** The cost of a character in the background model. An analysis that costs more gets a small expected count. */
export const BACKGROUND_CHARACTER_COST = 3;
/** The absolute discount, which limits the effect of a single form. */
const DISCOUNT = 0.6;
/** The count at which a lexicon's own statistics outweigh those shared by role. */
const CONCENTRATION = 30;

/** A word's analyses as arcs between numbered nodes, in reverse topological order. Node 0 is the end. */
interface Lattice {
  weight: number;
  backgroundProbability: number;
  morphs: AnnotatedMorph[];
  /** The source and target node of each arc. */
  endpoints: number[];
}

/** Fits the costs to the words by expectation-maximisation, and returns the words that have no analysis. */
export function estimateCosts(builder: LexiconBuilder, words: TrainingWords, iterationCount: number = 5): string[] {
  const parser = new MorphParser(builder.lexicons);
  const lattices: Lattice[] = [];
  const unparsedWords: string[] = [];
  for (const [word, weight] of words) {
    const node = parser.parseWord(word);
    if (node) lattices.push(flattenLattice(node, weight, Math.exp(-BACKGROUND_CHARACTER_COST * (word.length + 1))));
    else unparsedWords.push(word);
  }
  updateCosts(builder);
  for (let iteration = 0; iteration < iterationCount; iteration++) {
    for (const morphs of builder.lexicons.values()) for (const morph of morphs) morph.count = 0;
    // The initial costs are too high to be compared with the background model.
    for (const lattice of lattices) addExpectedCounts(lattice, iteration === 0 ? 0 : lattice.backgroundProbability);
    updateCosts(builder);
  }
  return unparsedWords;
}

function flattenLattice(start: ParseNode<AnnotatedMorph>, weight: number, backgroundProbability: number): Lattice {
  const lattice: Lattice = { weight, backgroundProbability, morphs: [], endpoints: [] };
  const nodes: (ParseNode<AnnotatedMorph> | null)[] = [null];
  const visitNode = (node: ParseNode<AnnotatedMorph> | null): number => {
    if (!node || nodes.includes(node)) return nodes.indexOf(node);
    const targets = node.edges.map(({ target }) => visitNode(target));
    const source = nodes.push(node) - 1;
    node.edges.forEach(({ morph }, edgeIndex) => {
      lattice.morphs.push(morph);
      lattice.endpoints.push(source, targets[edgeIndex]);
    });
    return source;
  };
  visitNode(start);
  return lattice;
}

function addExpectedCounts({ weight, morphs, endpoints }: Lattice, backgroundProbability: number): void {
  const start = endpoints[endpoints.length - 2];
  const backward = new Array<number>(start + 1).fill(0);
  const forward = backward.slice();
  const probabilities = morphs.map((morph) => Math.exp(-morph.cost));
  backward[0] = 1;
  for (let arc = 0; arc < morphs.length; arc++)
    backward[endpoints[2 * arc]] += probabilities[arc] * backward[endpoints[2 * arc + 1]];
  forward[start] = weight / (backward[start] + backgroundProbability);
  for (let arc = morphs.length - 1; arc >= 0; arc--) {
    const arcWeight = forward[endpoints[2 * arc]] * probabilities[arc];
    forward[endpoints[2 * arc + 1]] += arcWeight;
    morphs[arc].count += arcWeight * backward[endpoints[2 * arc + 1]];
  }
}

/**
 * Sets each cost from the discounted count, backing off to the prior scaled by its role's observed-to-expected
 * ratio.
 */
export function updateCosts(builder: LexiconBuilder): void {
  const roles = new Map<string, { observed: number; expected: number }>();
  for (const morphs of builder.lexicons.values()) {
    const countPerPrior = sumBy(morphs, (morph) => morph.count) / sumBy(morphs, (morph) => morph.prior);
    for (const morph of morphs) {
      const role = roles.get(morph.role) ?? { observed: 1, expected: 1 };
      role.observed += morph.count;
      role.expected += morph.prior * countPerPrior;
      roles.set(morph.role, role);
    }
  }
  for (const morphs of builder.lexicons.values()) {
    const bases = morphs.map(({ prior, role }) => {
      const { observed, expected } = roles.get(role) ?? { observed: 1, expected: 1 };
      return (prior * observed) / expected;
    });
    const total = CONCENTRATION + sumBy(morphs, (morph) => morph.count);
    const backoffMass =
      (CONCENTRATION + sumBy(morphs, (morph) => Math.min(morph.count, DISCOUNT))) / sumBy(bases, (base) => base);
    morphs.forEach((morph, index) => {
      morph.cost = -Math.log((Math.max(0, morph.count - DISCOUNT) + backoffMass * bases[index]) / total);
    });
  }
}

function sumBy<T>(items: T[], getValue: (item: T) => number): number {
  return items.reduce((total, item) => total + getValue(item), 0);
}

/** Returns the word types of `counts` and of the weighted `lists` that match `wordPattern`. */
export function collectTrainingWords(
  counts: ReadonlyMap<string, number>,
  wordPattern: RegExp,
  lists: [words: string[], weight: number][],
): TrainingWords {
  const words = new Map<string, number>();
  // The grammar models unseen words, which resemble rare words, so frequency has little weight.
  for (const [form, count] of counts) if (wordPattern.test(form)) words.set(form, 1 + Math.log(count) / 4);
  for (const [list, weight] of lists) {
    for (const form of new Set(list.map((entry) => entry.toLowerCase()))) {
      if (wordPattern.test(form)) words.set(form, (words.get(form) ?? 0) + weight);
    }
  }
  return words;
}
