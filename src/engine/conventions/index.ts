import { isInPersonalDictionary } from '../lattice/positions.ts';
import type { Issue } from '../types.ts';
import { checkArticle, checkDoubledWord, checkOrdinal } from './agreement.ts';
import { checkMissingCapital, checkStrayCapital } from './capitals.ts';
import type { ConventionRule, SentenceInput } from './convention.ts';
import { checkHyphenatedPair, checkParticleForm } from './particles.ts';
import { checkPhrase } from './phrases.ts';
import {
  checkAbbreviationEnding,
  checkApostropheKey,
  checkMissingHyphen,
  checkNeedlessHyphen,
} from './word-internal-marks.ts';

/** Rules whose issues replace overlapping spelling issues, because they explain the misspelt token. */
export const checkOverridingRules: ConventionRule = (sentence, index) =>
  checkApostropheKey(sentence, index) ??
  checkAbbreviationEnding(sentence, index) ??
  checkNeedlessHyphen(sentence, index) ??
  checkPhrase(sentence, index);
/** Rules that assume correct spelling, and so yield to a spelling issue. */
export const checkYieldingRules: ConventionRule = (sentence, index) =>
  checkDoubledWord(sentence, index) ??
  checkArticle(sentence, index) ??
  checkOrdinal(sentence, index) ??
  checkMissingHyphen(sentence, index) ??
  checkHyphenatedPair(sentence, index) ??
  checkParticleForm(sentence, index) ??
  checkStrayCapital(sentence, index) ??
  checkMissingCapital(sentence, index);

/** A rule has no calibrated probability. */
const RULE_CONFIDENCE = 0.9;

/** Returns issues in text order, not overlapping. */
export function checkConventions(sentence: SentenceInput, rule: ConventionRule): Issue[] {
  const { text, tokens, context } = sentence;
  const issues: Issue[] = [];
  let lastEnd = 0;
  for (let index = 0; index < tokens.length; index++) {
    if (tokens[index].type === 'punctuation') continue;

    const violation = rule(sentence, index);
    if (!violation || violation.start < lastEnd || isInPersonalDictionary(text, tokens, index, context)) continue;
    const { start, end, kind, suggestion, isSure } = violation;
    const language = context.resources.descriptor.code;
    issues.push({ start, end, kind, suggestions: [suggestion], confidence: RULE_CONFIDENCE, sure: isSure, language });
    lastEnd = end;
  }
  return issues;
}
