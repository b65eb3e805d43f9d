import { KEYBOARDS } from '../../languages/index.ts';
import { findEntries } from '../../model/string-index.ts';
import { WordFlag } from '../../model/word-flags.ts';
import { hashText } from '../../text/hash.ts';
import { memoize, memoizeByObject } from '../../text/memoize.ts';
import { insertSorted } from '../../text/sorted-array.ts';
import { HYPHEN_KEY } from '../../text/tokens.ts';
import { AutomatonSearch, createPass, type Match } from '../error-model/automaton-search.ts';
import { countEdits } from '../error-model/edit-distance.ts';
import { ERROR_COST, ErrorModel } from '../error-model/error-model.ts';
import type { Word } from '../language-model/vocabulary.ts';
import { WordCache } from '../language-model/word-cache.ts';
import { isValidWord } from '../lexicon/lexicon.ts';
import type { LanguageResources } from '../resources.ts';
import {
  type Candidate,
  createCandidate,
  createDifference,
  type Difference,
  getPriorCost,
  isKnownConfusion,
} from './candidate.ts';
import { CharacterRepairs } from './character-repairs.ts';
import { isAlwaysHyphenated, isUsuallyHyphenated } from './hyphenation.ts';
import { findStoredNeighbours } from './neighbour-index.ts';
import { ParadigmFormFinder } from './paradigm-forms.ts';
import { getSearchConfig, narrowSearch, type SearchConfig, UNCONDITIONAL_CONFIG } from './search-config.ts';

/** The lists that need more work than `restorations` are computed on demand. */
interface CandidateLists {
  restorations: Candidate[];
  known: Candidate[] | undefined;
  near: Candidate[] | undefined;
  all: Candidate[] | undefined;
}

/** Where more than 1% of tokens are out of vocabulary, the intended word may be too. */
const MAX_OPEN_VOCABULARY_COST = -Math.log(0.01);
const MAX_CONFUSION_COUNT = 8;
const MAX_PHONETIC_CANDIDATE_COUNT = 8;
/** Approximate costs, for choosing the phonetic matches whose exact distance is worth computing. */
const PHONETIC_PREFILTER = { editCost: 3, similarityBonus: 6 };
const NEAREST = { beam: 6, pathBeam: 10, maxCount: 6 };
const RESTORATION_SLACK = 6;
const NO_CANDIDATES: Candidate[] = [];

/** Any string can be split into rare fragments, so each part of a split must be frequent for its length. */
function isSplitPart({ flags, cost, text }: Word): boolean {
  if (flags & (WordFlag.foreign | WordFlag.offensive)) return false;
  return cost < (flags & WordFlag.inDictionary ? 9 : 6) + 2 * text.length;
}

function isSuggestible(candidate: Candidate, typed: Word): boolean {
  const { words, editCount, phoneticSimilarity } = candidate;
  if (words.length > 1) return words.every(isSplitPart);
  if (!(words[0].flags & WordFlag.offensive)) return true;
  const isClose = editCount <= 1 || phoneticSimilarity === 1 || isKnownConfusion(candidate);
  return isClose && !isValidWord(typed) && !(words[0].flags & WordFlag.slur);
}

/** Returns whether a match is more probable than the typed `word` by `margin`, so that slower sources can be skipped. */
function hasLowCostMatch(matches: readonly Match[], word: Word, margin: number): boolean {
  for (const { totalCost } of matches) if (totalCost + ERROR_COST < word.cost - margin) return true;
  return false;
}

function convertMatches(matches: readonly (Match | Candidate)[]): Difference[] {
  const differences: Difference[] = [];
  for (const { text, editCost, editCount, restoredCount } of matches)
    differences.push(createDifference(text, editCost, editCount, restoredCount));
  return differences;
}

function findDifference(differences: readonly Difference[], text: string): Difference | undefined {
  for (const difference of differences) if (difference.text === text) return difference;
  return undefined;
}

function compareCandidates(first: Candidate, second: Candidate): number {
  return getPriorCost(first) - getPriorCost(second);
}

/** Generates the corrections of one word, with no context. Every list is sorted by `getPriorCost`. */
export class CandidateGenerator {
  readonly errorModel: ErrorModel;
  readonly resources: LanguageResources;
  private readonly search: AutomatonSearch;
  private readonly repairs?: CharacterRepairs;
  private readonly paradigmForms?: ParadigmFormFinder;
  private readonly lists = new WordCache<CandidateLists>((word) => ({
    restorations: this.findRestorations(word),
    known: undefined,
    near: undefined,
    all: undefined,
  }));

  constructor(resources: LanguageResources, errorModel: ErrorModel = resources.errorModel) {
    const { lexicon } = resources;
    this.resources = resources;
    this.errorModel = errorModel;
    this.search = errorModel === resources.errorModel ? resources.search : new AutomatonSearch(lexicon, errorModel);
    if (lexicon.tables.outOfVocabularyCost < MAX_OPEN_VOCABULARY_COST)
      this.repairs = new CharacterRepairs(resources, errorModel);
    if (lexicon.tables.paradigms) this.paradigmForms = new ParadigmFormFinder(lexicon.tables.paradigms, lexicon);
  }

  getCandidates(typed: Word): Candidate[] {
    const lists = this.lists.get(typed);
    lists.all ??= this.findCandidates(typed, false);
    return lists.all;
  }

  /** Returns the candidates within one edit, and the known confusions. */
  getNearCandidates(typed: Word): Candidate[] {
    const lists = this.lists.get(typed);
    lists.near ??= this.findCandidates(typed, true);
    return lists.near;
  }

  /** Returns the words that differ only by restored fallback characters. */
  getRestorations(typed: Word): Candidate[] {
    return this.lists.get(typed).restorations;
  }

  /** Returns the restorations and the known confusions, which need no edit search. */
  getKnownCandidates(typed: Word): Candidate[] {
    const lists = this.lists.get(typed);
    lists.known ??= this.findKnownCandidates(typed, lists.restorations);
    return lists.known;
  }

  /** Returns candidates for a word that is known to be wrong, however frequent it is. */
  findReplacements(word: Word): Candidate[] {
    return this.generateCandidates(word, UNCONDITIONAL_CONFIG);
  }

  /** Returns single words within `editCount` edits and a total cost of `maxCost`. */
  findNearestWords(typed: string, maxCost: number, editCount: number): Candidate[] {
    const matches = this.search.findMatches(this.errorModel.prepareWord(typed), [
      createPass(editCount, maxCost, NEAREST.beam, { pathBeam: NEAREST.pathBeam }),
    ]);
    if (matches.length === 0) return NO_CANDIDATES;
    const differences = convertMatches(matches.filter(({ text }) => !text.includes(' ')));
    return this.selectCandidates(differences, this.resources.vocabulary.getWord(typed), NEAREST.maxCount);
  }

  /** Returns the words that `typed` is known to be typed for. */
  findConfusions(typed: string): { value: string; cost: number }[] {
    return findEntries(this.resources.body.confusions, hashText(typed), MAX_CONFUSION_COUNT);
  }

  /** Computes the difference for an `intended` word that no search found. */
  measureDifference(typed: string, intended: string): Difference {
    const editCost = this.errorModel.computeDistance(this.errorModel.prepareWord(typed), intended);
    return createDifference(intended, editCost, countEdits(typed, intended));
  }

  private findRestorations(word: Word): Candidate[] {
    if (!this.errorModel.hasFallbacks) return NO_CANDIDATES;
    const stored = findStoredNeighbours(this.resources.body.neighbours, word.text, 0);
    return stored
      ? this.selectCandidates(stored, word, NEAREST.maxCount)
      : this.findNearestWords(word.text, word.cost + RESTORATION_SLACK, 0);
  }

  private findKnownCandidates(word: Word, restorations: Candidate[]): Candidate[] {
    if (this.findConfusions(word.text).length === 0) return restorations;
    const differences = convertMatches(restorations);
    this.addConfusions(differences, word.text);
    return this.selectCandidates(differences, word, NEAREST.maxCount);
  }

  private findCandidates(word: Word, isNear: boolean): Candidate[] {
    const stored = findStoredNeighbours(this.resources.body.neighbours, word.text, 1);
    if (!stored) {
      const config = getSearchConfig(word, this.resources);
      return this.generateCandidates(word, isNear ? narrowSearch(config) : config);
    }
    this.addConfusions(stored, word.text);
    return this.selectCandidates(stored, word, stored.length);
  }

  private generateCandidates(word: Word, { passes, maxCandidateCount, isBroad }: SearchConfig): Candidate[] {
    const { text } = word;
    const matches = this.search.findMatches(this.errorModel.prepareWord(text), passes);
    const differences = convertMatches(matches);
    this.addConfusions(differences, text);
    if (isBroad) {
      this.addPhoneticMatches(differences, text, !hasLowCostMatch(matches, word, 2));
      this.addHyphenations(differences, matches);
    }
    if (this.repairs && word.source === 'outOfVocabulary' && !hasLowCostMatch(matches, word, 6)) {
      for (const repair of this.repairs.findRepairs(text)) this.getOrAddDifference(differences, text, repair);
    }
    for (const form of this.paradigmForms?.findForms(text) ?? []) {
      this.getOrAddDifference(differences, text, form).isParadigmForm = true;
    }
    return this.selectCandidates(differences, word, maxCandidateCount);
  }

  private getOrAddDifference(differences: Difference[], typed: string, intended: string): Difference {
    let difference = findDifference(differences, intended);
    if (!difference) {
      difference = this.measureDifference(typed, intended);
      differences.push(difference);
    }
    return difference;
  }

  private addConfusions(differences: Difference[], typed: string): void {
    for (const { value, cost } of this.findConfusions(typed))
      this.getOrAddDifference(differences, typed, value).confusionCost = cost;
  }

  private addPhoneticMatches(differences: Difference[], typed: string, isApproximate: boolean): void {
    const { editCost, similarityBonus } = PHONETIC_PREFILTER;
    const unseen: { text: string; similarity: number; cost: number }[] = [];
    for (const { text, wordCost, similarity } of this.resources.phoneticIndex.findMatches(typed, isApproximate)) {
      const found = findDifference(differences, text);
      if (found) found.phoneticSimilarity ||= similarity;
      else if (Math.abs(text.length - typed.length) <= typed.length / 2) {
        unseen.push({
          text,
          similarity,
          cost: wordCost + editCost * countEdits(typed, text) - similarityBonus * similarity,
        });
      }
    }
    const maxLength = differences.length + MAX_PHONETIC_CANDIDATE_COUNT;
    for (const { text, similarity } of unseen.sort((a, b) => a.cost - b.cost)) {
      if (differences.length === maxLength) break;
      this.getOrAddDifference(differences, typed, text).phoneticSimilarity ||= similarity;
    }
  }

  private addHyphenations(differences: Difference[], matches: readonly Match[]): void {
    for (const { text, editCost, editCount, restoredCount } of matches) {
      if (editCount > 1 || !text.includes(' ')) continue;
      const [first, second] = this.resources.vocabulary.getWords(text);
      const hyphenated = text.replace(' ', HYPHEN_KEY);
      if (findDifference(differences, hyphenated)) continue;
      if (
        isAlwaysHyphenated(this.resources, first.text, second.text) ||
        isUsuallyHyphenated(this.resources, first, second)
      )
        differences.push(createDifference(hyphenated, editCost, editCount, restoredCount));
    }
  }

  private selectCandidates(differences: readonly Difference[], typed: Word, maxCount: number): Candidate[] {
    const candidates: Candidate[] = [];
    for (const difference of differences) {
      const { text } = difference;
      if (text === typed.text || text === '' || this.resources.lexicon.rejectsText(text)) continue;
      const candidate = createCandidate(this.resources.vocabulary.getWords(text), difference);
      if (isSuggestible(candidate, typed)) insertSorted(candidates, candidate, compareCandidates);
    }
    if (candidates.length === 0) return NO_CANDIDATES;
    return candidates.length <= maxCount
      ? candidates
      : candidates.filter((candidate, rank) => rank < maxCount || isKnownConfusion(candidate));
  }
}

const getGeneratorCache = memoizeByObject((resources: LanguageResources) => {
  const { descriptor, body, lexicon } = resources;
  return memoize(Object.keys(KEYBOARDS).length + 1, (layout) => {
    if (layout === descriptor.layout) return new CandidateGenerator(resources);
    const keyboard = descriptor.keyboards[layout] ?? KEYBOARDS[layout];
    return new CandidateGenerator(resources, new ErrorModel(body.errorModel, descriptor, lexicon.alphabet, keyboard));
  });
});

/** Returns the shared generator for text typed on `layout`. */
export function getCandidateGenerator(
  resources: LanguageResources,
  layout: string = resources.descriptor.layout,
): CandidateGenerator {
  return getGeneratorCache(resources)(layout);
}
