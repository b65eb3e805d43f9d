import { spansOverlap } from '../text/span.ts';
import type { SentenceInput } from './conventions/convention.ts';
import { checkConventions, checkOverridingRules, checkYieldingRules } from './conventions/index.ts';
import { applyHunspellVerdicts } from './hunspell-verdicts.ts';
import { buildIssues, type ScoredIssue } from './ranking/issues.ts';
import { rankSentence } from './ranking/rank-sentence.ts';
import type { Ranking } from './ranking/ranking.ts';
import type { Issue, Sensitivity } from './types.ts';

/** Returns, in text order, all of `preferred` and those of `others` that overlap none of them. */
export function mergeIssues<T extends ScoredIssue>(preferred: T[], others: T[]): T[] {
  if (preferred.length === 0 || others.length === 0) return preferred.length === 0 ? others : preferred;
  const disjoint = others.filter((issue) => !preferred.some((other) => spansOverlap(issue, other)));
  return [...preferred, ...disjoint].sort((a, b) => a.start - b.start);
}

/** Returns the spelling issues of one sentence in one language. */
export function findSpellingIssues(
  { text, tokens, context }: SentenceInput,
  ranking: Ranking,
  sensitivity: Sensitivity,
): ScoredIssue[] {
  const results = rankSentence(text, tokens, context, ranking);
  return buildIssues(results, { text, tokens, context, thresholds: ranking.thresholds, sensitivity });
}

/** A rule names the kind of a correction that the ranker found too. */
function adoptViolationKind(issue: ScoredIssue, violations: readonly Issue[]): ScoredIssue {
  const equal = violations.find(
    ({ start, suggestions }) => start === issue.start && suggestions[0] === issue.suggestions[0],
  );
  return equal ? { ...issue, kind: equal.kind } : issue;
}

/** Returns the spelling issues and the violated conventions of one sentence in one language. */
export function checkSentence(sentence: SentenceInput, ranking: Ranking, sensitivity: Sensitivity): ScoredIssue[] {
  const spellingIssues = mergeIssues(
    checkConventions(sentence, checkOverridingRules),
    findSpellingIssues(sentence, ranking, sensitivity),
  );
  const violations = checkConventions(sentence, checkYieldingRules);
  const issues = mergeIssues(
    spellingIssues.map((issue) => adoptViolationKind(issue, violations)),
    violations,
  );
  const { speller } = sentence.context.resources.lexicon;
  return speller ? applyHunspellVerdicts(speller, sentence, issues) : issues;
}
