// Candidates for two consecutive words: joined, hyphenated, or with the space moved.
import { WordFlag } from '../../model/word-flags.ts';
import { HYPHEN_KEY } from '../../text/tokens.ts';
import type { NgramModel } from '../language-model/ngram-model.ts';
import type { Word } from '../language-model/vocabulary.ts';
import { isValidWord, type Lexicon } from '../lexicon/lexicon.ts';
import type { LanguageResources } from '../resources.ts';
import { type Candidate, createCandidate, createDifference, type Difference, getPriorCost } from './candidate.ts';
import type { CandidateGenerator } from './candidate-generator.ts';
import { isAlwaysHyphenated, isUsuallyHyphenated } from './hyphenation.ts';

/** The cost of an inserted space, given an error: between two free-standing words, and elsewhere. */
const JOIN_COST = { betweenWords: 1, elsewhere: 4 };
const MOVED_SPACE_COST = 3.5;
/** The minimum probability of the second word after the first word and a hyphen. */
const MIN_HYPHENATED_PAIR_PROBABILITY = 0.02;
const MAX_JOIN_COST = 30;
/** A compound may cost this much more than its parts, because only the context shows whether they belong together. */
const MAX_COMPOUND_EXCESS_COST = 0;
const MAX_MISTYPED_JOIN_COST = 22;
const MAX_FRAGMENT_LENGTH = 9;
const MIN_CONTENT_WORD_COST = 8;
/** The open form has at least a tenth of the closed one's frequency. */
const MAX_OPEN_VARIANT_GAIN = Math.LN10;
/** A longer word is not an affix that was written apart. */
const MAX_MORPH_LENGTH = 5;
const MIN_RESPELT_JOIN_LENGTH = 6;
/** A writer who splits a word spells each part as a word, so the respelling is no independent error. */
const MAX_RESPELLING_COST = 2;

/** Returns whether a part of a compound is frequent enough to be written as a word of its own. */
export function isFreeStanding({ text, cost }: Word): boolean {
  return cost < Math.min(17, 2.5 * text.length + 1.5);
}

/** Only a short unknown word with no good correction is worth the search for a join that contains a typo. */
function isFragment(word: Word, generator: CandidateGenerator): boolean {
  const { source, text, cost } = word;
  if (source !== 'outOfVocabulary' || text.length > MAX_FRAGMENT_LENGTH) return false;
  const [best] = generator.getCandidates(word);
  return !best || getPriorCost(best) > cost - 3;
}

function takesHyphen(resources: LanguageResources, first: Word, second: Word): boolean {
  const { descriptor, ngramModel, vocabulary } = resources;
  if (!descriptor.hyphenParticles) return false;
  if (descriptor.hyphenParticles.includes(second.text) || isAlwaysHyphenated(resources, first.text, second.text))
    return true;
  if (!isUsuallyHyphenated(resources, first, second)) return false;
  return ngramModel.getProbability(first, vocabulary.getWord(HYPHEN_KEY), second) >= MIN_HYPHENATED_PAIR_PROBABILITY;
}

/** Returns the pair with the space one character earlier, and one later, where both parts are then words. */
function findMovedSpaces({ lexicon, vocabulary }: LanguageResources, first: Word, second: Word): Candidate[] {
  const candidates: Candidate[] = [];
  const addPair = (left: string, right: string): void => {
    if (left === '' || right === '' || !lexicon.containsWord(left) || !lexicon.containsWord(right)) return;
    const words = [vocabulary.getWord(left), vocabulary.getWord(right)];
    if (words.every((word) => isFreeStanding(word) && !(word.flags & WordFlag.offensive)))
      candidates.push(createCandidate(words, createDifference(`${left} ${right}`, MOVED_SPACE_COST, 1)));
  };
  const last = vocabulary.getWord(first.text.slice(-1));
  const next = vocabulary.getWord(second.text[0]);
  if (lexicon.wordFilter.mayContainJoin(last, second)) addPair(first.text.slice(0, -1), last.text + second.text);
  if (lexicon.wordFilter.mayContainJoin(first, next)) addPair(first.text + next.text, second.text.slice(1));
  return candidates;
}

function createJoin(
  resources: LanguageResources,
  parts: Word[],
  { text, editCost, editCount, restoredCount }: Difference,
): Candidate {
  const joinCost = parts.every(isFreeStanding) ? JOIN_COST.betweenWords : JOIN_COST.elsewhere;
  return createCandidate(
    resources.vocabulary.getWords(text),
    createDifference(text, editCost + joinCost, editCount + 1, restoredCount),
  );
}

function mayBeMorph({ text, source }: Word): boolean {
  return text.length <= MAX_MORPH_LENGTH || source === 'outOfVocabulary';
}

/** Returns how much more frequent `closed` is than `first` and `second` in sequence, in nats. */
export function computeClosedFormGain(ngramModel: NgramModel, first: Word, second: Word, closed: Word): number {
  return first.cost - Math.log(ngramModel.getProbability(undefined, first, second)) - closed.cost;
}

/** Returns whether two content words are an established spelling of their compound (per cent). A morphology closes all. */
function isOpenVariant({ lexicon, ngramModel }: LanguageResources, first: Word, second: Word, closed: Word): boolean {
  if (lexicon.tables.morphologyRoot || Math.min(first.cost, second.cost) < MIN_CONTENT_WORD_COST) return false;
  return (
    ngramModel.hasBigram(first, second) &&
    computeClosedFormGain(ngramModel, first, second, closed) < MAX_OPEN_VARIANT_GAIN
  );
}

function isListedJoin(lexicon: Lexicon, first: Word, second: Word): boolean {
  return lexicon.wordFilter.mayContainJoin(first, second) && lexicon.containsWord(first.text + second.text);
}

function endsInDoubledCharacter({ text }: Word): boolean {
  return text.charCodeAt(text.length - 1) === text.charCodeAt(text.length - 2);
}

/** Returns the closed words with a part that was typed as its homophone (any were), or with a letter more (all together). */
function findRespeltJoins(
  { lexicon }: LanguageResources,
  generator: CandidateGenerator,
  first: Word,
  second: Word,
): string[] {
  const joins: string[] = [];
  if (first.text.length + second.text.length < MIN_RESPELT_JOIN_LENGTH) return joins;
  for (const { words } of generator.getKnownCandidates(first)) {
    if (words.length === 1 && lexicon.wordFilter.mayContainJoin(words[0], second))
      joins.push(words[0].text + second.text);
  }
  for (const { words } of generator.getKnownCandidates(second)) {
    if (words.length === 1 && lexicon.wordFilter.mayContainJoin(first, words[0]))
      joins.push(first.text + words[0].text);
  }
  if (endsInDoubledCharacter(first) || first.text.charCodeAt(first.text.length - 1) === second.text.charCodeAt(0))
    joins.push(first.text.slice(0, -1) + second.text);
  if (endsInDoubledCharacter(second)) joins.push(first.text + second.text.slice(0, -1));
  return joins.filter((text, index) => joins.indexOf(text) === index && lexicon.containsWord(text));
}

export function findPairCandidates(
  resources: LanguageResources,
  generator: CandidateGenerator,
  first: Word,
  second: Word,
): Candidate[] {
  const { descriptor, lexicon, ngramModel, vocabulary } = resources;
  const candidates: Candidate[] = [];
  const maxCost = Math.min(first.cost + second.cost, MAX_JOIN_COST);
  const isWord =
    isListedJoin(lexicon, first, second) ||
    (lexicon.tables.morphologyRoot !== undefined &&
      (descriptor.hasClosedCompounds || mayBeMorph(first) || mayBeMorph(second)) &&
      !ngramModel.hasBigram(first, second) &&
      lexicon.getMorphologyCost(first.text + second.text, maxCost + MAX_COMPOUND_EXCESS_COST) < Infinity);
  if (isWord) {
    const text = first.text + second.text;
    const joined = vocabulary.getWord(text);
    const isExcluded =
      joined.flags & (WordFlag.offensive | WordFlag.foreign) || isOpenVariant(resources, first, second, joined);
    if (!isExcluded) candidates.push(createJoin(resources, [first, second], createDifference(text, 0, 0)));
  } else if (isFragment(first, generator) || isFragment(second, generator)) {
    for (const match of generator.findNearestWords(
      first.text + second.text,
      Math.min(maxCost, MAX_MISTYPED_JOIN_COST),
      1,
    )) {
      candidates.push(createJoin(resources, [first, second], match));
    }
  } else if (first.text.length > 1 && second.text.length > 1) {
    for (const text of findRespeltJoins(resources, generator, first, second)) {
      const { flags } = vocabulary.getWord(text);
      if ((flags & (WordFlag.inDictionary | WordFlag.name | WordFlag.offensive)) !== WordFlag.inDictionary) continue;
      const difference = generator.measureDifference(first.text + second.text, text);
      const editCost = Math.min(difference.editCost, MAX_RESPELLING_COST);
      candidates.push(createJoin(resources, [first, second], createDifference(text, editCost, difference.editCount)));
    }
  }
  if (takesHyphen(resources, first, second)) {
    candidates.push(
      createJoin(resources, [first, second], createDifference(first.text + HYPHEN_KEY + second.text, 0, 0)),
    );
  }
  const hasFragment = !(isValidWord(first) && isValidWord(second) && isFreeStanding(first) && isFreeStanding(second));
  if (hasFragment) candidates.push(...findMovedSpaces(resources, first, second));
  return candidates;
}
