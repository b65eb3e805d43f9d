// The top-1 accuracy of each distance over the same candidates.
import { listLexiconWords } from '../../src/detectors/character-ngrams.ts';
import type { Checker } from '../../src/engine/checker.ts';
import type { LanguageResources } from '../../src/engine/resources.ts';
import { WordFlag } from '../../src/model/word-flags.ts';
import { foldWord } from '../../src/text/fold.ts';
import type { DataDirectory } from '../../src/train/sources/data-directory.ts';
import type { ErrorPair } from '../../src/train/training-data.ts';
import { computeEditDistance, encodeSoundex, fitCharacterCost, fitPositionCost, getUnitCost } from './distances.ts';
import { formatPercent, loadDecoderContext, printTable } from './measuring.ts';

const TRAINING = ['toefl-spell', 'wikipedia'];
const SETS = ['toefl-spell', 'wikipedia', 'aspell', 'birkbeck'];
/** MTSpell's own dictionary has 61,036 words. */
const VOCABULARY_SIZE = 61_036;
const MAX_PAIR_COUNT = 1000;
const MAX_EDIT_COUNT = { any: 2, sameSoundex: 4 };
/** The weights tried for a distance against the word's cost in nats. */
const WEIGHTS = [2, 3, 4, 6, 8, 12, 16];

interface Candidate {
  isCorrect: boolean;
  wordCost: number;
  plain: number;
  letter: number;
  position: number;
  /** 1 where the Soundex codes differ. */
  phonetic: number;
}

const DISTANCES: [string, (candidate: Candidate) => number][] = [
  ['Levenshtein', ({ plain }) => plain],
  ['Letter-weighted', ({ letter }) => letter],
  ['Position-weighted', ({ position }) => position],
  ['Phonetic (Soundex)', ({ phonetic }) => phonetic],
  ['Levenshtein and phonetic', ({ plain, phonetic }) => plain + phonetic / 2],
  ['Letter, position and phonetic', ({ letter, position, phonetic }) => (letter + position + phonetic) / 2],
];

function readPairs(data: DataDirectory, set: string): ErrorPair[] {
  return data.readEvaluationLines(`errors/en/${set}.tsv`).map((line) => foldWord(line).split('\t') as ErrorPair);
}

function samplePairs(pairs: ErrorPair[]): ErrorPair[] {
  const step = Math.max(1, pairs.length / MAX_PAIR_COUNT);
  return Array.from({ length: Math.min(pairs.length, MAX_PAIR_COUNT) }, (_, index) => pairs[Math.floor(index * step)]);
}

const computeCharacterMask = (word: string): number =>
  [...word].reduce((set, letter) => set | (1 << (letter.charCodeAt(0) & 31)), 0);

function countBits(set: number): number {
  let size = 0;
  for (let rest = set; rest !== 0; rest &= rest - 1) size++;
  return size;
}

function createCandidateFinder(resources: LanguageResources, training: ErrorPair[]): (pair: ErrorPair) => Candidate[] {
  const [byLetter, byPosition] = [fitCharacterCost(training), fitPositionCost(training)];
  const words = listLexiconWords(resources.lexicon)
    .filter(([text]) => resources.lexicon.lookUpWord(text).flags & WordFlag.inDictionary)
    .sort((a, b) => b[1] - a[1])
    .slice(0, VOCABULARY_SIZE)
    .map(([text, probability]) => ({
      text,
      wordCost: -Math.log(probability),
      code: encodeSoundex(text),
      characterMask: computeCharacterMask(text),
    }));
  return ([typed, intended]) => {
    const [code, characterMask] = [encodeSoundex(typed), computeCharacterMask(typed)];
    const found: Candidate[] = [];
    for (const word of words) {
      const { text, wordCost } = word;
      const maxEditCount = word.code === code ? MAX_EDIT_COUNT.sameSoundex : MAX_EDIT_COUNT.any;
      // An edit changes the length by at most one, and adds or removes at most one distinct character.
      const lowerBound = Math.max(
        Math.abs(text.length - typed.length),
        countBits(characterMask & ~word.characterMask),
        countBits(word.characterMask & ~characterMask),
      );
      const plain = lowerBound > maxEditCount ? Infinity : computeEditDistance(typed, text, getUnitCost);
      if (plain > maxEditCount || plain === 0) continue;
      const [letter, position] = [
        computeEditDistance(typed, text, byLetter),
        computeEditDistance(typed, text, byPosition),
      ];
      found.push({ isCorrect: text === intended, wordCost, plain, letter, position, phonetic: +(word.code !== code) });
    }
    return found;
  };
}

function countTopCorrect(lists: Candidate[][], distance: (candidate: Candidate) => number, weight: number): number {
  const cost = (candidate: Candidate): number => candidate.wordCost + weight * distance(candidate);
  return lists.filter((list) => list.length > 0 && list.reduce((a, b) => (cost(b) < cost(a) ? b : a)).isCorrect).length;
}

export async function measureMtspell(data: DataDirectory, checker: Checker): Promise<void> {
  const training = TRAINING.flatMap((set) => readPairs(data, `${set}.train`));
  const findCandidates = createCandidateFinder((await loadDecoderContext(checker, 'en')).resources, training);
  const tuning = samplePairs(training).map(findCandidates);
  const sets = SETS.map((set) => samplePairs(readPairs(data, `${set}.dev`)));
  const lists = sets.map((pairs) => pairs.map(findCandidates));
  const rows = DISTANCES.map(([name, distance]) => {
    const scores = WEIGHTS.map((weight) => countTopCorrect(tuning, distance, weight));
    const weight = WEIGHTS[scores.indexOf(Math.max(...scores))];
    return [name, ...lists.map((list) => formatPercent(countTopCorrect(list, distance, weight), list.length))];
  });
  const tuzetRow = ['Tuzet'];
  for (const pairs of sets) {
    let correctCount = 0;
    for (const [typed, intended] of pairs) {
      const [issue] = (await checker.check(typed, { language: 'en' })).issues;
      if (issue && foldWord(issue.suggestions[0] ?? '') === intended) correctCount++;
    }
    tuzetRow.push(formatPercent(correctCount, pairs.length));
  }
  printTable(
    "Misspellings with no context whose first correction is right, in percent. Each distance is added to the word's cost, with weights from the training pairs, and is told that the word is wrong; Tuzet is not.",
    ['distance', ...SETS.map((set, index) => `${set} (${sets[index].length})`)],
    [...rows, tuzetRow],
  );
}
