// The training data of a language pack: plain text, and optionally a word list. The alphabet is inferred from the text.
import { createDescriptor, type Descriptor } from '../../languages/descriptor.ts';
import { KEYBOARDS, LAYOUT_NAMES } from '../../languages/index.ts';
import { getKeyPositions } from '../../languages/keyboard.ts';
import { FIRST_CHARACTER, MAX_LABEL_COUNT } from '../../model/automaton-format.ts';
import { splitSentences } from '../../text/sentences.ts';
import { filterWords, tokenise } from '../../text/tokens.ts';
import { Counter } from '../counter.ts';
import type { TrainingData } from '../training-data.ts';

export const PACK_WORD_COUNT = { min: 10_000, max: 50_000_000 } as const;
const MIN_CHARACTER_FREQUENCY = 2e-5;
const MAX_OTHER_SCRIPT_FRACTION = 1 / 3;
const HELD_OUT = { maxFraction: 0.08, maxWordCount: 20_000 };
/** A longer sentence is text with no full stops, such as a transcript, and is split into chunks of `CHUNK_LENGTH` tokens. */
const MAX_SENTENCE_LENGTH = 100;
const CHUNK_LENGTH = 8;
const WORD_LIST_LINE = /^\s*(?:\d+[\s,;.]+)?\S+(?:\s+(?:[\d.,]+|\w\w:\S+))*\s*$/;
const MIN_WORD_LIST = { entryCount: 100, fraction: 0.8 };
/** Running text repeats its words: even 10,000 words of an agglutinating language stay well below this ratio. */
const MAX_TYPE_TOKEN_RATIO = 0.9;
const WORD_LIST_MESSAGE =
  'The text is a word list, not running text. For a Hunspell dictionary, run "tuzet train X.dic" with X.aff beside it; give any other list as --words';
const SCRIPTS = [/\p{sc=Latin}/u, /\p{sc=Cyrillic}/u, /\p{sc=Greek}/u];

export interface PackOptions {
  code: string;
  name: string;
  /** Defaults to the layout with keys for most of the text's characters. */
  layout?: string;
  /** The rows of a keyboard that is not built in. */
  keyboard?: string[];
  /** Words that are certainly valid. */
  words: string[];
}

export class AlphabetSizeError extends Error {
  readonly letterCount: number;

  constructor(letterCount: number, maxCount: number) {
    super(`The text has ${letterCount} common letters; a pack can have ${maxCount}`);
    this.letterCount = letterCount;
  }
}

function getScriptIndex(character: string): number {
  return SCRIPTS.findIndex((script) => script.test(character));
}

/** Returns the characters of the text's main script with their counts, most frequent first. */
function inferAlphabet(wordCounts: Counter): [string, number][] {
  const counts = new Counter();
  for (const [word, count] of wordCounts) for (const character of word.split('')) counts.add(character, count);
  const sorted = [...counts].sort((a, b) => b[1] - a[1]);
  const total = sorted.reduce((sum, [, count]) => sum + count, 0);
  const isNative = (character: string): boolean =>
    /['\p{M}]/u.test(character) || getScriptIndex(character) === getScriptIndex(sorted[0][0]);
  const alphabet = sorted.filter(
    ([character, count]) => count >= total * MIN_CHARACTER_FREQUENCY && isNative(character),
  );
  const otherScript = sorted.filter(([character]) => !isNative(character));
  const otherFraction = otherScript.reduce((sum, [, count]) => sum + count, 0) / total;
  if (otherFraction > MAX_OTHER_SCRIPT_FRACTION) {
    throw new Error(
      `The text mixes scripts: ${Math.round(100 * otherFraction)}% of its letters, such as "${otherScript[0][0]}", are not of the script of "${sorted[0][0]}"; remove the text in other languages`,
    );
  }
  const maxCount = MAX_LABEL_COUNT - FIRST_CHARACTER;
  if (alphabet.length > maxCount) throw new AlphabetSizeError(alphabet.length, maxCount);
  return alphabet;
}

export function inferDescriptor(
  wordCounts: Counter,
  { code, name, layout: chosenLayout, keyboard }: PackOptions,
): Descriptor {
  const alphabet = inferAlphabet(wordCounts);
  const characters = alphabet.map(([character]) => character).join('');
  const scoreLayout = (layout: string): number => {
    const keys = getKeyPositions(KEYBOARDS[layout]);
    const unusedKeyCount = [...keys.keys()].filter((key) => /\p{L}/u.test(key) && !characters.includes(key)).length;
    return alphabet.reduce((sum, [character, count]) => sum + (keys.has(character) ? count : 0), -unusedKeyCount);
  };
  const layout =
    chosenLayout ?? LAYOUT_NAMES.reduce((best, other) => (scoreLayout(other) > scoreLayout(best) ? other : best));
  const keyboards = { [layout]: keyboard ? { rows: keyboard } : KEYBOARDS[layout] };
  return createDescriptor({
    code,
    name,
    characters,
    layout,
    keyboards,
    wrongLayout: getScriptIndex(characters[0]) === 0 ? 'ru' : 'us',
  });
}

/** Splits a paragraph into short lines, so that text can be held out in small runs. */
function splitParagraph(paragraph: string): string[] {
  return splitSentences(paragraph).flatMap((tokens) => {
    const chunkLength = tokens.length > MAX_SENTENCE_LENGTH ? CHUNK_LENGTH : tokens.length;
    return Array.from({ length: Math.ceil(tokens.length / chunkLength) }, (_, chunk) => {
      const last = tokens[Math.min(tokens.length, (chunk + 1) * chunkLength) - 1];
      return paragraph.slice(tokens[chunk * chunkLength].start, last.end);
    });
  });
}

/** A word list has one entry a line, where an entry may be followed by flags, a count or tags. */
function isWordList(paragraphs: readonly string[]): boolean {
  const lines = paragraphs.filter((line) => line.trim() !== '');
  const entryCount = lines.filter((line) => WORD_LIST_LINE.test(line)).length;
  return entryCount >= MIN_WORD_LIST.entryCount && entryCount > MIN_WORD_LIST.fraction * lines.length;
}

export function createPackData(paragraphs: string[], options: PackOptions): TrainingData {
  if (isWordList(paragraphs)) throw new Error(WORD_LIST_MESSAGE);
  const lines = [...new Set(paragraphs.flatMap(splitParagraph))];
  const wordCounts = new Counter();
  for (const line of lines) for (const { key } of filterWords(tokenise(line))) wordCounts.add(key);
  const tokenCount = [...wordCounts.values()].reduce((sum, count) => sum + count, 0);
  if (tokenCount < PACK_WORD_COUNT.min || tokenCount > PACK_WORD_COUNT.max) {
    const range = `from ${PACK_WORD_COUNT.min.toLocaleString('en')} to ${PACK_WORD_COUNT.max.toLocaleString('en')}`;
    throw new Error(`The text has ${tokenCount} words, not counting repeated sentences; a pack needs ${range}`);
  }
  const hasSentences = 2 * paragraphs.filter((line) => /[.!?]/.test(line)).length > paragraphs.length;
  if (!hasSentences && wordCounts.size > MAX_TYPE_TOKEN_RATIO * tokenCount) throw new Error(WORD_LIST_MESSAGE);
  // The Good-Turing estimate of the out-of-vocabulary rate.
  const singletonCount = [...wordCounts.values()].filter((count) => count === 1).length;
  return {
    descriptor: inferDescriptor(wordCounts, options),
    settings: {
      words: 500_000,
      ngrams: 800_000,
      letterNgrams: 400_000,
      classes: tokenCount < 200_000 ? 24 : 64,
      leastCount: 1,
      formedShare: 0,
      novelShare: Math.min(0.5, Math.max(0.005, singletonCount / tokenCount)),
      keyboardShare: 0.8,
    },
    texts: [
      {
        lines,
        weight: 1,
        cased: true,
        heldOutFraction: Math.min(HELD_OUT.maxFraction, HELD_OUT.maxWordCount / tokenCount),
      },
    ],
    lists:
      options.words.length > 0
        ? [{ role: 'dictionary', share: 0.02, words: options.words.map((word) => [word, 1]) }]
        : [],
    ...{ wordPairs: [], pairs: [], examples: [], misspellings: [], phrases: [], homophones: [], confusedSpellings: [] },
    optionalCharacters: {},
    calibrationSets: [],
  };
}
