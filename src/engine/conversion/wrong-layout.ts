// Converts text typed with the layout of another script active: cfktv for сәлем, руддщ for hello.
import type { Descriptor } from '../../languages/descriptor.ts';
import { KEYBOARDS } from '../../languages/index.ts';
import { mapKeystrokes } from '../../languages/keyboard.ts';
import { WordFlag } from '../../model/word-flags.ts';
import { foldWord } from '../../text/fold.ts';
import { memoizeByObject } from '../../text/memoize.ts';
import type { Span } from '../../text/span.ts';
import type { LoadedHeader } from '../language-id/model-registry.ts';
import { formatSuggestion, type Word } from '../language-model/vocabulary.ts';
import type { DecoderContext } from '../lattice/decoder-context.ts';
import type { Issue } from '../types.ts';

/** One reading of a chunk of non-space characters. */
interface Conversion {
  /** The word that its first keystrokes give, with capitals. */
  word: string;
  /** The punctuation that the next keystrokes give, where it differs from the typed characters. */
  punctuation: string;
}

/** A run of chunks is converted if this many of its letters, and this fraction, form words. */
const MIN_CONVERTED = { count: 5, fraction: 0.75 };
/** Next to words of the language, a shorter run is enough. */
const MIN_CONVERTED_COUNT_IN_CONTEXT = 2;
const MAX_WORD_COST = 18;
const UNCONVERTED_CHARACTER_COST = 4;
const CONFIDENCE = 0.9;
const CHUNK = /\S+/g;
const PUNCTUATION = /^(?:[\p{P}\p{Extended_Pictographic}]|\ufe0f)*$/u;

const getKeystrokeMap = memoizeByObject(({ keyboards, layout, wrongLayout = '' }: Descriptor): Map<string, string> => {
  const source = keyboards[wrongLayout] ?? KEYBOARDS[wrongLayout];
  return source ? mapKeystrokes(source, keyboards[layout]) : new Map();
});

/** Returns the readings of `chunk`, longest first. A final punctuation key may be a letter or have been meant as typed. */
function convertChunk(chunk: string, descriptor: Descriptor): Conversion[] {
  const keystrokes = getKeystrokeMap(descriptor);
  const isLetter = (character: string): boolean =>
    character !== "'" && descriptor.characters.includes(character.toLowerCase());
  if (!/\p{L}/u.test(chunk) || [...chunk].some(isLetter)) return [];
  const converted = chunk.replace(/./g, (key) => keystrokes.get(key) ?? key);
  let maxLength = 0;
  while (maxLength < chunk.length && descriptor.characters.includes(converted[maxLength].toLowerCase())) maxLength++;
  const conversions: Conversion[] = [];
  for (let length = maxLength; length > 0; length--) {
    const [typedRest, convertedRest] = [chunk.slice(length), converted.slice(length)];
    const word = converted.slice(0, length);
    if (/^[.,!?)]*$/.test(typedRest)) conversions.push({ word, punctuation: '' });
    else if (PUNCTUATION.test(convertedRest)) conversions.push({ word, punctuation: convertedRest });
    else break;
  }
  return conversions;
}

/** Returns the cost of `text` as converted to the header's language, by characters alone. */
export function estimateConversionCost(text: string, { descriptor, characterCosts }: LoadedHeader): number {
  let cost = 0;
  for (const chunk of text.match(CHUNK) ?? []) {
    const costs = convertChunk(chunk, descriptor).map(({ word }) => characterCosts.get(foldWord(word)));
    cost += Math.min(UNCONVERTED_CHARACTER_COST * (chunk.length + 1), ...costs);
  }
  return cost;
}

function findIntendedWords(typed: string, { resources, generator }: DecoderContext): Word[] {
  const word = resources.vocabulary.getWord(foldWord(typed));
  return [...(generator.getRestorations(word)[0]?.words ?? []), word]
    .filter(({ source, cost }) => source !== 'outOfVocabulary' && cost < MAX_WORD_COST)
    .filter(({ flags }) => !(flags & (WordFlag.foreign | WordFlag.offensive)))
    .sort((a, b) => a.cost - b.cost);
}

/** Converts each run of chunks in the other script where nearly all of it then forms words. */
export function findLayoutIssues(text: string, span: Span, context: DecoderContext): Issue[] {
  const { descriptor, vocabulary, ngramModel } = context.resources;
  const issues: Issue[] = [];
  let run = { issues: [] as Issue[], letterCount: 0, convertedCount: 0, continuesPhrase: false };
  let previousWord: Word | undefined;
  const endRun = (): void => {
    const minCount = run.continuesPhrase ? MIN_CONVERTED_COUNT_IN_CONTEXT : MIN_CONVERTED.count;
    if (run.convertedCount >= Math.max(minCount, MIN_CONVERTED.fraction * run.letterCount)) issues.push(...run.issues);
    run = { issues: [], letterCount: 0, convertedCount: 0, continuesPhrase: false };
  };
  for (const { 0: chunk, index } of text.slice(span.start, span.end).matchAll(CHUNK)) {
    const conversions = context.dictionary?.has(foldWord(chunk)) ? [] : convertChunk(chunk, descriptor);
    if (conversions.length === 0) {
      endRun();
      previousWord = vocabulary.getWord(foldWord(chunk));
      continue;
    }
    const [best] = conversions
      .map((conversion) => ({ ...conversion, words: findIntendedWords(conversion.word, context) }))
      .filter(({ words }) => words.length > 0);
    run.letterCount += (best ?? conversions[0]).word.length;
    if (!best) continue;
    run.continuesPhrase ||= run.issues.length === 0 && ngramModel.hasBigram(previousWord, best.words[0]);
    run.convertedCount += best.word.length;
    const start = span.start + index;
    const end = start + best.word.length + best.punctuation.length;
    const suggestions = best.words.map(
      (word) => formatSuggestion([word], best.word, context.apostrophe) + best.punctuation,
    );
    run.issues.push({
      start,
      end,
      kind: 'layout',
      suggestions,
      confidence: CONFIDENCE,
      sure: false,
      language: descriptor.code,
    });
  }
  endRun();
  return issues;
}
