import { dismissalKey, foldWord } from '../text/fold.ts';
import { createNonLexicalToken, filterWords, type Token } from '../text/tokens.ts';
import { getRanking } from './calibration.ts';
import { CheckContext } from './check-context.ts';
import { checkSentence, mergeIssues } from './check-sentence.ts';
import { verifyMixedIssues } from './hunspell-verdicts.ts';
import type { SentenceLanguage } from './language-id/language-detector.ts';
import { getLanguageInfo, ModelRegistry } from './language-id/model-registry.ts';
import type { ScoredIssue } from './ranking/issues.ts';
import { listReadings } from './readings.ts';
import type { LanguageResources } from './resources.ts';
import type { CheckOptions, CheckResult, Issue, LanguageInfo, ModelFiles, Span, WordReadings } from './types.ts';

/** Returns the sentence once for each of its languages, with the other language's words masked. */
function splitByLanguage(tokens: Token[], { main, wordLanguages }: SentenceLanguage): [LanguageResources, Token[]][] {
  if (!wordLanguages) return [[main, tokens]];
  const languages = new Map(filterWords(tokens).map((token, index) => [token, wordLanguages[index]]));
  return Array.from(new Set(wordLanguages), (resources) => [
    resources,
    tokens.map((token) =>
      token.type === 'punctuation' || (languages.get(token) ?? main) === resources
        ? token
        : createNonLexicalToken(token),
    ),
  ]);
}

function checkDetectedSentence(
  context: CheckContext,
  index: number,
  language: SentenceLanguage,
  options: CheckOptions,
): Issue[] {
  const { text, sentences } = context;
  const previousTokens = index > 0 ? sentences[index - 1] : undefined;
  let issues: ScoredIssue[] = [];
  for (const [resources, tokens] of splitByLanguage(sentences[index], language)) {
    const sentence = { text, tokens, previousTokens, context: context.getDecoderContext(resources) };
    issues = mergeIssues(issues, checkSentence(sentence, getRanking(resources), options.sensitivity ?? 'balanced'));
  }
  const { speller } = language.main.lexicon;
  if (speller && language.wordLanguages) {
    issues = verifyMixedIssues(speller, { text, tokens: sentences[index] }, issues, language.main.descriptor.code);
  }
  return issues.map(({ scores: _, ...issue }) => (language.isConfident ? issue : { ...issue, sure: false }));
}

/** Finds the issues of a text. */
export class Checker {
  private readonly registry: ModelRegistry;

  constructor(models: ModelFiles | ModelRegistry) {
    this.registry = models instanceof ModelRegistry ? models : new ModelRegistry(models);
  }

  /** Returns a checker that takes all languages but `codes` for unsupported ones, and shares this one's models. */
  selectLanguages(codes: readonly string[]): Checker {
    return new Checker(this.registry.selectLanguages(codes));
  }

  async languages(): Promise<LanguageInfo[]> {
    return (await this.registry.loadHeaders()).map(({ descriptor }) => getLanguageInfo(descriptor));
  }

  /** Returns the state of one call, for the features that are built on the checker. */
  createContext(text: string, options: CheckOptions = {}): Promise<CheckContext> {
    return CheckContext.create(this.registry, text, options);
  }

  async check(text: string, options: CheckOptions = {}): Promise<CheckResult> {
    const context = await this.createContext(text, options);
    const issues: Issue[] = [];
    const unchecked: Span[] = [];
    const wordCounts = new Map<string | null, number>();
    for (let index = 0; index < context.sentences.length; index++) {
      const tokens = context.sentences[index];
      const language = await context.detectLanguage(tokens);
      const converted = context.mayNeedConversion(tokens, language)
        ? await context.findConversionIssues(tokens, language)
        : [];
      const isConverted = converted.length > 0 && converted[0].language !== language?.main.descriptor.code;
      const found = language && !isConverted ? checkDetectedSentence(context, index, language, options) : [];
      for (const issue of mergeIssues(converted, found)) {
        const key = options.dismissed && dismissalKey(text.slice(issue.start, issue.end), issue.suggestions[0] ?? '');
        if (!key || !options.dismissed?.has(key)) issues.push(issue);
      }
      const wordCount = filterWords(tokens).length;
      if (wordCount === 0 && converted.length === 0) continue;
      if (!language && !isConverted) unchecked.push({ start: tokens[0].start, end: tokens[tokens.length - 1].end });
      const code = isConverted ? converted[0].language : language?.isConfident ? language.main.descriptor.code : null;
      wordCounts.set(code, (wordCounts.get(code) ?? 0) + wordCount);
    }
    return { issues, language: [...wordCounts].sort((a, b) => b[1] - a[1])[0]?.[0] ?? null, unchecked };
  }

  /** Returns whether `text` starts a probable longer word of `language`, so that a user may still be typing it. */
  async isWordPrefix(text: string, language: string): Promise<boolean> {
    return (await this.registry.loadResources(language)).lexicon.isWordPrefix(foldWord(text));
  }

  /** Returns each word with the probability of each word that could have been intended, itself included. */
  async readings(text: string, options: CheckOptions = {}): Promise<WordReadings[]> {
    const context = await this.createContext(text, options);
    const words: WordReadings[] = [];
    for (const tokens of context.sentences) {
      const language = await context.detectLanguage(tokens);
      words.push(...listReadings(text, tokens, language ? context.getDecoderContext(language.main) : undefined));
    }
    return words;
  }
}
