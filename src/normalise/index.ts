import type { CheckContext } from '../engine/check-context.ts';
import type { Checker } from '../engine/checker.ts';
import type { SentenceLanguage } from '../engine/language-id/language-detector.ts';
import type { LanguageResources } from '../engine/resources.ts';
import type { CheckOptions } from '../engine/types.ts';
import type { Descriptor } from '../languages/descriptor.ts';
import { dismissalKey } from '../text/fold.ts';
import { memoizeByObject } from '../text/memoize.ts';
import { spansOverlap } from '../text/span.ts';
import { filterWords, type Token } from '../text/tokens.ts';
import { applyEdits, compareSpans, listEdits } from './edits.ts';
import { standardiseCase } from './letter-case.ts';
import { isSignature } from './names.ts';
import { findProtectedSpans } from './protected-spans.ts';
import { findPunctuationChanges, mergeMarkedWords } from './punctuation.ts';
import { detectInformalLanguage, detectRegister } from './register.ts';
import { SpanMask } from './span-mask.ts';
import type { Normalised, TypographyChange, WordChange } from './types.ts';
import { findValues } from './values/index.ts';
import { convertIssue, findWordChanges } from './word-changes.ts';

export { listEdits } from './edits.ts';
export type { Normalised, TypedValue, TypographyChange, WordChange } from './types.ts';

/** Returns the conversion of a sentence from another script or keyboard layout, if it has one. */
async function findConversion(
  context: CheckContext,
  tokens: Token[],
  language: SentenceLanguage | null,
): Promise<{ resources: LanguageResources; changes: WordChange[] } | null> {
  const issues = context.mayNeedConversion(tokens, language)
    ? await context.findConversionIssues(tokens, language)
    : [];
  if (issues.length === 0) return null;
  const resources = await context.registry.loadResources(issues[0].language);
  return isSignature(context.text, issues, resources) ? null : { resources, changes: issues.map(convertIssue) };
}

/** Removes the changes to valid words of the other language in a mixed sentence, except those of listed forms. */
function excludeOtherLanguage(
  changes: WordChange[],
  tokens: Token[],
  { main, wordLanguages }: SentenceLanguage,
): WordChange[] {
  const otherWords = filterWords(tokens).filter((_, index) => (wordLanguages?.[index] ?? main) !== main);
  return changes.filter(
    (change) =>
      change.kind === 'slang' ||
      change.kind === 'abbreviation' ||
      !otherWords.some((word) => spansOverlap(word, change)),
  );
}

/** Converts informal text to standard text. Sentences in an unsupported language stay as typed. */
export async function normalise(checker: Checker, text: string, options: CheckOptions = {}): Promise<Normalised> {
  const checkContext = await checker.createContext(text, options);
  const { sentences } = checkContext;
  const values = findValues(text, options.language);
  const mask = new SpanMask(text.length, [...values, ...findProtectedSpans(text)]);
  const getRegister = memoizeByObject((descriptor: Descriptor) => detectRegister(checkContext, descriptor));
  const isDismissed = ({ start, end, suggestions }: WordChange): boolean =>
    options.dismissed?.has(dismissalKey(text.slice(start, end), suggestions[0])) ?? false;
  const issues: WordChange[] = [];
  const typography: TypographyChange[] = [];
  for (const [index, typedTokens] of sentences.entries()) {
    const language = await detectInformalLanguage(checkContext, typedTokens);
    const conversion = await findConversion(checkContext, typedTokens, language);
    const resources = conversion?.resources ?? language?.main;
    if (!resources) continue;
    const sentence = {
      text,
      tokens: mergeMarkedWords(typedTokens, resources),
      previousTokens: index > 0 ? sentences[index - 1] : undefined,
      context: checkContext.getDecoderContext(resources),
      register: getRegister(resources.descriptor),
    };
    const changes = [...(conversion?.changes ?? [])];
    if (language?.main === resources) {
      const sensitivity = language.isConfident ? (options.sensitivity ?? 'balanced') : null;
      changes.push(...excludeOtherLanguage(findWordChanges(sentence, sensitivity), typedTokens, language));
    }
    const { words, cases } = standardiseCase(
      sentence,
      changes.filter((change) => !isDismissed(change) && mask.reserveSpan(change)),
    );
    const punctuation = findPunctuationChanges(text, sentence.tokens, sentence.previousTokens?.at(-1));
    issues.push(...words);
    typography.push(...[...punctuation, ...cases].filter((change) => mask.reserveSpan(change)));
  }
  issues.sort(compareSpans);
  typography.sort(compareSpans);
  return { text: applyEdits(text, listEdits({ issues, typography })), issues, typography, values };
}
