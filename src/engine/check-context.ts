import { WordFlag } from '../model/word-flags.ts';
import { memoizeLast } from '../text/memoize.ts';
import { type TokenisedText, tokeniseText } from '../text/tokenised-text.ts';
import { filterWords, type Token } from '../text/tokens.ts';
import { findScriptIssues, mayBeRomanised } from './conversion/latin-script.ts';
import { estimateConversionCost, findLayoutIssues } from './conversion/wrong-layout.ts';
import { computeCharacterCost, LanguageDetector, type SentenceLanguage } from './language-id/language-detector.ts';
import type { ModelRegistry } from './language-id/model-registry.ts';
import { createDecoderContext, type DecoderContext } from './lattice/decoder-context.ts';
import { isValidWord } from './lexicon/lexicon.ts';
import type { LanguageResources } from './resources.ts';
import type { CheckOptions, Issue } from './types.ts';
import { validateOptions } from './validate-options.ts';

/** A layout conversion is tried only if it lowers the character cost by this factor, or to this cost per character. */
const MIN_CONVERSION_ADVANTAGE = 1.4;
const MAX_CONVERTED_CHARACTER_COST = 3;
const MAX_FUNCTION_WORD_COST = 8;

// Consecutive calls usually have the same field and the same nearby text.
const tokeniseField = memoizeLast(tokeniseText);
const tokeniseNearby = memoizeLast(tokeniseText);

function isSpelt({ type }: Token): boolean {
  return type === 'word' || type === 'alphanumeric';
}

/** Returns whether at least half of the sentence's words are ordinary words of its `language`. */
function isMostlyValid(tokens: readonly Token[], { main }: SentenceLanguage): boolean {
  let balance = 0;
  for (const token of tokens) {
    const word = isSpelt(token) && main.vocabulary.getWord(token.key);
    if (word)
      balance += isValidWord(word) && (word.cost < MAX_FUNCTION_WORD_COST || !(word.flags & WordFlag.name)) ? 1 : -1;
  }
  return balance >= 0;
}

async function resolveLanguage(registry: ModelRegistry, language: string): Promise<string | undefined> {
  if (language === 'auto') return undefined;
  const code = language.split('-')[0];
  const header = registry.codes.includes(code) ? await registry.loadHeader(code) : undefined;
  if (header && (code === language || header.descriptor.varieties.some((variety) => variety.code === language)))
    return code;
  throw new RangeError(`Unknown language "${language}"; there are auto, ${registry.codes.join(', ')}`);
}

/** One call's text and options, with the language detector and a decoder context for each language. */
export class CheckContext {
  readonly text: string;
  readonly sentences: Token[][];
  readonly registry: ModelRegistry;
  private readonly options: CheckOptions;
  private readonly field: TokenisedText;
  private readonly detector: LanguageDetector;
  private readonly chosenCode: string | undefined;
  private readonly decoderContexts = new Map<LanguageResources, DecoderContext>();

  private constructor(registry: ModelRegistry, text: string, options: CheckOptions, chosenCode: string | undefined) {
    const tokenised = tokeniseText(text);
    this.text = text;
    this.sentences = tokenised.sentences;
    this.registry = registry;
    this.options = options;
    this.field = options.field === undefined || options.field === text ? tokenised : tokeniseField(options.field);
    this.detector = new LanguageDetector(registry, this.field.sentences, options);
    this.chosenCode = chosenCode;
  }

  static async create(registry: ModelRegistry, text: string, options: CheckOptions): Promise<CheckContext> {
    validateOptions(text, options);
    return new CheckContext(registry, text, options, await resolveLanguage(registry, options.language ?? 'auto'));
  }

  /** Returns null for a sentence in an unsupported language, and under `auto` for one with no words. */
  async detectLanguage(tokens: readonly Token[]): Promise<SentenceLanguage | null> {
    const words = filterWords(tokens);
    if (this.chosenCode) return await this.detector.confirmLanguage(words, this.chosenCode);
    // Digits may stand for letters (t2na).
    const candidates = words.length > 0 ? words : tokens.filter(({ type }) => type === 'alphanumeric');
    return candidates.length > 0 ? await this.detector.detectLanguage(candidates) : null;
  }

  getDecoderContext(resources: LanguageResources): DecoderContext {
    let context = this.decoderContexts.get(resources);
    if (!context) {
      context = createDecoderContext(resources, this.field, tokeniseNearby(this.options.nearby ?? ''), this.options);
      this.decoderContexts.set(resources, context);
    }
    return context;
  }

  /** Returns whether the sentence, whose detected `language` is given, may have words in another script or layout. */
  mayNeedConversion(tokens: readonly Token[], language: SentenceLanguage | null): boolean {
    if (!language || (!language.isClear && !isMostlyValid(tokens, language))) return true;
    const { alphabet } = language.main.lexicon;
    return tokens.some((token) => isSpelt(token) && !alphabet.coversText(token.key));
  }

  /** Returns the `script` or `layout` issues of a sentence. */
  async findConversionIssues(tokens: readonly Token[], language: SentenceLanguage | null): Promise<Issue[]> {
    const { text, registry } = this;
    const knownCode =
      this.chosenCode ?? (language && isMostlyValid(tokens, language) ? language.main.descriptor.code : undefined);
    const headers = knownCode ? [await registry.loadHeader(knownCode)] : await registry.loadHeaders();
    const loadContext = async (code: string): Promise<DecoderContext> =>
      this.getDecoderContext(await registry.loadResources(code));
    for (const header of headers) {
      const issues = mayBeRomanised(tokens, header)
        ? findScriptIssues(text, tokens, await loadContext(header.descriptor.code))
        : [];
      if (issues.length > 0) return issues;
    }
    const span = { start: tokens[0].start, end: tokens[tokens.length - 1].end };
    if (knownCode) return findLayoutIssues(text, span, await loadContext(knownCode));
    const typed = text.slice(span.start, span.end);
    const words = filterWords(tokens);
    const typedCost = Math.min(...headers.map((header) => computeCharacterCost(header, words)));
    // Keystrokes that gave digits or symbols have no typed cost to compare with.
    const hasOnlyWords = /^[\p{L}\s.,!?']*$/u.test(typed);
    const maxCost =
      hasOnlyWords && language
        ? typedCost / MIN_CONVERSION_ADVANTAGE
        : MAX_CONVERTED_CHARACTER_COST * (typed.length + 1);
    const contenders = headers
      .map((header) => ({ code: header.descriptor.code, cost: estimateConversionCost(typed, header) }))
      .filter(({ cost }) => cost < maxCost)
      .sort((a, b) => a.cost - b.cost);
    for (const { code } of contenders) {
      const issues = findLayoutIssues(text, span, await loadContext(code));
      if (issues.length > 0) return issues;
    }
    return [];
  }
}
