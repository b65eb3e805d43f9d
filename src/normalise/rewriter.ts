// Applies a language's informal rewrite rules to one word, with no context.
import { compilePatterns, findRewrites, type Rewrite } from '../engine/error-model/rewrite-rules.ts';
import { MAX_ATTESTED_WORD_COST } from '../engine/lexicon/lexicon.ts';
import type { LanguageResources } from '../engine/resources.ts';
import type { InformalKind, RewriteRow } from '../languages/descriptor.ts';
import { WordFlag } from '../model/word-flags.ts';
import { memoize, memoizeByObject } from '../text/memoize.ts';
import { CHARACTER_RUN } from './register.ts';
import { isInterjection } from './short-forms.ts';

export interface InformalRewrite extends Rewrite<InformalKind> {
  tag: InformalKind;
}

/** The gain of a rewrite whose paradigm check finds a word more frequent than the typed one. */
const PARADIGM_GAIN = 8;
const MAX_REWRITE_COST = 32;
/** The maximum cost of a rewrite above that of the typed word. */
const REWRITE_MARGIN = 8;
/** An alphanumeric token is usually an identifier, so it is rewritten only to a word below this cost. */
const MAX_ALPHANUMERIC_REWRITE_COST = 15;
const WORD_CACHE_SIZE = 5000;
/** An offensive rewrite within this cost of the best may be the intended word. */
const PROFANITY_MARGIN = 2.5;

/** A lookbehind is matched backwards, so its backreferences precede their groups. */
const ELONGATION_RULES: RewriteRow[] = [
  ['(?<=(.))\\1{2,}|(?<=\\2(.))\\2+|(?<=(.))\\3(?=\\3)', '', 0],
  ['(?<=.(.))\\1$', '', 2.5],
  // A doubled letter is reduced only in a word that also has a longer run.
  ['(?<=(.))\\1(?=.*(.)\\2\\2)|(?<=\\3\\3(.).*(.))\\4', '', 1],
];

const getRewriter = memoizeByObject((resources: LanguageResources) => {
  const { descriptor, vocabulary } = resources;
  const { rules = {}, paradigmChecks = [] } = descriptor.informalStyle ?? {};
  const checks = paradigmChecks.map(([pattern, replacement]) => ({ pattern: new RegExp(pattern), replacement }));
  const allPatterns = Object.entries({ stretched: ELONGATION_RULES, ...rules }).flatMap(([kind, rows]) =>
    compilePatterns(rows, kind as InformalKind),
  );
  // With the other rules, a number and its unit would form a word: 4min would be "forming".
  const logogramPatterns = allPatterns.filter(({ tag }) => tag === 'logogram');
  return memoize(WORD_CACHE_SIZE, (typed): InformalRewrite[] => {
    if (isInterjection(typed, descriptor)) return [];
    const typedCost = vocabulary.getWord(typed).cost;
    const hasDigit = /\d/.test(typed);
    const maxCost = hasDigit ? MAX_ALPHANUMERIC_REWRITE_COST : Math.min(MAX_REWRITE_COST, typedCost + REWRITE_MARGIN);
    const maxParadigmCost = Math.min(typedCost, MAX_ATTESTED_WORD_COST + 2);
    const hasParadigm = (text: string): boolean =>
      checks.some(
        ({ pattern, replacement }) =>
          pattern.test(text) && vocabulary.getWord(text.replace(pattern, replacement)).cost < maxParadigmCost,
      );
    return findRewrites(
      resources,
      typed.replace(CHARACTER_RUN, '$1$1$1'),
      hasDigit ? logogramPatterns : allPatterns,
      maxCost,
    )
      .filter((rewrite): rewrite is InformalRewrite => rewrite.tag !== undefined && rewrite.text !== typed)
      .map((rewrite) => (hasParadigm(rewrite.text) ? { ...rewrite, cost: rewrite.cost - PARADIGM_GAIN } : rewrite));
  });
});

/** Returns the rewrites of the folded word `typed`, lowest `totalCost` first. */
export function findInformalRewrites(typed: string, resources: LanguageResources): InformalRewrite[] {
  return getRewriter(resources)(typed);
}

/** Profanity is restored from an elongated or clipped form, but is never inferred from any other. */
export function infersProfanity({ text, tag }: InformalRewrite, { vocabulary }: LanguageResources): boolean {
  const isOffensive = vocabulary.getWords(text).some(({ flags }) => flags & WordFlag.offensive);
  return isOffensive && tag !== 'stretched' && tag !== 'clipped';
}

/** No other word may replace such a word. */
export function isObfuscatedProfanity(typed: string, resources: LanguageResources): boolean {
  const rewrites = findInformalRewrites(typed, resources);
  return rewrites.some(
    (rewrite) => rewrite.totalCost < rewrites[0].totalCost + PROFANITY_MARGIN && infersProfanity(rewrite, resources),
  );
}
