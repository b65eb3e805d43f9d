// Applies the thresholds to ranking results.
import type { Thresholds } from '../../model/tables.ts';
import { WordFlag } from '../../model/word-flags.ts';
import { findCompound, type Token } from '../../text/tokens.ts';
import { isKnownConfusion } from '../candidates/candidate.ts';
import { formatSuggestion } from '../language-model/vocabulary.ts';
import type { DecoderContext } from '../lattice/decoder-context.ts';
import { type Hypothesis, isSingleWord, type LatticePosition } from '../lattice/lattice.ts';
import { isValidWord } from '../lexicon/lexicon.ts';
import type { Issue, IssueKind, Sensitivity } from '../types.ts';
import { classifyError, type ErrorKind, getThreshold } from './error-kind.ts';
import type { RankedHypothesis, RankingResult } from './rank-position.ts';
import { getRejectionMargin, isRejectedWord } from './rejected-words.ts';
import { computeScoreAdjustment, removesOffensiveWord } from './score-adjustments.ts';
import { findLemma, selectSuggestions } from './suggestions.ts';

/** An issue with the scores that were compared with the thresholds. */
export interface ScoredIssue extends Issue {
  scores?: {
    errorKind: ErrorKind;
    detectionScore: number;
    /** -Infinity where the issue may never be `sure`. */
    sureScore: number;
    /** Whether it would be an `unknown` issue below the detection threshold. */
    isUnknownWord: boolean;
  };
}

export interface IssueSettings {
  text: string;
  tokens: readonly Token[];
  context: DecoderContext;
  thresholds: Thresholds;
  sensitivity: Sensitivity;
}

const SENSITIVITY_SHIFT: Record<Sensitivity, number> = { careful: 1.5, balanced: 0, thorough: -1.2 };
const MIN_UNKNOWN_WORD_LENGTH = 3;
/** An `unknown` issue lists suggestions only if the best has at least this fraction of the error's probability. */
const MIN_UNKNOWN_SUGGESTION_FRACTION = 0.05;
const MAX_LISTED_ORIGINAL_PROBABILITY = 0.1;

function getIssueKind({ word, forcedErrorKind }: LatticePosition, hypothesis: Hypothesis): IssueKind {
  const { candidate } = hypothesis;
  if (!isSingleWord(hypothesis)) return 'spacing';
  if (forcedErrorKind === 'homoglyphs' || (candidate?.editCount === 0 && !candidate.text.includes("'")))
    return 'letters';
  return isValidWord(word) && !forcedErrorKind ? 'real-word' : 'non-word';
}

function isUnknownWord({ token, word }: LatticePosition, { context }: IssueSettings): boolean {
  if (!context.resources.descriptor.marksUnknownWords || token.type !== 'word' || token.shape !== 'lower') return false;
  if (isValidWord(word) || word.text.length < MIN_UNKNOWN_WORD_LENGTH || context.nearby.wordCounts.has(word.text))
    return false;
  return word.source === 'outOfVocabulary' || (word.flags & WordFlag.suspectedMisspelling) !== 0;
}

/** Returns whether the change could alter an identifier, a word of another language, or the tone. */
function needsReview(
  { word, original }: LatticePosition,
  { words, candidate }: Hypothesis,
  { tokens }: IssueSettings,
): boolean {
  const compound = findCompound(tokens, original.start, '-/');
  if (compound.end - compound.start > 1 && candidate?.editCount !== 0) return true;
  if (word.flags & (WordFlag.jargon | WordFlag.offensive) || (word.flags & WordFlag.foreign && isValidWord(word)))
    return true;
  // A word in lower case that resembles a name is as often a handle or another name.
  const reviewedFlags =
    WordFlag.offensive | (tokens[original.start].shape === 'lower' && candidate?.editCount ? WordFlag.name : 0);
  return words.some(({ flags }) => flags & reviewedFlags);
}

/** Returns the log-odds of `best`. A listed misspelling is wrong for certain, so only the other corrections compete. */
function computeSureScore(
  { originalProbability }: RankingResult,
  best: RankedHypothesis,
  errorKind: ErrorKind,
): number {
  const { candidate } = best.hypothesis;
  const isListed =
    (errorKind === 'nonWord' || errorKind === 'initialNonWord') &&
    candidate &&
    isKnownConfusion(candidate) &&
    originalProbability < MAX_LISTED_ORIGINAL_PROBABILITY;
  return Math.log(
    best.probability / Math.max(Number.EPSILON, 1 - best.probability - (isListed ? originalProbability : 0)),
  );
}

function createIssue(
  ranked: readonly RankedHypothesis[],
  kind: IssueKind,
  { text, tokens, context }: IssueSettings,
): ScoredIssue {
  const { resources, apostrophe } = context;
  const [{ hypothesis, probability }] = ranked;
  const { start } = tokens[hypothesis.start];
  const { end } = tokens[hypothesis.end - 1];
  const suggested = selectSuggestions(ranked, resources);
  return {
    start,
    end,
    kind,
    suggestions: suggested.map((words) => formatSuggestion(words, text.slice(start, end), apostrophe)),
    confidence: probability,
    sure: false,
    language: resources.descriptor.code,
    ...(resources.body.dictionaryForms && { lemmas: suggested.map((words) => findLemma(words, resources)) }),
  };
}

function createUnknownIssue(
  { position, ranked, originalProbability }: RankingResult,
  settings: IssueSettings,
): ScoredIssue {
  const single = ranked.filter(({ hypothesis }) => hypothesis.end - hypothesis.start === 1);
  const hasSuggestion = single[0]?.probability >= MIN_UNKNOWN_SUGGESTION_FRACTION * (1 - originalProbability);
  if (hasSuggestion) return createIssue(single, 'unknown', settings);
  const { start, end } = position.token;
  return {
    start,
    end,
    kind: 'unknown',
    suggestions: [],
    confidence: 0,
    sure: false,
    language: settings.context.resources.descriptor.code,
  };
}

function buildIssue(result: RankingResult, settings: IssueSettings): ScoredIssue | null {
  const { position, originalProbability } = result;
  const {
    thresholds,
    sensitivity,
    tokens,
    context: { resources },
  } = settings;
  let { ranked } = result;
  // A mix of scripts that gives no word is more probably a brand or a formula.
  const hasHomoglyphs = position.forcedErrorKind === 'homoglyphs' && position.word.source !== 'outOfVocabulary';
  if (hasHomoglyphs) {
    ranked = [...ranked, { hypothesis: position.original, score: 0, probability: originalProbability }].sort(
      (a, b) => b.score - a.score,
    );
  }
  const isUnknown = isUnknownWord(position, settings) || isRejectedWord(result, resources, thresholds);
  if (ranked.length > 0) {
    const [{ hypothesis }] = ranked;
    const errorKind = classifyError(position, hypothesis);
    const isForced = hasHomoglyphs || position.forcedErrorKind === 'variety' || position.forcedErrorKind === 'digit';
    const detectionScore = isForced
      ? Infinity
      : result.detectionScore + computeScoreAdjustment(position, hypothesis, tokens, resources);
    if (
      detectionScore >=
      getThreshold(thresholds.detection, errorKind) +
        SENSITIVITY_SHIFT[sensitivity] -
        getRejectionMargin(position, resources)
    ) {
      const sureScore = needsReview(position, hypothesis, settings)
        ? -Infinity
        : computeSureScore(result, ranked[0], errorKind);
      const issue = createIssue(ranked, getIssueKind(position, hypothesis), settings);
      issue.sure = sureScore >= getThreshold(thresholds.sure, errorKind);
      if (removesOffensiveWord(position, hypothesis)) issue.offensive = true;
      issue.scores = { errorKind, detectionScore, sureScore, isUnknownWord: isUnknown };
      return issue;
    }
  }
  return isUnknown && sensitivity !== 'careful' ? createUnknownIssue(result, settings) : null;
}

/** Returns issues in text order. Of two that overlap, the more confident one is kept. */
export function buildIssues(results: readonly RankingResult[], settings: IssueSettings): ScoredIssue[] {
  const issues: ScoredIssue[] = [];
  for (const result of results) {
    const issue = buildIssue(result, settings);
    if (!issue) continue;
    const last = issues.at(-1);
    if (!last || last.end <= issue.start) issues.push(issue);
    else if (issue.confidence > last.confidence) issues[issues.length - 1] = issue;
  }
  return issues;
}
