import { WordFlag } from '../../model/word-flags.ts';
import { getPrimaryLanguage } from '../../text/language-tag.ts';
import { filterWords, type Token } from '../../text/tokens.ts';
import { isValidWord } from '../lexicon/lexicon.ts';
import type { LanguageResources } from '../resources.ts';
import type { CheckOptions } from '../types.ts';
import { canMix, findNonNativeWords, type Segmentation, segmentWords, suggestsLanguage } from './code-switching.ts';
import {
  computeForeignCost,
  extractLanguageFeatures,
  type LanguageFeatures,
  scoreLanguageFeatures,
} from './language-features.ts';
import type { LoadedHeader, ModelRegistry } from './model-registry.ts';
import { getEvidenceWeight, isCommonWord } from './word-evidence.ts';

export interface SentenceLanguage {
  main: LanguageResources;
  /** The language of each word token, if the sentence mixes two. */
  wordLanguages?: LanguageResources[];
  /** Whether the sentence is very unlikely to be in a foreign language. */
  isConfident: boolean;
  /** Whether nearly all of its words are common words of `main`. */
  isClear?: boolean;
}

export interface LanguageHypothesis extends Pick<SentenceLanguage, 'main' | 'wordLanguages'> {
  /** Absent if the words are so common that no foreign language needs to be considered. */
  features?: LanguageFeatures;
}

/** A sentence with `minCount` common words, and so many more for each other word, needs no further evidence. */
interface ClarityTest {
  minCount: number;
  countPerOtherWord: number;
  /** A listed native word of this length counts as common: only a closely related language shares many. */
  minDistinctiveLength: number;
}

interface ScoredHeader {
  header: LoadedHeader;
  bonus: number;
  /** The cost of the words by their characters, less `bonus`. */
  cost: number;
}

/** Log-probability bonuses of a language, for choosing among languages. */
const BONUS = { page: 3, browser: 2, preferred: 3, field: 7 };
/** Adjustments to the log-odds of a supported language against a foreign one. */
const PRIOR = { hinted: 1, foreignPage: -1.5, notPreferred: -3, sameAsField: 3.5, foreignField: -3, chosen: 3.5 };
const MIN_LOG_ODDS = { checked: 0, confident: 2 };
/** A language whose character cost is within this margin of the best is compared by its lexicon. */
const CONTENDER_MARGIN = { fixed: 5, perWord: 0.8 };
/** Against every other language; against the foreign ones; and against those where the user chose the language. */
const CLARITY_TESTS = {
  strict: { minCount: 2.5, countPerOtherWord: 1.6, minDistinctiveLength: Infinity },
  foreign: { minCount: 2.5, countPerOtherWord: 1.6, minDistinctiveLength: 6 },
  chosen: { minCount: 1.5, countPerOtherWord: 0.8, minDistinctiveLength: 6 },
} satisfies Record<string, ClarityTest>;
const RARE_WORD_WEIGHT = 0.5;
/** A sentence of at most this many words is always checked in a language that the user chose. */
const MAX_SHORT_SENTENCE_LENGTH = 3;
const MAX_FIELD_WORD_COUNT = 100;
const MAX_CHARACTER_SAMPLE_WORD_COUNT = 8;
/** A language that leads by `margin` after `wordCount` words is tried before any more are scored. */
const EARLY_LEAD = { wordCount: 3, margin: 7 };

export function computeCharacterCost({ characterCosts }: LoadedHeader, words: readonly Token[]): number {
  let cost = 0;
  for (let index = 0; index < words.length; index++) {
    cost += getEvidenceWeight(words[index], index) * characterCosts.get(words[index].key);
  }
  return cost;
}

function isClearlyInLanguage(
  words: readonly Token[],
  { vocabulary }: LanguageResources,
  { minCount, countPerOtherWord, minDistinctiveLength }: ClarityTest,
): boolean {
  let commonCount = 0;
  let otherWeight = 0;
  for (let index = 0; index < words.length; index++) {
    const word = vocabulary.getWord(words[index].key);
    const isLong = word.text.length >= minDistinctiveLength;
    const isDistinctive = isLong && word.source === 'lexicon' && !(word.flags & (WordFlag.foreign | WordFlag.name));
    if (isCommonWord(word) || isDistinctive) commonCount++;
    else
      otherWeight +=
        getEvidenceWeight(words[index], index) *
        (isValidWord(word) || (isLong && word.source === 'morphology') ? RARE_WORD_WEIGHT : 1);
  }
  return commonCount >= minCount + countPerOtherWord * otherWeight;
}

/** Identifies the language of each sentence of one field. */
export class LanguageDetector {
  private readonly registry: ModelRegistry;
  private readonly field: readonly Token[][];
  private readonly hintedCodes: string[];
  private readonly preferredCodes: string[];
  private fieldLanguage?: Promise<SentenceLanguage | null>;

  constructor(
    registry: ModelRegistry,
    field: readonly Token[][],
    { hints = [], preferredLanguages = [] }: CheckOptions,
  ) {
    this.registry = registry;
    this.field = field;
    this.hintedCodes = hints.map(getPrimaryLanguage);
    this.preferredCodes = preferredLanguages.map(getPrimaryLanguage);
  }

  /** Returns null if `words` are probably in a foreign language. */
  async detectLanguage(words: readonly Token[]): Promise<SentenceLanguage | null> {
    if (this.field.length < 2) return this.decideLanguage(await this.findBestLanguage(words), 0);
    this.fieldLanguage ??= this.findBestLanguage(this.sampleField()).then((best) => this.decideLanguage(best, 0));
    const expected = (await this.fieldLanguage)?.main;
    const best = await this.findBestLanguage(words, expected?.descriptor.code);
    return this.decideLanguage(best, expected ? (best?.main === expected ? PRIOR.sameAsField : 0) : PRIOR.foreignField);
  }

  /** Returns null if `words` are clearly not in the language that the user chose. */
  async confirmLanguage(words: readonly Token[], code: string): Promise<SentenceLanguage | null> {
    const main = await this.registry.loadResources(code);
    if (words.length <= MAX_SHORT_SENTENCE_LENGTH) return { main, isConfident: true };
    const header = await this.registry.loadHeader(code);
    const partnerCodes = main.descriptor.mixesWith.filter((partner) => this.registry.codes.includes(partner));
    const partners = await Promise.all(partnerCodes.map((partner) => this.registry.loadHeader(partner)));
    const { features, wordLanguages } = await this.buildHypothesis(words, main, header, partners, CLARITY_TESTS.chosen);
    const logOdds = features ? scoreLanguageFeatures(features) + PRIOR.chosen : Infinity;
    return logOdds > MIN_LOG_ODDS.checked
      ? { main, wordLanguages, isConfident: logOdds > MIN_LOG_ODDS.confident, isClear: !features }
      : null;
  }

  /** Returns the most probable supported language, or null if no alphabet covers any word. */
  async findBestLanguage(words: readonly Token[], expectedCode?: string): Promise<LanguageHypothesis | null> {
    const headers = await this.registry.loadHeaders();
    const covering = headers.filter(({ alphabet }) => words.some(({ key }) => alphabet.coversText(key)));
    if (covering.length === 0) return null;
    const [first, second] = this.rankHeaders(covering, words.slice(0, EARLY_LEAD.wordCount), expectedCode);
    if (!second || second.cost > first.cost + EARLY_LEAD.margin) {
      const leader = await this.registry.loadResources(first.header.descriptor.code);
      if (isClearlyInLanguage(words, leader, CLARITY_TESTS.strict))
        return this.buildHypothesis(words, leader, first.header, headers, CLARITY_TESTS.foreign);
    }
    const sample = words.slice(0, MAX_CHARACTER_SAMPLE_WORD_COUNT);
    const scored = this.rankHeaders(covering, sample, expectedCode);
    const maxCost = scored[0].cost + CONTENDER_MARGIN.fixed + CONTENDER_MARGIN.perWord * sample.length;
    const contenders = scored.filter(({ cost }) => cost <= maxCost);
    let best = { header: scored[0].header, cost: Infinity };
    const isDecided =
      contenders.length === 1 ||
      isClearlyInLanguage(words, await this.registry.loadResources(best.header.descriptor.code), CLARITY_TESTS.strict);
    for (const { header, bonus } of isDecided ? [] : contenders) {
      const cost = segmentWords(words, [await this.registry.loadResources(header.descriptor.code)]).cost - bonus;
      if (cost < best.cost) best = { header, cost };
    }
    const main = await this.registry.loadResources(best.header.descriptor.code);
    return this.buildHypothesis(words, main, best.header, headers, CLARITY_TESTS.foreign);
  }

  private rankHeaders(
    headers: readonly LoadedHeader[],
    words: readonly Token[],
    expectedCode: string | undefined,
  ): ScoredHeader[] {
    const scored: ScoredHeader[] = [];
    for (const header of headers) {
      const { code } = header.descriptor;
      const bonus = this.getBonus(code) + (code === expectedCode ? BONUS.field : 0);
      scored.push({ header, bonus, cost: computeCharacterCost(header, words) - bonus });
    }
    return scored.sort((a, b) => a.cost - b.cost);
  }

  private async buildHypothesis(
    words: readonly Token[],
    main: LanguageResources,
    header: LoadedHeader,
    headers: readonly LoadedHeader[],
    clarityTest: ClarityTest,
  ): Promise<LanguageHypothesis> {
    const nonNativeWords = findNonNativeWords(words, main);
    let segmentation: Segmentation | undefined;
    for (const other of nonNativeWords.length > 0 ? headers : []) {
      if (!canMix(header, other) || !suggestsLanguage(nonNativeWords, header, other)) continue;
      const mixed = segmentWords(words, [main, await this.registry.loadResources(other.descriptor.code)]);
      if (!segmentation || mixed.cost < segmentation.cost) segmentation = mixed;
    }
    const wordLanguages = segmentation?.languages.some((language) => language !== main)
      ? segmentation.languages
      : undefined;
    if (isClearlyInLanguage(words, main, clarityTest)) return { main, wordLanguages };
    const foreignCost = computeForeignCost(words, await this.registry.loadForeignModel(), (code) =>
      this.getBonus(code),
    );
    const features = extractLanguageFeatures(words, segmentation ?? segmentWords(words, [main]), foreignCost);
    return { main, wordLanguages, features };
  }

  private decideLanguage(hypothesis: LanguageHypothesis | null, fieldPrior: number): SentenceLanguage | null {
    if (!hypothesis) return null;
    const { main, wordLanguages, features } = hypothesis;
    const logOdds = features
      ? scoreLanguageFeatures(features) + fieldPrior + this.getPrior(main.descriptor.code)
      : Infinity;
    return logOdds > MIN_LOG_ODDS.checked
      ? { main, wordLanguages, isConfident: logOdds > MIN_LOG_ODDS.confident, isClear: !features }
      : null;
  }

  private getBonus(code: string): number {
    const rank = this.hintedCodes.indexOf(code);
    const hintBonus = rank < 0 ? 0 : rank === 0 ? BONUS.page : BONUS.browser;
    return hintBonus + (this.preferredCodes.includes(code) ? BONUS.preferred : 0);
  }

  private getPrior(code: string): number {
    const [pageCode] = this.hintedCodes;
    const isPreferred = this.preferredCodes.includes(code);
    return (
      (isPreferred || this.hintedCodes.includes(code) ? PRIOR.hinted : 0) +
      (pageCode && !this.registry.codes.includes(pageCode) ? PRIOR.foreignPage : 0) +
      (this.preferredCodes.length > 0 && !isPreferred ? PRIOR.notPreferred : 0)
    );
  }

  private sampleField(): Token[] {
    const words: Token[] = [];
    for (let index = 0; index < this.field.length && words.length < MAX_FIELD_WORD_COUNT; index++) {
      words.push(...filterWords(this.field[index]));
    }
    return words.slice(0, MAX_FIELD_WORD_COUNT);
  }
}
