// The ranker's features of one hypothesis. The rules in token-features.ts apply.
import { WordFlag } from '../../model/word-flags.ts';

import { isKnownConfusion } from '../candidates/candidate.ts';
import { computeClosedFormGain } from '../candidates/joins.ts';
import type { Word } from '../language-model/vocabulary.ts';

import { clampMagnitude } from '../lexicon/costs.ts';
import type { CandidateInput, TokenInput } from './feature-inputs.ts';
import { hasFlag } from './token-features.ts';

const VOWELS = createCharacterSet("aeiouyõäöüаәеёиоөұүуыіэюя' ");
const NO_CHARACTERS = createCharacterSet('');

function createCharacterSet(characters: string): Set<number> {
  return new Set(Array.from(characters, (character) => character.charCodeAt(0)));
}

/** Returns the first offset from `start` whose character is neither `previous` nor in `ignored`. */
function skipCharacters(text: string, start: number, previous: number, ignored: ReadonlySet<number>): number {
  let offset = start;
  while (offset < text.length && (text.charCodeAt(offset) === previous || ignored.has(text.charCodeAt(offset))))
    offset++;
  return offset;
}

/** Returns whether the texts are equal without the `ignored` characters, and with each run then reduced to one. */
function haveEqualSkeletons(first: string, second: string, ignored: ReadonlySet<number>): boolean {
  for (let firstOffset = 0, secondOffset = 0, previous = -1; ; previous = first.charCodeAt(firstOffset)) {
    firstOffset = skipCharacters(first, firstOffset, previous, ignored);
    secondOffset = skipCharacters(second, secondOffset, previous, ignored);
    if (firstOffset === first.length || secondOffset === second.length)
      return firstOffset === first.length && secondOffset === second.length;
    if (first.charCodeAt(firstOffset) !== second.charCodeAt(secondOffset)) return false;
  }
}

function isSubsequence(short: string, long: string): boolean {
  let matchCount = 0;
  for (let index = 0; index < long.length && matchCount < short.length; index++) {
    if (long.charCodeAt(index) === short.charCodeAt(matchCount)) matchCount++;
  }
  return matchCount === short.length;
}

function computeClassGain(
  { resources: { ngramModel }, posteriors, index, previousWord, nextWord }: TokenInput,
  word: Word,
): number {
  return Math.log(
    ngramModel.getClassGain(posteriors.bestWords.getWord(index - 2), previousWord, word) *
      ngramModel.getClassGain(previousWord, word, nextWord) *
      ngramModel.getClassGain(word, nextWord, posteriors.bestWords.getWord(index + 2)),
  );
}

/** Returns the difference in -ln P(typed | words) from the typed word, without the cache bonuses. */
function getRelativeChannelCost({ hypothesis, typed: { position } }: CandidateInput): number {
  return hypothesis.cost + hypothesis.cacheBonus - position.original.cost - position.original.cacheBonus;
}

export const CANDIDATE_FEATURES = {
  /** The only feature of the hypothesis that the intended word is not among the candidates. */
  isMissing: () => 0,
  /** The lattice's log-odds against the typed word, without the cache bonuses. */
  latticeLogOdds: ({ typed, hypothesis, posteriorCost }) =>
    clampMagnitude(
      typed.originalCost - posteriorCost - hypothesis.cacheBonus + typed.position.original.cacheBonus,
      25,
    ) / 6,
  /** The lattice's posterior cost. */
  posteriorCost: ({ posteriorCost }) => Math.min(posteriorCost, 15) / 5,
  /** The weighted edit distance. */
  editCost: ({ candidate }) => (Math.min(candidate.editCost, 30) - 6) / 4,
  /** The error model's cost, with known confusions and the phonetic discount. */
  channelCost: ({ candidate }) => (Math.min(candidate.cost, 30) - 9) / 4,
  /** The number of edits, where a multi-character rule counts once. */
  editCount: ({ candidate }) => Math.min(candidate.editCount, 5) - 1,
  /** The unit-cost edit distance. */
  editDistance: ({ editDistance }) => Math.min(editDistance, 5) - 1,
  /** The unit-cost edit distance per typed character. */
  relativeEditDistance: ({ editDistance, typed }) => Math.min(2, (3 * editDistance) / typed.word.text.length),
  /** Only fallback characters are restored. */
  isRestoration: ({ candidate }) => +(candidate.editCount === 0),
  /** The number of restored characters. */
  restoredCount: ({ candidate }) => Math.min(candidate.restoredCount, 3) / 2,
  /** The typed word is known to be typed for this one. */
  isKnownConfusion: ({ candidate }) => +isKnownConfusion(candidate),
  /** How frequent that confusion is. */
  confusionGain: ({ candidate }) => (isKnownConfusion(candidate) ? (10 - candidate.confusionCost) / 4 : 0),
  /** The typed word is this form with the wrong stem variant or suffix. */
  isParadigmForm: ({ candidate }) => +candidate.isParadigmForm,
  /** The similarity of the phonetic keys. */
  phoneticSimilarity: ({ candidate }) => candidate.phoneticSimilarity,
  /** The words differ only in doubled characters. */
  differsInDoubling: ({ candidate: { text }, typed: { word }, isSingle }) =>
    +(isSingle && haveEqualSkeletons(text, word.text, NO_CHARACTERS)),
  /** The typed word is this one with characters left out. */
  isSupersequence: ({ candidate, typed }) => +isSubsequence(typed.word.text, candidate.text),
  /** The typed word is this one with characters added. */
  isSubsequence: ({ candidate, typed }) => +isSubsequence(candidate.text, typed.word.text),
  /** The words differ only in their vowels, and in doubled consonants. */
  hasSameConsonants: ({ candidate, typed }) => +haveEqualSkeletons(candidate.text, typed.word.text, VOWELS),
  /** The words have the same last character. */
  hasSameLastCharacter: ({ candidate, typed }) => +(candidate.text.at(-1) === typed.word.text.at(-1)),
  /** The bonus for occurring elsewhere in the field. */
  cacheBonus: ({ hypothesis }) => Math.min(hypothesis.cacheBonus, 3) / 2,
  /** How much the trigram context raises its probability. */
  contextGain: ({ typed: { posteriors, index }, rarest, isSingle }) =>
    isSingle ? clampMagnitude(posteriors.bestWords.computeGain(rarest, index), 10) / 4 : 0,
  /** The unigram cost of the rarest word. */
  wordCost: ({ rarest }) => (Math.min(rarest.cost, 35) - 12) / 5,
  /** The word list has it. */
  isInLexicon: ({ rarest }) => +(rarest.source === 'lexicon'),
  /** Only the character model supports it. */
  isOutOfVocabulary: ({ rarest }) => +(rarest.source === 'outOfVocabulary'),
  /** 1 for a dictionary word, and -1 for a foreign word or a suspected misspelling. */
  reliability: ({ rarest }) =>
    hasFlag(rarest, WordFlag.inDictionary) - hasFlag(rarest, WordFlag.foreign | WordFlag.suspectedMisspelling),
  /** It is a technical term. */
  isJargon: ({ rarest }) => hasFlag(rarest, WordFlag.jargon),
  /** It is nearly always capitalised. */
  isName: ({ rarest }) => hasFlag(rarest, WordFlag.name),
  /** It is often capitalised. */
  isOftenCapitalised: ({ rarest }) => hasFlag(rarest, WordFlag.capitalised),
  /** The morphology reads it as a compound. */
  isCompound: ({ rarest }) => hasFlag(rarest, WordFlag.compound),
  /** How much more probable its characters are than the typed ones. */
  characterGain: ({ typed, rarest, isSingle }) =>
    isSingle
      ? clampMagnitude(typed.characters.cost - typed.resources.lexicon.scoreCharacters(rarest.text).cost, 20) / 6
      : 0,
  /** The same for the least probable character. */
  maxCharacterGain: ({ typed: { characters, resources }, rarest, isSingle }) =>
    isSingle
      ? clampMagnitude(
          characters.maxCharacterCost - resources.lexicon.scoreCharacters(rarest.text).maxCharacterCost,
          12,
        ) / 4
      : 0,
  /** It has two words. */
  isSplit: ({ hypothesis }) => +(hypothesis.words.length === 2),
  /** It replaces two tokens. */
  isJoin: ({ hypothesis }) => +(hypothesis.end - hypothesis.start === 2),
  /** It has two words and a hyphen. */
  isHyphenated: ({ hypothesis }) => +(hypothesis.words.length === 3),
  /** The corpus has its two words in sequence. */
  hasSplitBigram: ({ typed, hypothesis: { words } }) =>
    +(words.length === 2 && typed.resources.ngramModel.hasBigram(words[0], words[1])),
  /** The corpus has the two typed words in sequence. */
  hasTypedBigram: ({ typed, hypothesis: { start, end }, parts }) =>
    +(end - start === 2 && typed.resources.ngramModel.hasBigram(parts[0], parts[1])),
  /** How much more frequent the closed form is than its two parts in sequence. */
  closedFormGain: ({ typed: { resources, word }, hypothesis: { words }, parts, isSingle }) => {
    if (isSingle || parts.length !== 2 || (parts !== words && words.length !== 1)) return 0;
    const closed = parts === words ? word : words[0];
    return clampMagnitude(computeClosedFormGain(resources.ngramModel, parts[0], parts[1], closed), 8) / 3;
  },
  /** The logarithm of the length of the shorter part of a split or join. */
  minPartLogLength: ({ parts, isSingle }) =>
    isSingle ? 0 : Math.log(Math.min(parts[0].text.length, parts[parts.length - 1].text.length)),
  /** The cost of the rarer part of a split or join. */
  maxPartCost: ({ parts, isSingle }) =>
    isSingle ? 0 : (Math.min(Math.max(parts[0].cost, parts[parts.length - 1].cost), 25) - 11) / 5,
  /** The corpus has it after the left neighbour. */
  hasLeftBigram: ({ typed: { resources, posteriors }, hypothesis: { words, start } }) =>
    +resources.ngramModel.hasBigram(posteriors.bestWords.getWord(start - 1), words[0]),
  /** The corpus has it before the right neighbour. */
  hasRightBigram: ({ typed: { resources, posteriors }, hypothesis: { words, end } }) =>
    +resources.ngramModel.hasBigram(words[words.length - 1], posteriors.bestWords.getWord(end)),
  /** How much better its word class fits the context than the typed word's. */
  classGain: ({ typed, rarest, isSingle }) =>
    isSingle ? clampMagnitude(computeClassGain(typed, rarest) - computeClassGain(typed, typed.word), 12) / 4 : 0,
  /** It has the typed word's class. */
  hasSameClass: ({ typed, rarest, isSingle }) => +(isSingle && rarest.wordClass === typed.word.wordClass),
  /** The first character differs. */
  changesFirstCharacter: ({ isSingle, commonPrefixLength }) => +(isSingle && commonPrefixLength === 0),
  /** Only the last character differs, as in another inflection. */
  changesOnlyEnding: ({ typed, candidate, isSingle, commonPrefixLength }) =>
    +(isSingle && commonPrefixLength >= Math.max(typed.word.text.length, candidate.text.length) - 1),
  /** The fraction of the typed word before the first difference. */
  commonPrefixFraction: ({ typed, isSingle, commonPrefixLength }) =>
    isSingle ? commonPrefixLength / typed.word.text.length : 0,
  /** The change in length. */
  lengthDifference: ({ typed, candidate, isSingle }) =>
    isSingle ? clampMagnitude(candidate.text.length - typed.word.text.length, 2) : 0,
  /** 1 if it adds an apostrophe, and -1 if it removes one. */
  apostropheDifference: ({ typed, candidate }) => +candidate.text.includes("'") - +typed.word.text.includes("'"),
  /** The neural model nominated it. */
  isNominated: ({ typed, hypothesis }) => (typed.neural?.nominated.has(hypothesis) ? 1 : 0),
  /** The neural model has scores for it and for the typed tokens. */
  hasNeuralOdds: ({ neural }) => (neural?.candidate && neural.typed ? 1 : 0),
  /** The neural model's vocabulary has it. */
  isInNeuralVocabulary: ({ neural }) => (neural?.candidate?.isInVocabulary ? 1 : 0),
  /** How much the neural context raises its probability. */
  neuralGain: ({ neural }) => clampMagnitude(neural?.candidate?.gain ?? 0, 12) / 4,
  /** The neural model's cost of it. */
  neuralCost: ({ neural }) => (neural?.candidate ? (Math.min(-neural.candidate.logProbability, 24) - 8) / 5 : 0),
  /** Its neural gain less that of the typed tokens. */
  neuralGainDifference: ({ neural }) =>
    neural?.candidate && neural.typed ? clampMagnitude(neural.candidate.gain - neural.typed.gain, 16) / 5 : 0,
  /** The noisy channel's log-odds against the typed tokens, with the neural model as the language model. */
  neuralLogOdds: (input) => {
    const { candidate, typed } = input.neural ?? {};
    return candidate && typed
      ? clampMagnitude(candidate.logProbability - typed.logProbability - getRelativeChannelCost(input), 25) / 6
      : 0;
  },
} satisfies Record<string, (input: CandidateInput) => number>;
