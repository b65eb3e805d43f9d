import { getCandidateGenerator } from '../../engine/candidates/candidate-generator.ts';
import { encodeNeighbours } from '../../engine/candidates/neighbour-index.ts';
import { getSearchConfig } from '../../engine/candidates/search-config.ts';
import type { LanguageResources } from '../../engine/resources.ts';
import { buildStringIndex, type StringIndex } from '../../model/string-index.ts';
import type { ListedWord } from '../lexicon/automaton-builder.ts';

/** Runs the search for each frequent word that needs only one edit, and stores the candidates that it found. */
export function buildNeighbourIndex(
  resources: LanguageResources,
  words: readonly ListedWord[],
  maxWordCount: number,
): StringIndex {
  const generator = getCandidateGenerator(resources);
  return buildStringIndex(
    words
      .toSorted((a, b) => a.cost - b.cost)
      .slice(0, maxWordCount)
      .map(({ text }) => resources.vocabulary.getWord(text))
      .filter((word) => !getSearchConfig(word, resources).isBroad)
      .map((word) => {
        const candidates = [...generator.getCandidates(word), ...generator.getRestorations(word)].filter(
          ({ editCount }) => editCount <= 1,
        );
        return [
          word.text,
          encodeNeighbours(new Map(candidates.map((candidate) => [candidate.text, candidate])).values()),
          0,
        ];
      }),
  );
}
