import { SPECIAL_TOKENS } from '../../engine/language-model/neural/vocabulary.ts';
import { foldWord } from '../../text/fold.ts';
import type { WordList } from '../training-data.ts';
import { BOUNDARY_INDEX, type TokenCorpus } from './token-corpus.ts';

const VOCABULARY_SIZE = 40_000;
const PHRASE_COUNT = 1200;
const MIN_COUNT = 3;
/** A key that is capitalised more often than this is a name. */
const MIN_NAME_CAPITAL_FRACTION = 0.8;
const MIN_UNLISTED_NAME_COUNT = 30;
/** Context says little about which name was intended, so names compete for the vocabulary at this weight. */
const NAME_WEIGHT = 0.15;

type Frequencies = Map<string, number>;

/** Returns the summed relative frequencies in the `attested` lists, each weighted by its share. */
function computeListFrequencies(lists: readonly WordList[]): Frequencies {
  const frequencies: Frequencies = new Map();
  for (const { words, share } of lists.filter(({ role }) => role === 'attested')) {
    const total = words.reduce((sum, [, count]) => sum + count, 0);
    for (const [word, count] of words) {
      const key = foldWord(word);
      frequencies.set(key, (frequencies.get(key) ?? 0) + (share * count) / total);
    }
  }
  return frequencies;
}

/** Returns the best punctuation marks, listed words and names. Other keys may be typos, however frequent they are. */
function selectWords({ keys, keyIndexes, shapes }: TokenCorpus, lists: readonly WordList[]): Frequencies {
  const [counts, capitalCounts] = [new Uint32Array(keys.length), new Uint32Array(keys.length)];
  for (let position = 0; position < keyIndexes.length; position++) {
    counts[keyIndexes[position]]++;
    if (shapes[position] > 0) capitalCounts[keyIndexes[position]]++;
  }
  const trustedLists = lists.filter(({ role }) => role !== 'attested' && role !== 'names');
  const listedWords = new Set(trustedLists.flatMap(({ words }) => words.map(([word]) => foldWord(word))));
  const listFrequencies = computeListFrequencies(lists);
  const entries = keys.flatMap((key, index) => {
    const count = counts[index];
    const isName = capitalCounts[index] > MIN_NAME_CAPITAL_FRACTION * count;
    const isListed = /^\P{L}/u.test(key) || listedWords.has(key.replace(/'s$/, ''));
    const minCount = isListed ? MIN_COUNT : isName ? MIN_UNLISTED_NAME_COUNT : Infinity;
    if (index === BOUNDARY_INDEX || count < minCount) return [];
    const frequency = count / keyIndexes.length + (listFrequencies.get(key) ?? 0);
    return [{ key, priority: isName ? NAME_WEIGHT * frequency : frequency }];
  });
  entries.sort((first, second) => second.priority - first.priority);
  const wordCount = VOCABULARY_SIZE - PHRASE_COUNT - SPECIAL_TOKENS.length;
  return new Map(entries.slice(0, wordCount).map(({ key, priority }) => [key, priority]));
}

/** Returns the word pairs that are also a word when joined ("every day"), by the rarer of the two spellings. */
function selectPhrases({ keys, keyIndexes }: TokenCorpus, words: Frequencies): Frequencies {
  const isPart = keys.map((key) => words.has(key) && /^(?:a|[a-z]{2,})$/.test(key));
  const phrases: Frequencies = new Map();
  for (let position = 1; position < keyIndexes.length; position++) {
    const [first, second] = [keyIndexes[position - 1], keyIndexes[position]];
    if (!isPart[first] || !isPart[second] || !words.has(keys[first] + keys[second])) continue;
    const phrase = `${keys[first]} ${keys[second]}`;
    phrases.set(phrase, (phrases.get(phrase) ?? 0) + 1 / keyIndexes.length);
  }
  const getPriority = ([phrase, frequency]: [string, number]): number =>
    Math.min(frequency, words.get(phrase.replace(' ', '')) ?? 0);
  return new Map([...phrases].sort((first, second) => getPriority(second) - getPriority(first)).slice(0, PHRASE_COUNT));
}

/** Returns the special tokens, then words and phrases in descending frequency.  */
export function selectVocabulary(corpus: TokenCorpus, lists: readonly WordList[]): string[] {
  const words = selectWords(corpus, lists);
  const entries = [...words, ...selectPhrases(corpus, words)].sort((first, second) => second[1] - first[1]);
  const vocabulary = [...SPECIAL_TOKENS, ...entries.map(([key]) => key)];
  return vocabulary;
}
