// Assigns each word of a sentence to one of two languages that users mix.
import { WordFlag } from '../../model/word-flags.ts';
import type { Token } from '../../text/tokens.ts';
import { isValidWord } from '../lexicon/lexicon.ts';
import type { LanguageResources } from '../resources.ts';
import type { LoadedHeader } from './model-registry.ts';
import { getEvidenceWeight, getWordEvidence } from './word-evidence.ts';

export interface Segmentation {
  /** The language of each word. */
  languages: LanguageResources[];
  /** The weighted cost of the words and of the switches. */
  cost: number;
}

const SWITCH_COST = 3.5;
/** The character model of the second language must be better by this much for its model to be loaded. */
const MIN_CHARACTER_ADVANTAGE = 4;
const MIN_SWITCHED_WORD_LENGTH = 3;

export function canMix({ descriptor: first }: LoadedHeader, { descriptor: second }: LoadedHeader): boolean {
  return first.mixesWith.includes(second.code) || second.mixesWith.includes(first.code);
}

/** Returns the words that are not valid native words and are not capitalised like names. */
export function findNonNativeWords(words: readonly Token[], { vocabulary }: LanguageResources): Token[] {
  return words.filter((token, index) => {
    if (token.key.length < MIN_SWITCHED_WORD_LENGTH || getEvidenceWeight(token, index) < 1) return false;
    const word = vocabulary.getWord(token.key);
    return !isValidWord(word) || (word.flags & WordFlag.foreign) !== 0;
  });
}

export function suggestsLanguage(words: readonly Token[], main: LoadedHeader, other: LoadedHeader): boolean {
  return words.some(
    ({ key }) =>
      other.alphabet.coversText(key) &&
      other.characterCosts.get(key) < main.characterCosts.get(key) - MIN_CHARACTER_ADVANTAGE,
  );
}

/** Runs the Viterbi algorithm over `candidates`, with `SWITCH_COST` for each change of language. */
export function segmentWords(words: readonly Token[], candidates: readonly LanguageResources[]): Segmentation {
  interface Path {
    language: LanguageResources;
    cost: number;
    previous?: Path;
  }
  const findBest = (paths: Path[]): Path => paths.reduce((best, path) => (path.cost < best.cost ? path : best));
  let paths: Path[] = candidates.map((language) => ({ language, cost: 0 }));
  for (const [index, token] of words.entries()) {
    const best = findBest(paths);
    paths = paths.map((path) => {
      const switches = best.cost + SWITCH_COST < path.cost;
      const wordCost = getEvidenceWeight(token, index) * getWordEvidence(path.language, token.key).cost;
      const cost = (switches ? best.cost + SWITCH_COST : path.cost) + wordCost;
      return { language: path.language, cost, previous: switches ? best : path };
    });
  }
  const last = findBest(paths);
  const languages: LanguageResources[] = [];
  for (let path = last; path.previous; path = path.previous) languages.push(path.language);
  return { languages: languages.reverse(), cost: last.cost };
}
