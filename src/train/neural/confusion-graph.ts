// The pairs of words that training teaches the network to tell apart. The graph is not part of the model.

export const MAX_NEIGHBOUR_COUNT = 24;
/** One edit outweighs this difference in the sum of the logarithms of the two words' frequency ranks. */
const EDIT_WEIGHT = 6;
const PHONETIC_DISCOUNT = 0.6;
const PHONETIC_RULES: [pattern: RegExp, replacement: string][] = [
  [/[' ]|(?<=.)gh|(?<=w)h|^w(?=r)|^k(?=n)|(?<=...)e$/g, ''],
  [/ph/g, 'f'],
  [/c(?=[eiy])|z/g, 's'],
  [/[cq]/g, 'k'],
  [/[aeiouy]w?/g, 'a'],
  [/(.)\1+/g, '$1'],
];

interface Edge {
  first: number;
  second: number;
  /** An approximate edit distance, or 0 for an attested confusion. */
  distance: number;
}

function computePhoneticKey(word: string): string {
  return PHONETIC_RULES.reduce((key, [pattern, replacement]) => key.replace(pattern, replacement), word);
}

function* generatePairs<T>(groups: Iterable<T[]>): Generator<[T, T]> {
  for (const group of groups) {
    for (const [index, first] of group.entries()) for (const second of group.slice(index + 1)) yield [first, second];
  }
}

/** Yields the words that are equal after at most one deletion from each, and those with equal phonetic keys. */
function* generateSimilarEdges(vocabulary: readonly string[]): Generator<Edge> {
  const wordIds = [...vocabulary.keys()].filter((id) => /^[a-z][a-z' ]*$/.test(vocabulary[id]));
  const phoneticKeys = vocabulary.map(computePhoneticKey);
  const createEdge = (first: number, second: number, editCount: number): Edge => {
    const discount = phoneticKeys[first] === phoneticKeys[second] ? PHONETIC_DISCOUNT : 0;
    return { first, second, distance: editCount - discount };
  };
  const deletions = wordIds.flatMap((id) =>
    Array.from({ length: vocabulary[id].length + 1 }, (_, index) => ({
      id,
      index,
      variant: vocabulary[id].slice(0, index) + vocabulary[id].slice(index + 1),
    })),
  );
  for (const [first, second] of generatePairs(Map.groupBy(deletions, ({ variant }) => variant).values())) {
    const isOneEdit =
      vocabulary[first.id].length !== vocabulary[second.id].length ||
      first.index === second.index ||
      (Math.abs(first.index - second.index) === 1 &&
        vocabulary[first.id][first.index] === vocabulary[second.id][second.index]);
    yield createEdge(first.id, second.id, isOneEdit ? 1 : 2);
  }
  for (const pair of generatePairs(Map.groupBy(wordIds, (id) => phoneticKeys[id]).values()))
    yield createEdge(...pair, 2);
}

/** Returns each token's neighbours in a symmetric graph, likeliest confusion first. `vocabulary` is in rank order. */
export function buildConfusionGraph(vocabulary: readonly string[], attestedSets: readonly string[][]): number[][] {
  const idByWord = new Map(vocabulary.map((word, id) => [word, id]));
  const phraseSets = vocabulary.filter((word) => word.includes(' ')).map((phrase) => [phrase, phrase.replace(' ', '')]);
  const idSets = [...attestedSets, ...phraseSets].map((words) => words.flatMap((word) => idByWord.get(word) ?? []));
  const attestedEdges = generatePairs(idSets).map(([first, second]): Edge => ({ first, second, distance: 0 }));
  const edges = [...attestedEdges, ...generateSimilarEdges(vocabulary)]
    .map((edge) => ({ ...edge, cost: EDIT_WEIGHT * edge.distance + Math.log(edge.first * edge.second) }))
    .sort((first, second) => first.cost - second.cost);
  const neighbours = vocabulary.map((): number[] => []);
  for (const { first, second } of edges) {
    const isFull = Math.max(neighbours[first].length, neighbours[second].length) >= MAX_NEIGHBOUR_COUNT;
    if (isFull || first === second || neighbours[first].includes(second)) continue;
    neighbours[first].push(second);
    neighbours[second].push(first);
  }
  return neighbours;
}
