import type { Checker } from '../engine/checker.ts';
import type { CheckOptions, Span, WordReadings } from '../engine/types.ts';
import { LIMITS } from '../text/limits.ts';
import { splitSentences } from '../text/sentences.ts';
import type { Token } from '../text/tokens.ts';
import { unpackLemmaModel } from './model.ts';
import { combineReadings } from './readings.ts';
import { Tagger } from './tagger.ts';
import { countJoinedTokens, splitClitic, splitSpan } from './treebank-tokens.ts';
import type { LemmaSentence, LemmaToken, Reading, Strategy, System } from './types.ts';

export type LemmatiseOptions = CheckOptions & Partial<System>;

/** For each language code, a function that reads its lemma model. */
export type LemmaFiles = Readonly<Record<string, () => Uint8Array>>;

/** The most accurate system; see docs/lemmatise.md. */
export const DEFAULT_SYSTEM: System = { strategy: 'pipeline', correct: 'non-word' };

/** A treebank token as typed, with its readings. */
interface TreebankToken extends Span {
  readings: Reading[];
}

/** Gives the corrected form, the lemma and the part of speech of each word. */
export class Lemmatiser {
  readonly #checker: Pick<Checker, 'readings'>;
  readonly #files: LemmaFiles;
  readonly #taggers = new Map<string | null, Tagger>();

  constructor(checker: Pick<Checker, 'readings'>, files: LemmaFiles) {
    this.#checker = checker;
    this.#files = files;
  }

  async lemmatise(text: string, options: LemmatiseOptions = {}): Promise<LemmaSentence[]> {
    const { strategy = DEFAULT_SYSTEM.strategy, correct = DEFAULT_SYSTEM.correct, language = 'auto' } = options;
    const chosenCode = language === 'auto' ? null : language.split('-')[0];
    if (chosenCode && !Object.hasOwn(this.#files, chosenCode))
      throw new RangeError(`There is no lemma model for "${chosenCode}"`);
    const words = new Map((await this.#checker.readings(text, options)).map((word) => [word.start, word]));
    const getReadings = (subsequence: Token[]): WordReadings[] =>
      subsequence.flatMap(({ start }) => words.get(start) ?? []);
    const segments = splitSentences(text);
    const tokens = segments.flat();
    const sentences: LemmaSentence[] = [];
    let treebankTokens: TreebankToken[] = [];
    let code: string | null = null;
    let index = 0;
    let segmentEnd = 0;
    for (const segment of segments) {
      // A sentence without words, such as a date, takes the language of the previous one.
      const [first] = getReadings(segment);
      if (treebankTokens.length === 0) code = chosenCode ?? (first ? first.language : code);
      const tagger = this.#getTagger(code);
      let length = 0;
      for (segmentEnd += segment.length; index < segmentEnd; index += length) {
        length = countJoinedTokens(text, tokens, index, tagger);
        const span = { start: tokens[index].start, end: tokens[index + length - 1].end };
        treebankTokens.push({
          ...span,
          readings: combineReadings(text, span, getReadings(tokens.slice(index, index + length)), correct),
        });
      }
      // The full stop of an abbreviation or an ordinal ends no sentence.
      if (treebankTokens.length === 0 || (length > 1 && tokens[index - 1].key === '.' && index < tokens.length))
        continue;
      sentences.push({
        language: code,
        tokens: tagger ? tagTokens(text, treebankTokens, tagger, strategy) : treebankTokens.map(createUntaggedToken),
      });
      treebankTokens = [];
    }
    return sentences;
  }

  #getTagger(code: string | null): Tagger | undefined {
    if (code && !this.#taggers.has(code) && Object.hasOwn(this.#files, code)) {
      this.#taggers.set(code, new Tagger(unpackLemmaModel(this.#files[code](), code)));
    }
    return this.#taggers.get(code);
  }
}

function createUntaggedToken({ start, end, readings }: TreebankToken): LemmaToken {
  return { start, end, form: readings[0].text, lemma: null, pos: 'X' };
}

function tagTokens(text: string, treebankTokens: TreebankToken[], tagger: Tagger, strategy: Strategy): LemmaToken[] {
  const { clitics } = tagger.tokenisationRules;
  const words = treebankTokens.flatMap((treebankToken) => {
    const parts = splitClitic(treebankToken.readings[0].text, clitics);
    const unsplitReadings = treebankToken.readings.filter((reading) => splitClitic(reading.text, clitics).length === 1);
    return splitSpan(treebankToken, text.slice(treebankToken.start, treebankToken.end), parts).map((span, index) => ({
      span,
      readings: parts.length === 1 ? unsplitReadings : [{ text: parts[index], probability: 1 }],
    }));
  });
  // A token longer than `LIMITS.word` is its own lemma, and only its prefix is used as context.
  const truncated = words.map(({ readings }) =>
    readings.map((reading) => ({ ...reading, text: reading.text.slice(0, LIMITS.word) })),
  );
  return tagger.tagSentence(truncated, strategy).map((word, index) => {
    const { span, readings } = words[index];
    const form = readings[0].text;
    return form.length > LIMITS.word ? { ...span, form, lemma: form, pos: 'X' } : { ...span, ...word };
  });
}
