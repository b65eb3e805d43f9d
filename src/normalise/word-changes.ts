// The changes to a sentence's words: the selected standard forms, then the checker's corrections of the result.
import { getRanking } from '../engine/calibration.ts';
import { findSpellingIssues } from '../engine/check-sentence.ts';
import { formatSuggestion } from '../engine/language-model/vocabulary.ts';
import type { DecoderContext } from '../engine/lattice/decoder-context.ts';
import { selectProposals } from '../engine/lattice/proposals.ts';
import { buildLattice } from '../engine/lattice/pruning.ts';
import { isValidWord } from '../engine/lexicon/lexicon.ts';
import type { LanguageResources } from '../engine/resources.ts';
import type { Issue, Sensitivity } from '../engine/types.ts';
import { WordFlag } from '../model/word-flags.ts';
import { getShape } from '../text/case.ts';
import { foldWord } from '../text/fold.ts';
import type { Token } from '../text/tokens.ts';
import { includeElisionMarks } from './elision.ts';
import { isRareName } from './names.ts';
import { proposeStandardForms } from './proposals.ts';
import { isCompoundPart, isQuoted } from './protected-spans.ts';
import { type Register, replaceTokens } from './register.ts';
import { isObfuscatedProfanity } from './rewriter.ts';
import { isInterjection } from './short-forms.ts';
import type { WordChange } from './types.ts';

export interface NormaliserInput {
  text: string;
  tokens: Token[];
  /** The tokens of the previous sentence. */
  previousTokens: Token[] | undefined;
  context: DecoderContext;
  register: Register;
}

/** An applied correction needs more confidence than a suggested one, most of all among slang and lower-case names. */
const MIN_CONFIDENCE: Record<Register, number> = { formal: 0.7, casual: 0.75, informal: 0.8 };
/** A shorter capitalised word has too many neighbours to be corrected. */
const MIN_CORRECTED_NAME_LENGTH = 4;

export function convertIssue({ start, end, kind, suggestions, confidence }: Issue): WordChange {
  return { start, end, kind, suggestions, confidence };
}

/** Names, profanity, interjections, technical terms and the parts of identifiers are taken as intended. */
function isSafeCorrection(text: string, issue: Issue, resources: LanguageResources): boolean {
  const { vocabulary, descriptor } = resources;
  const typed = text.slice(issue.start, issue.end);
  const word = vocabulary.getWord(foldWord(typed));
  const correction = vocabulary.getWord(foldWord(issue.suggestions[0]));
  if ((word.flags | correction.flags) & WordFlag.offensive || word.flags & WordFlag.jargon) return false;
  if (isInterjection(word.text, descriptor)) return false;
  if (getShape(typed) === 'title' && (word.flags & WordFlag.name || word.text.length < MIN_CORRECTED_NAME_LENGTH))
    return false;
  if (issue.kind === 'letters') return true;
  return !(isRareName(correction) || isCompoundPart(text, issue) || isObfuscatedProfanity(word.text, resources));
}

/**
 * If restoring fallback characters alone gives a well-formed word, a further edit could change its meaning, such as its
 * tense or person. Returns `issue` with only those restorations as suggestions, or null if there is none.
 */
function restrictToRestorations(text: string, issue: Issue, { generator, apostrophe }: DecoderContext): Issue | null {
  const typed = text.slice(issue.start, issue.end);
  const restorations = generator
    .getRestorations(generator.resources.vocabulary.getWord(foldWord(typed)))
    .filter(({ words }) => words.every((word) => isValidWord(word) || word.source === 'morphology'))
    .map(({ words }) => formatSuggestion(words, typed, apostrophe));
  if (restorations.length === 0) return null;
  const suggested = issue.suggestions.filter((suggestion) => restorations.includes(suggestion));
  return { ...issue, suggestions: suggested.length > 0 ? suggested : restorations.slice(0, 1) };
}

/** Returns the form of `issue` that may be applied without review, if any. */
function selectCorrection(issue: Issue, { text, context, register }: NormaliserInput): Issue | null {
  if (issue.kind === 'unknown') return null;
  const isConfident = issue.confidence >= MIN_CONFIDENCE[register] && (issue.sure || register !== 'formal');
  const restored = restrictToRestorations(text, issue, context);
  if (!restored) return isConfident ? issue : null;
  const { resources } = context;
  // The restoration of a non-word needs no confidence if it has no competitor.
  const isNonWord = !isValidWord(resources.vocabulary.getWord(foldWord(text.slice(issue.start, issue.end))));
  const isUnambiguous =
    isNonWord &&
    register !== 'formal' &&
    restored.suggestions.length === 1 &&
    issue.suggestions.includes(restored.suggestions[0]);
  if (!isConfident && !isUnambiguous) return null;
  return restored.suggestions[0] === issue.suggestions[0] ? restored : { ...restored, kind: 'letters' };
}

/** With `sensitivity` null, only informal forms are changed. */
export function findWordChanges(sentence: NormaliserInput, sensitivity: Sensitivity | null): WordChange[] {
  const { text, tokens, context, register } = sentence;
  const { resources } = context;
  const lattice = buildLattice(text, tokens, context);
  const selections = selectProposals(lattice, proposeStandardForms(lattice, context, register), context);
  const expanded = {
    ...sentence,
    tokens: replaceTokens(
      tokens,
      selections.map(({ proposal }) => proposal),
    ),
  };
  const corrections = (sensitivity ? findSpellingIssues(expanded, getRanking(resources), sensitivity) : [])
    .flatMap((issue) => selectCorrection(issue, sentence) ?? [])
    .filter((issue) => isSafeCorrection(text, issue, resources));
  return [
    ...selections.map(({ proposal, ...change }) => ({ ...change, kind: proposal.kind })),
    ...corrections.map(convertIssue),
  ]
    .filter((change) => !isQuoted(text, change))
    .flatMap((change) => includeElisionMarks(text, change, resources) ?? []);
}
