// Makes the issues of a pack from a Hunspell dictionary agree with that dictionary on each word as written.
import { extractCaseMask, WordFlag } from '../model/word-flags.ts';
import { applyCaseMask } from '../text/case.ts';
import { type Span, spansOverlap } from '../text/span.ts';
import { findCompound } from '../text/tokens.ts';
import type { SentenceInput } from './conventions/convention.ts';
import { isInPersonalDictionary, isQualifiedName } from './lattice/positions.ts';
import type { HunspellSpeller } from './lexicon/hunspell/speller.ts';
import type { ScoredIssue } from './ranking/issues.ts';

type SentenceText = Pick<SentenceInput, 'text' | 'tokens'>;

const MIN_SURE_CONFIDENCE = 0.99;
const MIN_SURE_WORD_LENGTH = 6;
/** A name with its ending after an apostrophe, as in Turkish. An elision (L'eau, Qu'il) has a shorter first part. */
const INFLECTED_NAME = /^\p{Lu}\p{L}{2,}['’]\p{Ll}+$/u;
const CASE_CONFIDENCE = 0.7;

function acceptsSpelling(speller: HunspellSpeller, word: string): boolean {
  return (
    speller.acceptsWord(word) ||
    speller.acceptsWord(
      word
        .normalize('NFC')
        .replace(/[’‘ʼ´`]/g, "'")
        .replace(/\p{Cf}/gu, ''),
    )
  );
}

/** Matches the token alone, with its full stop, hyphen or apostrophe, and as part of a hyphenated word. */
function acceptsToken(speller: HunspellSpeller, { text, tokens }: SentenceText, index: number): boolean {
  const acceptsSpan = ({ start, end }: Span): boolean =>
    acceptsSpelling(speller, text.slice(start, end)) ||
    (/[.'’-]/.test(text.charAt(end)) && acceptsSpelling(speller, text.slice(start, end + 1))) ||
    (/['’-]/.test(text.charAt(start - 1)) && acceptsSpelling(speller, text.slice(start - 1, end)));
  if (acceptsSpan(tokens[index])) return true;
  const { start, end } = findCompound(tokens, index, '-.');
  return end - start > 1 && acceptsSpan({ start: tokens[start].start, end: tokens[end - 1].end });
}

function findRejectedIndices(speller: HunspellSpeller, sentence: SentenceText): number[] {
  const { tokens } = sentence;
  return [...tokens.keys()].filter(
    (index) => ['word', 'alphanumeric'].includes(tokens[index].type) && !acceptsToken(speller, sentence, index),
  );
}

/** Returns `suggestion` in a form that the dictionary accepts, if there is one. Upper-casing loses the dot of İ. */
function verifySuggestion(speller: HunspellSpeller, suggestion: string): string[] {
  const forms = [suggestion, suggestion.replaceAll('I', 'İ')];
  return forms.filter((form) => form.split(' ').every((word) => acceptsSpelling(speller, word))).slice(0, 1);
}

/** With little evidence, only a near-certain fix of a long word in lower case is safe without review. */
function isSureFix({ sure, kind, confidence, start, end }: ScoredIssue, text: string): boolean {
  const typed = text.slice(start, end);
  return (
    sure &&
    kind !== 'spacing' &&
    confidence >= MIN_SURE_CONFIDENCE &&
    typed.length >= MIN_SURE_WORD_LENGTH &&
    typed === typed.toLowerCase()
  );
}

/** Returns an issue for a rejected token whose letters are right and whose capitals are missing. */
function findCaseIssue(
  speller: HunspellSpeller,
  { text, tokens, context }: SentenceInput,
  index: number,
): ScoredIssue[] {
  const { start, end, key, type } = tokens[index];
  const { vocabulary, descriptor } = context.resources;
  const { flags } = vocabulary.getWord(key);
  if (type !== 'word' || key.length < 2 || !(flags & WordFlag.requiresCapital)) return [];
  if (isInPersonalDictionary(text, tokens, index, context) || isQualifiedName(tokens, index, context.resources))
    return [];
  const suggestions = verifySuggestion(speller, applyCaseMask(text.slice(start, end), extractCaseMask(flags)));
  const issue = { start, end, suggestions, confidence: CASE_CONFIDENCE, sure: false, language: descriptor.code };
  return suggestions.length > 0 ? [{ ...issue, kind: 'case' }] : [];
}

/** Drops the issues on accepted words and the rejected suggestions, and adds the missing capitals. */
export function applyHunspellVerdicts(
  speller: HunspellSpeller,
  sentence: SentenceInput,
  issues: ScoredIssue[],
): ScoredIssue[] {
  const { text, tokens } = sentence;
  const rejected = findRejectedIndices(speller, sentence);
  const verified = issues
    .filter((issue) => rejected.some((index) => spansOverlap(tokens[index], issue)))
    .filter(({ start, end }) => !INFLECTED_NAME.test(text.slice(start, end)))
    .map((issue): ScoredIssue => {
      const suggestions = issue.suggestions.flatMap((suggestion) => verifySuggestion(speller, suggestion));
      const kind = suggestions.length === 0 ? 'unknown' : issue.kind === 'real-word' ? 'non-word' : issue.kind;
      return { ...issue, kind, suggestions, sure: suggestions[0] === issue.suggestions[0] && isSureFix(issue, text) };
    });
  const caseIssues = rejected
    .filter((index) => !verified.some((issue) => spansOverlap(tokens[index], issue)))
    .flatMap((index) => findCaseIssue(speller, sentence, index));
  return [...verified, ...caseIssues].sort((a, b) => a.start - b.start);
}

/** In a sentence of the language `code`, a second language may flag only rejected words, and is never `sure`. */
export function verifyMixedIssues(
  speller: HunspellSpeller,
  sentence: SentenceText,
  issues: ScoredIssue[],
  code: string,
): ScoredIssue[] {
  const rejected = findRejectedIndices(speller, sentence).map((index) => sentence.tokens[index]);
  return issues
    .filter((issue) => rejected.some((token) => spansOverlap(token, issue)))
    .map((issue) => (issue.language === code ? issue : { ...issue, sure: false }));
}
