// Detects the language of an informal sentence, and the register of a text.
import type { CheckContext } from '../engine/check-context.ts';
import type { SentenceLanguage } from '../engine/language-id/language-detector.ts';
import type { Proposal } from '../engine/lattice/proposals.ts';
import type { Descriptor } from '../languages/descriptor.ts';
import { getShape } from '../text/case.ts';
import type { Token } from '../text/tokens.ts';
import { isDottedAbbreviation, matchShortForm } from './short-forms.ts';

/** `casual` lacks its first capital or its final punctuation; `informal` contains slang or elongated words. */
export type Register = 'formal' | 'casual' | 'informal';

type Replacement = Omit<Proposal, 'cost'>;

interface Expansion extends Replacement {
  isUsuallyInformal: boolean;
  isAlwaysInformal: boolean;
}

export const CHARACTER_RUN = /(\p{L})\1{2,}/gu;
/** Short forms override a detected language only above this fraction of the words. */
const MIN_SHORT_FORM_FRACTION = 0.25;
/** Roman numerals and abbreviations with a tripled letter. */
const STANDARD_TRIPLES = /^(?:[clvx]*iii|xxx[vix]*|www|ieee)$/;

/** Returns `tokens` with the words of each replacement, which take the span of the tokens that they replace. */
export function replaceTokens(tokens: readonly Token[], replacements: readonly Replacement[]): Token[] {
  const result = [...tokens];
  for (const { text, start, end } of replacements.toReversed()) {
    const span = { start: tokens[start].start, end: tokens[end - 1].end };
    result.splice(
      start,
      end - start,
      ...text.split(' ').map((key): Token => ({ ...span, type: 'word', key, shape: 'lower' })),
    );
  }
  return result;
}

/** Returns the first expansion of each single-token short form. */
function listExpansions(text: string, tokens: readonly Token[], descriptor: Descriptor): Expansion[] {
  return tokens.flatMap((token, index) => {
    const shape = getShape(text.slice(token.start, token.end));
    const form = matchShortForm(text, tokens, index, descriptor);
    if (!form || form.end !== index + 1 || shape === 'inner') return [];
    const isUsuallyInformal = (form.cost ?? -1) < 0 && (shape === 'lower' || (index === 0 && shape === 'title'));
    return [
      {
        text: form.expansions[0],
        start: index,
        end: form.end,
        isUsuallyInformal,
        isAlwaysInformal: form.cost === null,
      },
    ];
  });
}

/** Slang obscures the language of a sentence, so detection is repeated with each language's short forms expanded. */
export async function detectInformalLanguage(
  context: CheckContext,
  typedTokens: readonly Token[],
): Promise<SentenceLanguage | null> {
  const tokens = typedTokens.map((token) => ({ ...token, key: token.key.replace(CHARACTER_RUN, '$1') }));
  const detected = await context.detectLanguage(tokens);
  const wordCount = tokens.filter(({ type }) => type !== 'punctuation').length;
  for (const { descriptor } of await context.registry.loadHeaders()) {
    const isDetected = detected?.main.descriptor.code === descriptor.code;
    if (!descriptor.informalStyle || (isDetected && detected.isConfident)) continue;
    const expansions = listExpansions(context.text, tokens, descriptor);
    const mayOverride = isDetected || !detected?.isConfident || expansions.length > MIN_SHORT_FORM_FRACTION * wordCount;
    if (!mayOverride || !expansions.some(({ isUsuallyInformal }) => isUsuallyInformal)) continue;
    const language = await context.detectLanguage(replaceTokens(tokens, expansions));
    // `wordLanguages` is indexed by the expanded words, so it does not apply to the typed ones.
    if (language?.main.descriptor.code === descriptor.code) return { ...language, wordLanguages: undefined };
  }
  return detected;
}

function isElongated({ type, shape, key }: Token): boolean {
  return type === 'word' && shape === 'lower' && /(.)\1{3}|(.)\2\2$/.test(key) && !STANDARD_TRIPLES.test(key);
}

export function detectRegister({ text, sentences }: CheckContext, descriptor: Descriptor): Register {
  if (sentences.some((tokens) => tokens.some(isElongated))) return 'informal';
  const isWellFormed = sentences[0][0].shape !== 'lower' && sentences.at(-1)?.at(-1)?.type === 'punctuation';
  // Formal text has abbreviations too, and terms that resemble slang: govt, cos, u.
  const containsSlang = (tokens: Token[]): boolean =>
    listExpansions(text, tokens, descriptor).some(
      ({ start, isUsuallyInformal, isAlwaysInformal }) =>
        isUsuallyInformal &&
        (isAlwaysInformal || !isWellFormed) &&
        !isDottedAbbreviation(tokens[start].key, descriptor),
    );
  if (sentences.some(containsSlang)) return 'informal';
  return isWellFormed ? 'formal' : 'casual';
}
