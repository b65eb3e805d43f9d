// Finds the misspellings in the texts and lists: rare words in the contexts of a frequent word that is a few edits away.
import { AutomatonSearch, createPass } from '../../engine/error-model/automaton-search.ts';
import type { ErrorModel } from '../../engine/error-model/error-model.ts';
import type { Lexicon } from '../../engine/lexicon/lexicon.ts';
import { WordFlag } from '../../model/word-flags.ts';
import { type Corpus, START_ID } from '../corpus.ts';
import { type NgramCounter, ROOT_NODE } from '../ngrams/ngram-counter.ts';
import { countNgrams } from '../ngrams/word-ngrams.ts';
import { getCapitalisedFraction, type WordEvidence } from './evidence.ts';

/** The intended word must be this many times more frequent than the typo. */
const MIN_FREQUENCY_RATIO = 8;
const MAX_EDIT_COST = 13;
/** The cost of a word in edited text having an error. */
const TEXT_ERROR_COST = 5;
/** An edit below this cost is a habit of speech or spelling, whose rate varies widely between words. */
const MAX_HABITUAL_EDIT_COST = 4.5;
const MIN_CERTAIN_LOG_ODDS = 2;
/** In edited text no misspelling reaches this fraction of its word's count. */
const MAX_EDITED_TYPO_FRACTION = 0.012;
/** A real word is about as frequent in edited text as elsewhere, and a misspelling is not. Both are relative to the intended word. */
const MIN_EDITED_FREQUENCY_RATIO = 1;
/** Added to the prior log-odds of a typo that sounds like the intended word. */
const PHONETIC_BONUS = 5;
/** The log-odds of a typo that replace the context support of a word that occurs only in a list. */
const LISTED_WORD_LOG_ODDS = 2.5;
/** Shorter names often differ from one another by one character. */
const MIN_MISSPELT_NAME_LENGTH = { unlisted: 6, listed: 9 };

export interface Typo {
  typed: string;
  intended: string;
  /** The corpus counts of both. */
  count: number;
  intendedCount: number;
  /** Whether the contexts identify the intended word, so that the error model can learn from the pair. */
  isCertain: boolean;
}

interface TypoHypothesis {
  intended: string;
  editCount: number;
  /** The log-odds of a typo by frequency and edits alone. */
  priorLogOdds: number;
  /** The sum, over the occurrences, of the intended word's mutual information with the neighbours. */
  contextSupport: number;
}

export interface TypoSearchInput {
  corpus: Corpus;
  evidence: Map<string, WordEvidence>;
  /** Lists only the frequent words, which are the possible intended ones. */
  frequentWords: Lexicon;
  errorModel: ErrorModel;
  /** Returns the phonetic key of a word. */
  encodeWord: (word: string) => string;
  /** Returns whether the morphology accounts for a word of this probability. */
  isRegular: (word: string, probability: number) => boolean;
}

function findHypotheses(
  word: string,
  probability: number,
  search: AutomatonSearch,
  errorModel: ErrorModel,
): TypoHypothesis[] {
  const cost = -Math.log(probability);
  const pass = createPass(word.length > 6 ? 2 : 1, cost - Math.log(MIN_FREQUENCY_RATIO) + 7, 3);
  return search
    .findMatches(errorModel.prepareWord(word), [pass])
    .filter(({ text, editCost }) => !text.includes(' ') && editCost < MAX_EDIT_COST)
    .filter(({ totalCost, editCost }) => cost - (totalCost - editCost) > Math.log(MIN_FREQUENCY_RATIO))
    .sort((a, b) => a.totalCost - b.totalCost)
    .slice(0, 3)
    .map(({ text: intended, totalCost, editCount, editCost }) => {
      const errorCost = editCount > 0 ? TEXT_ERROR_COST - Math.max(0, 2 * (MAX_HABITUAL_EDIT_COST - editCost)) : 0;
      return { intended, editCount, priorLogOdds: cost - totalCost - errorCost, contextSupport: 0 };
    });
}

function getBigramCount(bigrams: NgramCounter, first: number, second: number): number {
  return bigrams.count[bigrams.findNode(bigrams.findNode(ROOT_NODE, first), second)];
}

/** Returns the two words that `typed` joins, if they are far more frequent apart. */
function findMissingSpace(typed: string, { typesByKey }: Corpus, bigrams: NgramCounter): Typo | undefined {
  const count = typesByKey.get(typed)?.count ?? 0;
  for (let split = 1; split < typed.length - 1; split++) {
    const [first, second] = [typesByKey.get(typed.slice(0, split)), typesByKey.get(typed.slice(split))];
    const intendedCount = first && second ? getBigramCount(bigrams, first.id, second.id) : 0;
    if (intendedCount <= 3 * MIN_FREQUENCY_RATIO * (count + 1)) continue;
    return { typed, intended: `${first?.key} ${second?.key}`, count, intendedCount, isCertain: count > 0 };
  }
  return undefined;
}

function addContextSupport(
  { types, typesByKey, texts }: Corpus,
  bigrams: NgramCounter,
  suspects: Map<string, TypoHypothesis[]>,
): void {
  const hypothesesById = new Map([...suspects].map(([word, hypotheses]) => [typesByKey.get(word)?.id, hypotheses]));
  const tokenCount = texts.reduce((sum, { ids }) => sum + ids.length, 0);
  const sentenceCount = tokenCount - types.reduce((sum, { count }) => sum + count, 0);
  const computeAssociation = (first: number, second: number): number => {
    const expected = ((first === START_ID ? sentenceCount : types[first].count) * types[second].count) / tokenCount;
    return Math.log((Math.max(0, getBigramCount(bigrams, first, second) - 0.5) + 0.3) / (expected + 0.3) + 0.1);
  };
  for (const { ids } of texts) {
    for (let index = 1; index < ids.length; index++) {
      for (const hypothesis of hypothesesById.get(ids[index]) ?? []) {
        const intended = typesByKey.get(hypothesis.intended)?.id;
        if (intended === undefined) continue;
        const rightSupport = ids[index + 1] > START_ID ? computeAssociation(intended, ids[index + 1]) : 0;
        hypothesis.contextSupport += computeAssociation(ids[index - 1], intended) + rightSupport;
      }
    }
  }
}

function mayBeTypo(word: string, { corpus, evidence }: TypoSearchInput): boolean {
  const entry = evidence.get(word);
  if (!entry) return (corpus.typesByKey.get(word)?.lowerCaseCount ?? 0) > 0;
  const isName =
    getCapitalisedFraction(entry) > 0.6 &&
    word.length < MIN_MISSPELT_NAME_LENGTH[entry.isInNameList ? 'listed' : 'unlisted'];
  return !(entry.flags & WordFlag.inDictionary) && entry.foreignProbability === 0 && !isName;
}

function decideTypo(
  typed: string,
  hypotheses: TypoHypothesis[],
  { corpus, evidence }: TypoSearchInput,
): Typo | undefined {
  const count = corpus.typesByKey.get(typed)?.count ?? 0;
  // A word's occurrences are not independent, and a common misspelling is more frequent than its edits predict.
  const getLogOdds = ({ priorLogOdds, contextSupport }: TypoHypothesis): number =>
    (count ? (contextSupport / count) * Math.min(Math.sqrt(count), 2) : LISTED_WORD_LOG_ODDS) + priorLogOdds / 2;
  const [best, second] = hypotheses.sort((a, b) => getLogOdds(b) - getLogOdds(a));
  const { intended } = best;
  // The edited counts split words at apostrophes, so they say nothing of an omitted one.
  const editedCount = best.editCount > 0 && !intended.includes("'") ? (evidence.get(typed)?.editedCount ?? 0) : 0;
  const editedFraction = editedCount / (evidence.get(intended)?.editedCount || Infinity);
  const fraction = (evidence.get(typed)?.probability ?? 1) / (evidence.get(intended)?.probability ?? 0);
  const isEditedWord =
    editedFraction > Math.min(MAX_EDITED_TYPO_FRACTION, MIN_EDITED_FREQUENCY_RATIO * fraction) && typed.length > 3;
  if (getLogOdds(best) < 0 || isEditedWord) return undefined;
  const isCertain = count > 0 && getLogOdds(best) - Math.max(0, second ? getLogOdds(second) : 0) > MIN_CERTAIN_LOG_ODDS;
  return { typed, intended, count, intendedCount: corpus.typesByKey.get(intended)?.count ?? 0, isCertain };
}

export function findTypos(input: TypoSearchInput): Typo[] {
  const { corpus, evidence, frequentWords, errorModel, isRegular, encodeWord } = input;
  const search = new AutomatonSearch(frequentWords, errorModel);
  const tokenCount = corpus.types.reduce((sum, { count }) => sum + count, 0);
  const bigrams = countNgrams(corpus, 2, () => 1);
  const suspects = new Map<string, TypoHypothesis[]>();
  const typos: Typo[] = [];
  for (const word of new Set([
    ...evidence.keys(),
    ...corpus.types.filter(({ isWord }) => isWord).map(({ key }) => key),
  ])) {
    if (!mayBeTypo(word, input) || !frequentWords.alphabet.coversText(word)) continue;
    const entry = evidence.get(word);
    const probability = entry?.probability ?? (corpus.typesByKey.get(word)?.count ?? 1) / tokenCount;
    if (isRegular(word, probability)) continue;
    const hypotheses = findHypotheses(word, probability, search, errorModel);
    for (const hypothesis of word.length >= MIN_MISSPELT_NAME_LENGTH.unlisted ? hypotheses : []) {
      if (encodeWord(word) === encodeWord(hypothesis.intended)) hypothesis.priorLogOdds += PHONETIC_BONUS;
    }
    const mayBeJoined = word.length > 3 && !entry?.isInNameList && !word.includes("'");
    const missingSpace = mayBeJoined ? findMissingSpace(word, corpus, bigrams) : undefined;
    if (missingSpace && !(hypotheses[0]?.priorLogOdds > -3)) typos.push(missingSpace);
    else if (hypotheses.length > 0) suspects.set(word, hypotheses);
  }
  addContextSupport(corpus, bigrams, suspects);
  return [...typos, ...[...suspects].flatMap(([typed, hypotheses]) => decideTypo(typed, hypotheses, input) ?? [])];
}
